/** Input past any of these is refused. docs/formats.md lists them, and a test holds it to that. */
export const LIMITS = {
  fileBytes: 4_000_000,
  /** Keys, values and punctuation in one file. */
  tokens: 600_000,
  nesting: 100,
  /** Values in one file that are copies made by YAML aliases. */
  aliasedValues: 100_000,
  packFiles: 2000,
  packBytes: 8_000_000,
  /** Generations of `extends`. */
  ancestors: 50,
  /** Values in all files of one kind, with what each inherits. */
  inheritedValues: 500_000,
  chartStates: 1000,
  /** In one tree, with its branches written out. */
  treeNodes: 10_000,
  treeDepth: 200,
  /** Tree nodes, states and transitions, summed over all archetypes. */
  packParts: 300_000,
  faults: 200,
} as const;
