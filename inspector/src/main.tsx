import './styles/index.css';
import { render } from 'preact';
import { drafts } from './project/files.ts';
import { openFromDisk } from './project/recordings.ts';
import { start } from './project/start.ts';
import { App } from './shell/App.tsx';
import { listenToKeys } from './shell/keys.ts';
import { notifyOfFault } from './ui/notices.ts';

render(<App />, document.getElementById('app') as HTMLElement);
listenToKeys();

addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', (event) => {
  event.preventDefault();
  for (const file of event.dataTransfer?.files ?? []) openFromDisk(file).catch(notifyOfFault);
});
addEventListener('beforeunload', (event) => {
  if (drafts.value.size > 0) event.preventDefault();
});

start()
  .catch(notifyOfFault)
  .finally(() => document.body.setAttribute('data-ready', ''));
