import { signal } from '@preact/signals';
import { messageOf } from './format.ts';

export interface Notice {
  text: string;
  fault?: boolean;
  action?: { words: string; run(): void };
}

export const notices = signal<Notice[]>([]);

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((each) => each !== notice);
}

export function notify(notice: Notice): void {
  const others = notices.peek().filter(({ text }) => text !== notice.text);
  notices.value = [...others.slice(-2), notice];
  setTimeout(dismiss, notice.fault || notice.action ? 10_000 : 3000, notice);
}

export function notifyOfFault(error: unknown): void {
  notify({ text: messageOf(error), fault: true });
}
