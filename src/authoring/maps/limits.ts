/** Well above any real map, and low enough to refuse a bad one in moments. */
export const MAP_LIMITS = {
  /** Of all the files that one import reads. */
  bytes: 64_000_000,
  /** Elements of XML or objects and lists of JSON, in all those files. */
  entries: 500_000,
  nesting: 64,
  /** Unpacked, in all layers together. */
  cells: 2 ** 24,
  /** Runs of tiles and collision shapes, before they are merged. */
  pieces: 500_000,
  /** The size of any coordinate. */
  pixels: 1e9,
};
