import { Fragment, type VNode } from 'preact';
import { Dialog } from '../ui/controls.tsx';
import { closeDialog } from './dialogs.ts';
import { SHORTCUTS } from './keys.ts';

const NAMES: Record<string, string> = { ' ': 'Space', escape: 'Esc', '=': '+' };

const ROWS = [
  { words: 'Move the intruder', names: ['W A S D'] },
  { words: 'Run, while held', names: ['Shift'] },
  { words: 'Walk there', names: ['Right click'] },
  ...SHORTCUTS.map(({ words, keys }) => ({
    words,
    names: Object.keys(keys).map((key) => NAMES[key] ?? key.toUpperCase()),
  })),
];

export function Shortcuts(): VNode {
  return (
    <Dialog title="Keys" onClose={closeDialog}>
      <dl class="shortcuts">
        {ROWS.map(({ words, names }) => (
          <Fragment key={words}>
            <dt class="row">
              {names.map((name) => (
                <kbd key={name}>{name}</kbd>
              ))}
            </dt>
            <dd>{words}</dd>
          </Fragment>
        ))}
      </dl>
    </Dialog>
  );
}
