import { later } from '../ui/later.tsx';
import type { Panel } from './registry.ts';

export default {
  id: 'editor',
  title: 'Editor',
  dock: 'top-right',
  order: 20,
  Body: later(() => import('../editor/Editor.tsx')),
} satisfies Panel;
