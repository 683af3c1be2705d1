import { effect, type Signal, signal } from '@preact/signals';

/** A signal that keeps its value between visits, where the browser allows that. */
export function remembered<Value>(name: string, initial: Value): Signal<Value> {
  const key = `pengawal.${name}`;
  const kept = signal(initial);
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(key) ?? 'null');
    if (stored !== null && typeof stored === typeof initial) kept.value = stored as Value;
    let untouched = kept.value;
    effect(() => {
      if (kept.value !== untouched) localStorage.setItem(key, JSON.stringify(kept.value));
      untouched = kept.value;
    });
  } catch {
    // Storage is switched off, so the setting lasts for this visit.
  }
  return kept;
}
