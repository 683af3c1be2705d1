import { batch, signal } from '@preact/signals';
import type { ProjectFile, ProjectListing, SaveRequest } from '../../../src/inspect/messages.ts';

export const project = signal<ProjectListing>({
  name: '',
  root: '/',
  files: {},
  shipped: {},
  served: false,
});

/** Edits that are not saved, each with the text on disk that it began from. The guards run them. */
export const drafts = signal<ReadonlyMap<string, { text: string; base: string }>>(new Map());

export function textOf(path: string): string | undefined {
  return drafts.value.get(path)?.text ?? project.value.files[path]?.text;
}

export function dropDraft(path: string): void {
  drafts.value = new Map([...drafts.value].filter(([other]) => other !== path));
}

/** `base` is given to take on a newer file from disk as what the draft replaces. */
export function setDraft(path: string, text: string, base?: string): void {
  const onDisk = project.value.files[path]?.text;
  const from = base ?? drafts.value.get(path)?.base ?? onDisk ?? '';
  if (text === onDisk) dropDraft(path);
  else drafts.value = new Map(drafts.value).set(path, { text, base: from });
}

export function noteFile(path: string, file: ProjectFile | undefined): void {
  const { [path]: _old, ...others } = project.value.files;
  batch(() => {
    project.value = { ...project.value, files: file ? { ...others, [path]: file } : others };
    if (drafts.value.get(path)?.text === file?.text) dropDraft(path);
  });
}

/** Throws the server's reason if it refuses. */
export async function saveFile(request: SaveRequest): Promise<void> {
  const response = await fetch('file', { method: 'PUT', body: JSON.stringify(request) }).catch(
    () => {
      throw new Error('Nothing was saved: `pengawal inspect` is no longer running.');
    },
  );
  if (!response.ok) throw new Error(`Nothing was saved: ${await response.text()}`);
  const { path, text } = request;
  batch(() => {
    if (project.value.files[path]?.text === (request.base ?? undefined)) {
      noteFile(path, { text, writable: true });
    }
    // What was typed meanwhile now builds on this save.
    const draft = drafts.value.get(path);
    if (draft) setDraft(path, draft.text, text);
  });
}
