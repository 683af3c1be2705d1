import { Download, FileCode, Save, TriangleAlert, Undo2 } from 'lucide';
import { basename } from 'pathe';
import type { VNode } from 'preact';
import { idOf, kindOf } from '../../../src/authoring/file-kinds.ts';
import { drafts, dropDraft, project, saveFile, setDraft, textOf } from '../project/files.ts';
import { Fault } from '../project/Status.tsx';
import { build, subject } from '../project/subject.ts';
import { archetype } from '../state.ts';
import { Button, Empty, Select } from '../ui/controls.tsx';
import { download } from '../ui/download.ts';
import { Icon } from '../ui/Icon.tsx';
import { notify, notifyOfFault } from '../ui/notices.ts';
import { CodeView } from './CodeView.tsx';
import { place } from './place.ts';

const EFFECTS = {
  file: 'Edits apply as you type.',
  game: 'Edits apply once the game loads them.',
  recording: 'A recording keeps the data that it was made with.',
};

function save(path: string): void {
  const draft = drafts.value.get(path);
  if (!project.value.files[path]?.writable) download(basename(path), textOf(path) ?? '');
  else if (draft)
    saveFile({ path, ...draft }).then(() => notify({ text: `Saved ${path}.` }), notifyOfFault);
}

function Conflict({ path }: { path: string }): VNode | null {
  const [draft, onDisk] = [drafts.value.get(path), project.value.files[path]];
  if (!draft || !onDisk || draft.base === onDisk.text) return null;
  return (
    <div class="banner fault" role="alert">
      <Icon of={TriangleAlert} />
      <span class="grow">It has changed on disk.</span>
      <Button onClick={() => dropDraft(path)}>Take the disk’s</Button>
      <Button
        title="The next save replaces what is on disk"
        onClick={() => setDraft(path, draft.text, onDisk.text)}
      >
        Keep mine
      </Button>
    </div>
  );
}

function Standing({ path }: { path: string }): VNode {
  const faults = build.value?.diagnostics ?? [];
  const fault =
    faults.find(({ severity }) => severity === 'error') ?? faults.find(({ file }) => file === path);
  const effect = EFFECTS[subject.value?.kind ?? 'file'];
  const limit = project.value.files[path]?.writable
    ? ''
    : 'This file is not the project’s own, so it is saved as a download.';
  return (
    <p class="standing">
      {fault ? <Fault fault={fault} /> : <span class="muted">No faults. {limit || effect}</span>}
    </p>
  );
}

/** Until the user picks a file, it is the archetype of the guard who was chosen when he looked. */
function firstPath(paths: string[]): string | undefined {
  const own = paths.find(
    (path) => kindOf(path) === 'archetype' && idOf(path) === archetype.peek()?.id,
  );
  const path = own ?? paths[0];
  if (path) queueMicrotask(() => choose(path));
  return path;
}

function choose(path: string): void {
  place.value = { path };
}

export default function Editor(): VNode {
  const paths = [...new Set([...(build.value?.files ?? []), ...drafts.value.keys()])]
    .filter((each) => textOf(each) !== undefined)
    .sort();
  const path = paths.find((each) => each === place.value?.path) ?? firstPath(paths);
  if (!path)
    return (
      <Empty icon={FileCode} title="No files to edit">
        What is open was not made from this project’s files.
      </Empty>
    );

  const isEdited = drafts.value.has(path);
  const isWritable = project.value.files[path]?.writable;
  const nameOf = (each: string): string =>
    each.split('/').slice(-2).join('/') + (drafts.value.has(each) ? ' •' : '');
  return (
    <>
      <div class="toolbar">
        <Select
          class="grow"
          label="File"
          value={path}
          options={paths.map((each) => [each, nameOf(each)] as const)}
          onChange={choose}
        />
        <Button
          icon={Undo2}
          title="Go back to the file on disk"
          disabled={!isEdited}
          onClick={() => dropDraft(path)}
        />
        <Button
          primary
          icon={isWritable ? Save : Download}
          disabled={!isEdited}
          onClick={() => save(path)}
        >
          {isWritable ? 'Save' : 'Download'}
        </Button>
      </div>
      <Conflict path={path} />
      <CodeView key={path} path={path} onSave={() => save(path)} />
      <Standing path={path} />
    </>
  );
}
