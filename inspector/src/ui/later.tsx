import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';

/** A component whose code is fetched when it is first shown. */
export function later(load: () => Promise<{ default: ComponentType }>): ComponentType {
  const loaded = signal<{ default: ComponentType } | Error | undefined>(undefined);
  let loading: Promise<unknown> | undefined;
  return () => {
    loading ??= load()
      .catch((error: Error) => error)
      .then((outcome) => {
        loaded.value = outcome;
      });
    const outcome = loaded.value;
    if (outcome instanceof Error) throw outcome;
    return outcome ? <outcome.default /> : null;
  };
}
