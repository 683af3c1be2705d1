import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';

/** A component whose code is fetched when it is first shown. */
export function later(load: () => Promise<{ default: ComponentType }>): ComponentType {
  const loaded = signal<{ default: ComponentType } | Error | undefined>(undefined);
  let isAskedFor = false;

  async function fetchCode(): Promise<void> {
    isAskedFor = true;
    loaded.value = await load().catch((error: Error) => error);
  }

  return () => {
    if (!isAskedFor) void fetchCode();
    const outcome = loaded.value;
    if (outcome instanceof Error) throw outcome;
    return outcome ? <outcome.default /> : null;
  };
}
