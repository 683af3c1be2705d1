import { signal } from '@preact/signals';

export const dialog = signal<'open' | 'test' | 'keys' | undefined>(undefined);

export function openDialog(name: typeof dialog.value): void {
  dialog.value = name;
}

export function closeDialog(): void {
  dialog.value = undefined;
}
