import { computed, effect } from '@preact/signals';
import { AWARENESSES } from '../../../src/model/basics.ts';
import { remembered } from './remembered.ts';

const COLOURS = [
  ...AWARENESSES,
  ...(['backdrop', 'panel', 'raised', 'line', 'edge', 'text', 'muted', 'accent'] as const),
  ...(['ground', 'wall', 'shade', 'water', 'lamp', 'word'] as const),
];

export type Colour = (typeof COLOURS)[number];
export type Palette = Record<Colour, string>;

export const theme = remembered<string>(
  'theme',
  matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light',
);

/** The stylesheet's colours, for canvases. */
export const palette = computed<Palette>(() => {
  document.documentElement.dataset.theme = theme.value;
  const style = getComputedStyle(document.documentElement);
  // A minifier may have shortened a colour. A canvas gives back all six digits.
  const probe = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
  const entries = COLOURS.map((name) => {
    probe.fillStyle = style.getPropertyValue(`--${name}`);
    return [name, probe.fillStyle];
  });
  return Object.fromEntries(entries);
});

effect(() => void palette.value);

export function switchTheme(): void {
  theme.value = theme.value === 'dark' ? 'light' : 'dark';
}

/** A colour of the palette, from 0 for clear to 1 for solid. */
export function faded(colour: string, opacity: number): string {
  const alpha = Math.round(Math.min(1, Math.max(0, opacity)) * 255);
  return colour + alpha.toString(16).padStart(2, '0');
}

export function canvasFont(size: number, weight = 500): string {
  return `${weight} ${size}px "Inter Variable", system-ui, sans-serif`;
}
