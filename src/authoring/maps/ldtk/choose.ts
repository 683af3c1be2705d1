import type { Remark } from '../drawing.ts';
import type { Entry } from '../entry.ts';
import { noSuch, quote } from '../fault.ts';
import type { Mapping } from '../mapping.ts';
import { plain } from '../names.ts';

export const nameOf = (entry: Entry): string => entry.text('identifier', '');
export const depthOf = (level: Entry): number => level.number('worldDepth', 0);

/** Worlds and depths overlap, so one of each is taken, and the rest are reported. */
export function chooseLevels(
  project: Entry,
  mapping: Mapping,
): { world: Entry; levels: Entry[]; leftOut: Remark[] } {
  const listed = project.children('worlds');
  const worlds = listed.length > 0 ? listed : [project];
  // A separate level file is a project of one level.
  const levelsOf = (world: Entry): Entry[] =>
    world.has('pxWid') ? [world] : world.children('levels');
  const pick = (kind: string, name: string, entries: Entry[]): Entry =>
    entries.find((entry) => plain(nameOf(entry)) === plain(name)) ??
    noSuch(project.source, kind, name, entries.map(nameOf));

  const allowed = mapping.world === undefined ? worlds : [pick('world', mapping.world, worlds)];
  const only =
    mapping.level === undefined
      ? undefined
      : pick('level', mapping.level, allowed.flatMap(levelsOf));
  const world =
    allowed.find((world) =>
      levelsOf(world).some((level) => !only || level.fields === only.fields),
    ) ?? project.fail('The project has no levels.');

  const depths = [...new Set(levelsOf(world).map(depthOf))].sort(
    (a, b) => Math.abs(a) - Math.abs(b),
  );
  const depth = mapping.depth ?? depths[0];
  if (depth === undefined || !depths.includes(depth)) {
    noSuch(world.source, 'depth', String(depth), depths.map(String));
  }

  const leftOut: Remark[] = [];
  const keeps = (entry: Entry, kind: string, note: string | undefined): boolean => {
    if (note) leftOut.push({ what: `${kind} ${quote(nameOf(entry))}`, note, source: entry.source });
    return !note;
  };
  const reasonAgainst = (level: Entry): string | undefined => {
    if (only) return level.fields === only.fields ? undefined : 'another level was chosen';
    if (depthOf(level) === depth) return undefined;
    if (mapping.storeyHeight !== undefined && mapping.depth === undefined) return undefined;
    return `it is at another depth: use --depth ${depthOf(level)}, or stack them with --storey-height`;
  };
  for (const other of worlds) {
    if (other !== world) keeps(other, 'world', 'one world is imported at a time: use --world');
  }
  const levels = levelsOf(world).filter((level) => keeps(level, 'level', reasonAgainst(level)));
  return { world, levels, leftOut };
}
