import { later } from '../ui/later.tsx';
import type { Panel } from './registry.ts';

export default {
  id: 'analysis',
  title: 'Analysis',
  dock: 'top-right',
  order: 30,
  Body: later(() => import('../analysis/AnalysisPanel.tsx')),
} satisfies Panel;
