import { signal } from '@preact/signals';
import { showPanel } from '../shell/layout.ts';

/** The file in the editor, and where to put the cursor. */
export const place = signal<{ path: string; line?: number; column?: number } | undefined>(
  undefined,
);

export function editAt(path: string, line: number, column: number): void {
  place.value = { path, line, column };
  showPanel('editor');
}
