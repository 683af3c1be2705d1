import { readFileSync, statSync } from 'node:fs';
import type { Command } from 'commander';

/** How the text of each kind of file that a command writes can be told from a user's own. */
const MARKS = {
  save: [/^\{"format":"pengawal-save"/],
  recording: [/^\{"format":"pengawal-recording"/],
  // A build spells out every field, even the empty ones that a person leaves out.
  pack: [/^\{"id":"/, /"gaits":/, /"deeds":/, /"traits":/, /"archetypes":/],
  level: [/^\{"id":"/, /"stairs":/, /"hidingPlaces":/, /"bodies":/, /"shifts":/],
  schema: [/^ {2}"title": "Pengawal /m],
  imported: [/Written by `pengawal import`/],
  route: [/Written by `pengawal analyse`/],
  image: [/^<svg [^>]*class="pengawal"/],
};

/**
 * Ends the command unless a file is new, empty, or what an earlier run of it wrote. A slip in a
 * path must not cost anyone a file.
 */
export function protect(
  path: string | undefined,
  kind: keyof typeof MARKS,
  command: Command,
): void {
  const entry = path === undefined ? undefined : statSync(path, { throwIfNoEntry: false });
  if (!path || !entry?.isFile() || entry.size === 0 || command.opts().force) return;
  const text = readFileSync(path, 'utf8');
  if (MARKS[kind].every((mark) => mark.test(text))) return;
  command.error(
    `error: ${path} exists, and this command did not write it. Add --force to replace it.`,
  );
}
