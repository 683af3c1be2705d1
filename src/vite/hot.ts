// This runs in the game's page as `virtual:pengawal`, and does its work only under Vite's dev server.

interface HotContext {
  data: { setters?: ((data: unknown) => void)[] };
  invalidate(): void;
}

const listeners = new Set<() => void>();
/** Edits that wait for their fellows, by module. One that failed to compile has no function. */
const waiting = new Map<object, (() => void) | undefined>();

/** Calls back once an edited pack, level or map has replaced the one that was imported. */
export function onEdit(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** Gives a data module the callback with which it accepts its own edits. */
export function track(
  hot: HotContext,
  set: (data: unknown) => void,
): (edited?: { default: unknown }) => void {
  // Importers stay bound to the copy of the module that they first met, so every copy is told.
  const setters = [...(hot.data.setters ?? []), set];
  hot.data.setters = setters;
  return (edited) => {
    if (edited && listeners.size === 0) return hot.invalidate();
    const swap = (): void => {
      for (const setter of setters) setter(edited?.default);
    };
    waiting.set(hot.data, edited && swap);
    queueMicrotask(swapAll);
  };
}

/** A pack and its levels change together or not at all. */
function swapAll(): void {
  const swaps = [...waiting.values()];
  if (swaps.length === 0 || swaps.includes(undefined)) return;
  waiting.clear();
  for (const swap of swaps) swap?.();
  for (const listener of listeners) listener();
}
