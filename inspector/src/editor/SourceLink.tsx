import { basename, join } from 'pathe';
import type { VNode } from 'preact';
import type { Source } from '../../../src/model/basics.ts';
import { build } from '../project/subject.ts';
import { editAt } from './place.ts';

/** Opens the editor where something was written. A file of an extended pack is `pack:path`. */
export function SourceLink({ source }: { source?: Source }): VNode | null {
  if (!source || !build.value) return null;
  const { folders, files } = build.value;
  const [name = '', packId] = source.file.split(':').reverse();
  const path = join(folders.find((folder) => !packId || basename(folder) === packId) ?? '', name);
  if (!files.includes(path)) return null;
  return (
    <button
      type="button"
      class="link clip"
      title="Edit it"
      onClick={() => editAt(path, source.line, source.column)}
    >
      {basename(path)}:{source.line}
    </button>
  );
}
