/** Well above any real map, and low enough to refuse a bad one in moments. */
export const MAP_LIMITS = {
  /** Of all the files that one import reads. */
  bytes: 64_000_000,
  /** Objects and lists, in all those files. */
  entries: 2_000_000,
  /** In one XML file, whose parser needs far more memory for each. */
  elements: 200_000,
  /** Tiled objects or LDtk entities. */
  objects: 100_000,
  /** Different tiles, counted in each layer. */
  tiles: 100_000,
  /** Defaults taken from Tiled classes, counted at each use. */
  members: 2_000_000,
  nesting: 64,
  /** Unpacked, in all layers together. */
  cells: 2 ** 24,
  /** Runs of tiles and collision shapes, before they are merged. */
  pieces: 500_000,
  /** The size of any coordinate. */
  pixels: 1e9,
};
