export const PART_KINDS = ['archetype', 'trait', 'chart', 'tree'] as const;
export const FILE_KINDS = ['pack', ...PART_KINDS, 'level', 'scenario'] as const;

/** The kinds of file that a pack is compiled from, besides its manifest. */
export type PartKind = (typeof PART_KINDS)[number];
export type FileKind = (typeof FILE_KINDS)[number];

const SUFFIX = /(?:\.(archetype|trait|chart|tree|level|scenario))?\.(ya?ml|json|mdsl)$/i;

function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

/** What a file holds, going by its name. */
export function kindOf(path: string): FileKind | undefined {
  const name = baseName(path).toLowerCase();
  if (/^pack\.(ya?ml|json)$/.test(name)) return 'pack';
  return isMdsl(name) ? 'tree' : (SUFFIX.exec(name)?.[1] as FileKind | undefined);
}

export function isMdsl(path: string): boolean {
  return /\.mdsl$/i.test(path);
}

/** The file's name without its folder, kind or extension. */
export function idOf(path: string): string {
  return baseName(path).replace(SUFFIX, '').normalize();
}
