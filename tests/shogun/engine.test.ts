import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const source = fileURLToPath(new URL('../../src', import.meta.url));
const NAMES =
  /shogun|samurai|straw.?hat|civilian|torch-carrier|['.](snow|bush|sake|whistle|gunshot)\b/i;

test('nothing in the engine names this game, its people, its facts or its lures', () => {
  const files = readdirSync(source, { recursive: true }).filter((file) => file.endsWith('.ts'));
  expect(files.length).toBeGreaterThan(100);
  expect(files.filter((file) => NAMES.test(readFileSync(join(source, file), 'utf8')))).toEqual([]);
});
