import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadPack } from 'pengawal/node';
import { benchOf } from 'pengawal/testing';
import { expect, it, onTestFinished } from 'vitest';

it("the README's archetype and tree load, and behave as it says", async () => {
  const readme = readFileSync(new URL('../../README.md', import.meta.url), 'utf8');
  const folder = mkdtempSync(join(tmpdir(), 'readme-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const blocks = [...readme.matchAll(/```(?:yaml|mdsl) title="(.+)"\n([^`]+)```/g)];
  for (const [, name, text] of blocks) writeFileSync(join(folder, name), text);
  expect(blocks).toHaveLength(3);

  const nightWatch = benchOf(await loadPack(folder), 'night-watch');
  expect(nightWatch().show(14).advance()).toBeIn('curious');
  expect(nightWatch().sound('walk', [-8, 0]).advance(6)).toHaveRun('lookAround');
});
