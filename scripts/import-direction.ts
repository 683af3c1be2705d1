import { posix } from 'node:path';
import ts from 'typescript';

/** A part of src/ may import from the lines above its own. */
const LAYERS = [
  ['geometry'],
  ['model'],
  ['space'],
  ['senses'],
  ['mind'],
  ['mission'],
  ['vocabulary'],
  ['world'],
  ['core'],
  ['index.ts'],
  ['authoring'],
  ['scenario'],
  ['node.ts'],
  ['analysis'],
  ['testing'],
  ['inspect', 'vite'],
  ['cli'],
];

const partOf = (file: string): string => file.split('/')[1] ?? '';
const layerOf = (file: string): number => LAYERS.findIndex((parts) => parts.includes(partOf(file)));

/** What is wrong with the imports of a file under src/. Biome looks for cycles. */
export function importFaults(file: string, text: string): string[] {
  if (layerOf(file) < 0) return [`${file}: give ${partOf(file)} a place in the list of layers.`];
  return ts.preProcessFile(text).importedFiles.flatMap(({ fileName, pos }) => {
    if (!fileName.startsWith('.')) return [];
    const target = posix.join(posix.dirname(file), fileName);
    if (!target.startsWith('src/') || partOf(target) === partOf(file)) return [];
    if (layerOf(target) < layerOf(file)) return [];
    const line = text.slice(0, pos).split('\n').length;
    return [`${file}:${line}: ${partOf(file)} may not import from ${partOf(target)}.`];
  });
}
