import { useSignal } from '@preact/signals';
import { Clapperboard, FolderOpen, type IconNode, Map as MapIcon, Radio } from 'lucide';
import { dirname } from 'pathe';
import type { TargetedKeyboardEvent, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { idOf, kindOf } from '../../../src/authoring/file-kinds.ts';
import { project } from '../project/files.ts';
import { games, isIdle, openGame } from '../project/link.ts';
import { openFromDisk } from '../project/recordings.ts';
import { playablePaths } from '../project/start.ts';
import { openFile } from '../project/subject.ts';
import { playing, session } from '../state.ts';
import { Button, Dialog } from '../ui/controls.tsx';
import { Icon } from '../ui/Icon.tsx';
import { notifyOfFault } from '../ui/notices.ts';
import { VirtualList } from '../ui/VirtualList.tsx';
import { closeDialog } from './dialogs.ts';

interface Choice {
  name: string;
  where: string;
  kind: string;
  icon: IconNode;
  open(): void;
}

export async function openAndPlay(path: string, caseName?: string): Promise<void> {
  isIdle.value = false;
  await openFile(path, caseName);
  playing.value = session.value !== undefined;
}

function choices(): Choice[] {
  const shipped = Object.entries(project.value.shipped);
  const files = playablePaths().map((path) => {
    const [pack, folder = ''] = shipped.find(([, place]) => path.startsWith(`${place}/`)) ?? [];
    return {
      name: idOf(path),
      where: dirname(pack ? pack + path.slice(folder.length) : path),
      kind: kindOf(path) ?? '',
      icon: kindOf(path) === 'level' ? MapIcon : Clapperboard,
      open: () => void openAndPlay(path),
    };
  });
  const attached = games.value.map((name) => ({
    name,
    where: 'attached',
    kind: 'game',
    icon: Radio,
    open: () => openGame(name),
  }));
  return [...attached, ...files];
}

function browse(): void {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    accept: '.json,.yaml,.yml',
  });
  input.onchange = () => {
    closeDialog();
    for (const file of input.files ?? []) openFromDisk(file).catch(notifyOfFault);
  };
  input.click();
}

export function Opener(): VNode {
  const field = useRef<HTMLInputElement>(null);
  const query = useSignal('');
  const cursor = useSignal(0);
  useEffect(() => field.current?.focus(), []);
  const words = query.value.toLowerCase().split(/\s+/);
  const found = choices().filter(({ name, where, kind }) =>
    words.every((word) => `${where}/${name} ${kind}`.toLowerCase().includes(word)),
  );

  function choose(choice: Choice | undefined): void {
    if (choice) closeDialog();
    choice?.open();
  }

  function onKeyDown(event: TargetedKeyboardEvent<HTMLInputElement>): void {
    const step = { ArrowDown: 1, ArrowUp: -1, Enter: 0 }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    if (step === 0) choose(found[cursor.value]);
    else cursor.value = Math.max(0, Math.min(found.length - 1, cursor.value + step));
  }

  return (
    <Dialog title="Open" onClose={closeDialog}>
      <div class="toolbar">
        <input
          ref={field}
          class="grow"
          placeholder="Find a level, a scenario or a game"
          aria-label="Find a level, a scenario or a game"
          onKeyDown={onKeyDown}
          onInput={(event) => {
            query.value = event.currentTarget.value;
            cursor.value = 0;
          }}
        />
        <Button icon={FolderOpen} onClick={browse}>
          A recording or a chart…
        </Button>
      </div>
      <div class="panel choices">
        <VirtualList
          label="Choices"
          items={found}
          rowHeight={30}
          reveal={cursor.value}
          keyOf={(each) => each.where + each.name + each.kind}
        >
          {(choice) => (
            <button
              type="button"
              class="list-row"
              aria-current={choice === found[cursor.value]}
              onClick={() => choose(choice)}
            >
              <Icon of={choice.icon} />
              <b class="clip">{choice.name}</b>
              <span class="grow clip muted">{choice.where}</span>
              <span class="chip">{choice.kind}</span>
            </button>
          )}
        </VirtualList>
      </div>
    </Dialog>
  );
}
