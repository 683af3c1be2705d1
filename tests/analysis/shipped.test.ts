import { readdirSync } from 'node:fs';
import { findRoute } from 'pengawal/analysis';
import { loadLevel } from 'pengawal/node';
import { describe, expect, test } from 'vitest';
import { expectUnseen, malacca, shogun } from './support.ts';

describe.each([malacca, shogun])('$id', (pack) => {
  const folder = new URL(`../../behaviours/${pack.id}/levels/`, import.meta.url);

  test.each(readdirSync(folder))('%s can be beaten unseen, and not without care', async (file) => {
    const level = await loadLevel(new URL(file, folder), pack);
    const route = expectUnseen(await findRoute({ pack, level }), { pack, level });
    expect(route.tightest).toBeDefined();
    expect(route.stretches.some(({ gait }) => gait === 'crouch')).toBe(true);
  });
});
