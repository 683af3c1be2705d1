/** The design's tables worked out by plain arithmetic. It imports nothing, from engine or pack. */

const BEAT = 0.6;

export const ROSTER = {
  'pengawal-pasar': { arc: 90, range: 14, fill: 5, beats: 5, more: Infinity, hearing: 1 },
  'laskar-sungai': { arc: 90, range: 14, fill: 3.5, beats: 5, more: Infinity, hearing: 1 },
  'pengawal-gedung': { arc: 100, range: 15, fill: 3.5, beats: 5, more: 5, hearing: 1 },
  'ketua-pengawal': { arc: 120, range: 20, fill: 2, beats: 3, more: 5, hearing: 1.25 },
  'pengawal-istana': { arc: 100, range: 16, fill: 3.5, beats: 5, more: 5, hearing: 1 },
  hulubalang: { arc: 130, range: 22, fill: 1.5, beats: 3, more: 3, hearing: 1.25 },
};

export const FAINT = {
  walk: 10,
  'ledge-drop': 6,
  'lock-pick': 4,
  'body-drag': 6,
  'dart-fired': 2,
  'dart-impact': 8,
  swim: 3,
};
export const LOUD = {
  run: 20,
  'hard-landing': 14,
  'latch-break': 12,
  melee: 18,
  'water-entry': 16,
  shout: 25,
};
export const RADII = { ...FAINT, ...LOUD, crouch: 0, 'drop-kill': 0, warangan: 0 };

export interface Situation {
  archetype: keyof typeof ROSTER;
  corruption: 'active' | 'compromised' | 'hostile';
  alert: boolean;
  /** Of the intruder or the sound, from the guard. */
  distance: number;
  angle: number;
  height: number;
  lamp: boolean;
  /** Where the intruder or the sound is. */
  facts: Record<'night' | 'dark' | 'crowd' | 'water' | 'rain' | 'confined', boolean>;
}

/** When he reaches each awareness, in seconds. One that he never reaches is left out. */
export type Times = Partial<Record<'curious' | 'alerted' | 'combat', number>>;

function edgeFill({ archetype, corruption, facts }: Situation) {
  const { fill } = ROSTER[archetype];
  const frightened = { active: fill, compromised: 2, hostile: 0 }[corruption];
  return (archetype === 'pengawal-gedung' ? frightened : fill) + (facts.crowd ? 1.5 : 0);
}

function beatsToAlerted({ archetype, corruption, facts }: Situation) {
  const { beats } = ROSTER[archetype];
  if (archetype === 'pengawal-pasar' && facts.crowd) return 8;
  if (archetype !== 'pengawal-gedung' && archetype !== 'ketua-pengawal') return beats;
  return { active: beats, compromised: 3, hostile: 2 }[corruption];
}

/** For an unarmed intruder who stands still, out of arm's reach. */
export function reckonSight(situation: Situation): Times {
  const { archetype, alert, distance, angle, height, lamp, facts } = situation;
  const guard = ROSTER[archetype];
  const dark = (facts.night || facts.dark) && !lamp;
  const range = dark ? guard.range * 0.6 : guard.range;
  const arc = dark ? guard.arc - 20 : guard.arc;
  if (distance > range || Math.abs(angle) > arc / 2 || (height >= 2 && !alert)) return {};

  const curious = distance > range * 0.75 ? edgeFill(situation) : 0;
  const alerted = alert ? 0 : curious + beatsToAlerted(situation) * BEAT;
  const combat = alerted + guard.more * BEAT;
  return { ...(!alert && { curious }), alerted, ...(Number.isFinite(combat) && { combat }) };
}

export function reckonHearing(sound: keyof typeof RADII, situation: Situation): Times {
  const { archetype, alert, distance, facts } = situation;
  let shares = 0;
  if (facts.crowd) shares -= 0.4;
  if (facts.water) shares += 0.3;
  if (facts.rain) shares -= 0.2;
  if (facts.confined) shares += sound === 'shout' ? 0.5 : 0.25;
  if (distance > RADII[sound] * ROSTER[archetype].hearing * (1 + shares)) return {};
  return sound in LOUD || alert ? { alerted: 0 } : { curious: 0 };
}
