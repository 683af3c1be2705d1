import { signal } from '@preact/signals';
import type { ChartState } from '../../../src/model/chart.ts';

/** A chart that was opened from a file, and is shown in place of the guard's. */
export const looseChart = signal<ChartState | undefined>(undefined);
