import type { ComponentType } from 'preact';

export type DockName =
  'top-left' | 'bottom-left' | 'centre' | 'bottom' | 'top-right' | 'bottom-right';

/** The default export of a `*.panel.tsx` file in this folder. Nothing else need name it. */
export interface Panel {
  id: string;
  title: string;
  dock: DockName;
  /** Its place among the dock's tabs. */
  order: number;
  Body: ComponentType;
  /** Shown beside the tabs while the panel is in front. */
  Aside?: ComponentType;
}

const files = import.meta.glob<Panel>('./*.panel.tsx', { eager: true, import: 'default' });

export const PANELS = Object.values(files).sort((a, b) => a.order - b.order);
