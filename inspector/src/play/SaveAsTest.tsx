import { useComputed, useSignal } from '@preact/signals';
import { Download, Save } from 'lucide';
import { dirname, join, relative, resolve } from 'pathe';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { kindOf } from '../../../src/authoring/file-kinds.ts';
import {
  type RecordedTest,
  scenarioFromRecording,
  writeScenario,
} from '../../../src/scenario/to-scenario.ts';
import { drafts, project, saveFile } from '../project/files.ts';
import { build, running } from '../project/subject.ts';
import { Run } from '../session/run.ts';
import { closeDialog } from '../shell/dialogs.ts';
import { playing, session } from '../state.ts';
import { Button, Dialog, Field } from '../ui/controls.tsx';
import { download } from '../ui/download.ts';
import { messageOf } from '../ui/format.ts';
import { notify } from '../ui/notices.ts';

/** From the start to the moment on show, played on the files as they now stand. */
function recordTest(): RecordedTest | string {
  playing.value = false;
  const run = session.peek();
  const data = running.peek();
  if (!(run instanceof Run) || !data) return 'Nothing is running.';
  try {
    const { pack, level } = data;
    const recording = run.recordUpTo(run.tick);
    return scenarioFromRecording({
      recording,
      pack,
      level,
      name: '',
      written: { pack: '', level: '' },
    });
  } catch (error) {
    return messageOf(error);
  }
}

function defaultFolder(): string {
  const [pack = ''] = build.value?.folders ?? [];
  const isOwn = !Object.values(project.value.shipped).includes(pack) && !pack.startsWith('..');
  return join(isOwn ? pack : '.', 'scenarios');
}

/** The pack and the level as a file in a folder should name them. */
function linksFrom(folder: string): { pack: string; level: string | object } {
  const { root, shipped, served } = project.value;
  const { folders: [pack = ''] = [], files = [] } = build.value ?? {};
  const wayTo = (path: string): string => relative(resolve(root, folder), resolve(root, path));
  const name = Object.keys(shipped).find((each) => shipped[each] === pack);
  const level = files.findLast((path) => kindOf(path) === 'level');
  const isLinkable =
    served && level && files.filter((path) => kindOf(path) === 'level').length === 1;
  return {
    pack: name ?? (wayTo(pack).startsWith('..') ? wayTo(pack) : `./${wayTo(pack)}`),
    level: isLinkable ? wayTo(level) : { ...running.value?.writtenLevel, pack: undefined },
  };
}

export default function SaveAsTest(): VNode {
  const test = useMemo(recordTest, []);
  const name = useSignal('What just happened');
  const folder = useSignal(defaultFolder());
  const refusal = useSignal('');
  const fileName = useComputed(() => {
    const slug = name.value
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-');
    return `${slug ?? 'test'}.scenario.yaml`;
  }).value;
  if (typeof test === 'string') {
    return (
      <Dialog title="Save as test" onClose={closeDialog}>
        <p class="banner fault">{test}</p>
      </Dialog>
    );
  }

  const path = join(folder.value, fileName);
  const text = writeScenario(
    { ...test.scenario, name: name.value.trim() || 'Test' },
    linksFrom(dirname(path)),
  );
  const warnings = [
    refusal.value,
    build.value?.files.some((each) => drafts.value.has(each)) &&
      'It passes only once the edits in the editor are saved.',
    test.unmet[0] &&
      `The script misses ${test.unmet.length} of its expectations. Run it to see which.`,
  ].filter(Boolean);

  async function save(): Promise<void> {
    try {
      await saveFile({ path, text, base: null });
      closeDialog();
      notify({ text: `Saved ${path}.` });
    } catch (error) {
      refusal.value = messageOf(error);
    }
  }

  return (
    <Dialog title="Save as test" onClose={closeDialog}>
      <div class="section">
        {Object.entries({ Name: name, Folder: folder }).map(([label, value]) => (
          <Field key={label} name={label}>
            <input
              aria-label={label}
              value={value.value}
              onInput={(event) => {
                value.value = event.currentTarget.value;
              }}
            />
          </Field>
        ))}
        <pre>{text}</pre>
        {warnings[0] && <p class="banner fault">{warnings.join(' ')}</p>}
        <div class="row">
          <code class="grow clip muted">pengawal test {path}</code>
          <Button icon={Download} onClick={() => download(fileName, text)}>
            Download
          </Button>
          {project.value.served && (
            <Button primary icon={Save} onClick={save}>
              Save in the project
            </Button>
          )}
        </div>
      </div>
    </Dialog>
  );
}
