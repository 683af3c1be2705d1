import { effect } from '@preact/signals';
import type { FlatPoint, Point } from '../../../src/geometry/point.ts';
import { changeSpeed, seekBy, stepOnce, togglePlaying } from '../clock.ts';
import { fitCamera, keepInView, ySign, zoomBy } from '../map/camera.ts';
import { actAt } from '../map/MapCanvas.tsx';
import { changeIntruder } from '../play/IntruderControls.tsx';
import { course, heading } from '../play/steering.ts';
import { tool } from '../play/tools.ts';
import { isIdle } from '../project/link.ts';
import { chooseGuard, frame, guard, intruder, liveFrame, playing } from '../state.ts';
import { switchTheme } from '../ui/theme.ts';
import { dialog, openDialog } from './dialogs.ts';
import { enlarged } from './layout.ts';

/** By their place on the keyboard, whatever its layout. Across the screen, and down it. */
const WAYS: Record<string, FlatPoint> = {
  KeyW: [0, -1],
  KeyA: [-1, 0],
  KeyS: [0, 1],
  KeyD: [1, 0],
  ArrowUp: [0, -1],
  ArrowLeft: [-1, 0],
  ArrowDown: [0, 1],
  ArrowRight: [1, 0],
};

function chooseNextGuard(step: number): void {
  const guards = frame.value?.guards ?? [];
  const next = guards.at(
    (guards.findIndex(({ id }) => id === guard.value?.id) + step) % guards.length,
  );
  if (!next) return;
  chooseGuard(next.id);
  keepInView(next.at);
}

function applyToolAt(at: Point | undefined): void {
  if (at && tool.value) actAt(at, false);
}

function backOut(): void {
  if (tool.value) tool.value = undefined;
  else enlarged.value = undefined;
}

export const SHORTCUTS: { words: string; keys: Record<string, () => void> }[] = [
  {
    words: 'Crouch, or stand',
    keys: {
      c: () => changeIntruder({ gait: intruder.value?.gait === 'crouch' ? 'walk' : 'crouch' }),
    },
  },
  { words: 'Play, or pause', keys: { ' ': togglePlaying } },
  { words: 'One tick back, or on', keys: { ',': () => seekBy(-1), '.': stepOnce } },
  { words: 'Slower, or faster', keys: { '<': () => changeSpeed(-1), '>': () => changeSpeed(1) } },
  {
    words: 'Guard before, or after',
    keys: { '[': () => chooseNextGuard(-1), ']': () => chooseNextGuard(1) },
  },
  { words: 'Zoom out, or in', keys: { '-': () => zoomBy(1 / 1.5), '=': () => zoomBy(1.5) } },
  { words: 'Fit the level', keys: { f: fitCamera } },
  { words: 'Use the tool on the chosen guard', keys: { g: () => applyToolAt(guard.value?.at) } },
  {
    words: 'Use the tool where the intruder is',
    keys: { h: () => applyToolAt(intruder.value?.at) },
  },
  { words: 'Put the tool down, or restore a panel', keys: { escape: backOut } },
  { words: 'Open', keys: { o: () => openDialog('open') } },
  { words: 'Switch theme', keys: { t: switchTheme } },
  { words: 'These keys', keys: { '?': () => openDialog('keys') } },
];

const held = new Set<string>();

function steerBy(hurry: boolean): void {
  const sum = (axis: 0 | 1): number =>
    Math.sign([...held].reduce((total, code) => total + (WAYS[code]?.[axis] ?? 0), 0));
  const way: FlatPoint = [sum(0), sum(1) * ySign.value];
  heading.value = way[0] || way[1] ? { way, hurry } : undefined;
  if (heading.value && course.value[0]) course.value = [];
}

function onKeyDown(event: KeyboardEvent): void {
  const target = event.target as Element;
  const isTyping = target.closest('input:not([type="checkbox"]), select, [contenteditable]');
  if (isTyping || dialog.value || event.ctrlKey || event.metaKey || event.altKey) return;
  // A control that has the focus keeps the keys that work it.
  if ((event.key === ' ' || event.key.startsWith('Arrow')) && !target.matches('body, .map')) return;
  const key = event.key === '+' ? '=' : event.key.toLowerCase();
  const command = SHORTCUTS.find(({ keys }) => key in keys)?.keys[key];
  if (WAYS[event.code]) {
    held.add(event.code);
    isIdle.value = false;
    if (!event.repeat && intruder.value) playing.value = true;
  } else {
    command?.();
  }
  if (command || WAYS[event.code]) event.preventDefault();
  steerBy(event.shiftKey);
}

export function listenToKeys(): void {
  addEventListener('keydown', onKeyDown);
  addEventListener('keyup', (event) => {
    held.delete(event.code);
    steerBy(event.shiftKey);
  });
  addEventListener('blur', () => {
    held.clear();
    steerBy(false);
  });
  // A control that was worked with the pointer gives the keys back.
  addEventListener('pointerup', () => {
    const focused = document.activeElement as HTMLElement;
    if (focused.matches('button, summary, [type="checkbox"], [role="button"]')) focused.blur();
  });
  addEventListener('change', ({ target }) => {
    if (target instanceof HTMLSelectElement && target.matches(':hover')) target.blur();
  });
  effect(() => {
    const isSteered = heading.value || course.value[0];
    const at =
      isSteered && liveFrame.value?.intruders.find(({ id }) => id === intruder.value?.id)?.at;
    if (at) keepInView(at);
  });
}
