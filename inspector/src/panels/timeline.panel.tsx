import { Timeline } from '../timeline/Timeline.tsx';
import type { Panel } from './registry.ts';

export default {
  id: 'timeline',
  title: 'Timeline',
  dock: 'bottom',
  order: 10,
  Body: Timeline,
} satisfies Panel;
