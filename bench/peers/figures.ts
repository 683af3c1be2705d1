/** The palace guard's figures, for peers that cannot read his archetype. */
export const GUARD = { speed: 1.4, range: 16, arc: (100 * Math.PI) / 180, lookAbout: 4 };
