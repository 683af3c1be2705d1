import { basename } from 'node:path';
import { kindOf } from '../authoring/file-kinds.ts';

/** What a game imported. */
export interface Request {
  kind: 'pack' | 'level' | 'map';
  path: string;
  /** From the query, with paths taken from the imported file. */
  pack?: string;
  mapping?: string;
}

const PREFIX = '\0pengawal/';

/** JSON files and maps are ours only if they ask, since a game's own loader may want them too. */
export function parseImport(source: string): Request | undefined {
  if (source.startsWith('\0')) return undefined;
  const [path = '', search] = source.split('?');
  const query = new URLSearchParams(search);
  if (query.has('raw') || query.has('url')) return undefined;
  const kind = kindOf(path);
  const isYaml = /\.ya?ml$/i.test(path);
  if (kind === 'pack' && (isYaml || query.has('pack'))) return { kind, path };
  if (!query.has('level') && !(kind === 'level' && isYaml)) return undefined;
  return {
    kind: kind === 'level' || isYaml ? 'level' : 'map',
    path,
    pack: query.get('pack') ?? undefined,
    mapping: query.get('mapping') ?? undefined,
  };
}

/** It ends in `.js`, so that no other plugin takes it for YAML or JSON. */
export function toModuleId(request: Request): string {
  const encoded = Buffer.from(JSON.stringify(request)).toString('base64url');
  return `${PREFIX}${encoded}/${basename(request.path).replace(/\W/g, '-')}.js`;
}

export function fromModuleId(id: string): Request | undefined {
  if (!id.startsWith(PREFIX)) return undefined;
  const [encoded = ''] = id.slice(PREFIX.length).split('/');
  return JSON.parse(Buffer.from(encoded, 'base64url').toString());
}
