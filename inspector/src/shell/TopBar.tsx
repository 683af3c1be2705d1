import { ChevronsUpDown, Download, FlaskConical, Keyboard, Moon, Sun } from 'lucide';
import type { VNode } from 'preact';
import { saveRecording } from '../project/recordings.ts';
import { build, running, subject } from '../project/subject.ts';
import { session } from '../state.ts';
import logo from '../styles/logo.svg';
import { Button, Select } from '../ui/controls.tsx';
import { Icon } from '../ui/Icon.tsx';
import { later } from '../ui/later.tsx';
import { switchTheme, theme } from '../ui/theme.ts';
import { dialog, openDialog } from './dialogs.ts';
import { Opener, openAndPlay } from './Opener.tsx';
import { Shortcuts } from './Shortcuts.tsx';
import { Transport } from './Transport.tsx';

const DIALOGS = {
  open: Opener,
  keys: Shortcuts,
  test: later(() => import('../play/SaveAsTest.tsx')),
};

function Cases(): VNode | null {
  const current = subject.value;
  const cases = build.value?.playables.flatMap(({ scenario }) => scenario.case ?? []) ?? [];
  if (current?.kind !== 'file' || cases.length < 2) return null;
  return (
    <Select
      class="grow"
      label="Case"
      value={running.value?.scenario.case ?? ''}
      options={cases}
      onChange={(name) => openAndPlay(current.path, name)}
    />
  );
}

export function TopBar(): VNode {
  const Open = dialog.value && DIALOGS[dialog.value];
  return (
    <header class="top-bar">
      <div class="row">
        <img src={logo} width="22" height="22" alt="" />
        <h1>Pengawal</h1>
        <button
          type="button"
          class="button worded subject"
          title="Open"
          onClick={() => openDialog('open')}
        >
          <div class="clip">{running.value?.scenario.name ?? subject.value?.name ?? 'Open…'}</div>
          <Icon of={ChevronsUpDown} size={13} />
        </button>
        <Cases />
      </div>
      <Transport />
      <div class="row end">
        <Button
          icon={FlaskConical}
          title="Turn what has happened into a scenario"
          disabled={!running.value}
          onClick={() => openDialog('test')}
        >
          Save as test
        </Button>
        <Button
          icon={Download}
          title="Download what has happened, for `pengawal replay`"
          disabled={!session.value?.world}
          onClick={saveRecording}
        >
          Save recording
        </Button>
        <Button
          icon={theme.value === 'dark' ? Sun : Moon}
          title="Switch theme"
          onClick={switchTheme}
        />
        <Button icon={Keyboard} title="Keys" onClick={() => openDialog('keys')} />
      </div>
      {Open && <Open />}
    </header>
  );
}
