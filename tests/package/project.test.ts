import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { importFaults } from '../../scripts/import-direction.ts';

it('refuses an import that runs against the layers, even of a type or on demand', () => {
  const text = `import { a } from '../geometry/point.ts';
import type { World } from '../world/api.ts';
await import('../cli/main.ts');`;
  expect(importFaults('src/mind/mind.ts', text)).toEqual([
    'src/mind/mind.ts:2: mind may not import from world.',
    'src/mind/mind.ts:3: mind may not import from cli.',
  ]);
  expect(importFaults('src/misc/thing.ts', '')).toHaveLength(1);
});

it('keeps registry addresses out of the lockfile', () => {
  expect(readFileSync('package-lock.json', 'utf8')).not.toMatch(/"resolved"/);
});
