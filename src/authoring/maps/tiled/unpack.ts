import { unzipSync } from 'node:zlib';
import { Decompress } from 'fzstd';
import { cellsFrom } from '../cells.ts';
import type { Entry } from '../entry.ts';
import { quote } from '../fault.ts';

const BYTES_PER_CELL = 4;

/** The `count` cells of a layer or a chunk. How they are packed is written on the layer. */
export function unpackCells(holder: Entry, layer: Entry, count: number): Uint32Array {
  const { data } = holder.fields;
  if (typeof data !== 'string') return cellsFrom(holder, data, count);

  const encoding = layer.text('encoding', 'csv');
  if (encoding === 'csv') {
    return cellsFrom(
      holder,
      data
        .replace(/,\s*$/, '')
        .split(',', count + 1)
        .map(toNumber),
      count,
    );
  }
  if (encoding !== 'base64') layer.fail(`The encoding ${quote(encoding)} is not csv or base64.`);
  if (/[^\w+/=\s]/.test(data)) holder.fail('The tile data is not Base64.');

  const size = count * BYTES_PER_CELL;
  const bytes = decompress(Buffer.from(data, 'base64'), size, layer);
  if (bytes.length !== size) {
    holder.fail(`The tile data has ${bytes.length} bytes, and ${count} tiles need ${size}.`);
  }
  return new Uint32Array(count).map((_, index) => bytes.readUInt32LE(index * BYTES_PER_CELL));
}

const toNumber = (text: string): number | string =>
  /^\s*\d+\s*$/.test(text) ? Number(text) : text;

function decompress(packed: Buffer, size: number, layer: Entry): Buffer {
  const method = layer.text('compression', '');
  if (method === '') return packed;
  if (!['zlib', 'gzip', 'zstd'].includes(method)) {
    layer.fail(`The compression ${quote(method)} is not zlib, gzip or zstd.`);
  }
  try {
    return method === 'zstd' ? unzstd(packed, size) : unzipSync(packed, { maxOutputLength: size });
  } catch {
    return layer.fail(`The ${method} tile data is damaged, or holds more tiles than the layer.`);
  }
}

function unzstd(packed: Buffer, size: number): Buffer {
  // The library sets aside whatever window the header asks for, and copies it for each block.
  if (zstdWindow(packed) > Math.max(2 * size, 2 ** 27)) throw new RangeError('window');
  const blocks: Uint8Array[] = [];
  let length = 0;
  new Decompress((block) => {
    length += block.length;
    if (length > size || blocks.push(block) > 16 + size / 1024) throw new RangeError('output');
  }).push(packed, true);
  return Buffer.concat(blocks);
}

/** From the frame header, as RFC 8878 lays it out. */
function zstdWindow(frame: Buffer): number {
  const flags = frame.readUInt8(4);
  const isOneSegment = (flags & 0x20) !== 0;
  if (!isOneSegment) return 2 ** (10 + (frame.readUInt8(5) >> 3));
  const dictionaryBytes = [0, 1, 2, 4][flags & 3] ?? 0;
  return frame.readUIntLE(5 + dictionaryBytes, Math.min(1 << (flags >> 6), 6));
}
