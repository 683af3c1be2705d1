import { type Point, type PointLike, RADIANS_PER_DEGREE } from '../../geometry/point.ts';
import { Expect } from '../../model/expect.ts';

/** How a game measures its world. Whatever is left out is as in a level. */
export interface Units {
  /** How many of the game's units, such as pixels, make a metre. */
  perMetre?: number;
  /**
   * The game's axis along which the level's y runs. The axis left over points up. An imported map
   * keeps its y, so a 2D game leaves this at `+y`. On the XZ plane, `-z` keeps a level unmirrored.
   */
  levelY?: '+y' | '-y' | '+z' | '-z';
  /** Where the level's `[0, 0]` lies in the game. */
  origin?: PointLike;
  /** A facing is a right-handed turn from +x about the game's upright axis. */
  angles?: 'degrees' | 'radians';
}

/** Turns each kind of quantity from one system into another. */
export interface Conversion {
  /** A point of two numbers lies on the ground. */
  point(point: PointLike): Point;
  /** Also for speeds. */
  length(length: number): number;
  facing(facing: number): number;
  /** An angle with no direction, such as an arc or a rate of turning. */
  angle(angle: number): number;
}

export interface Conversions {
  readonly toGame: Conversion;
  readonly toLevel: Conversion;
}

const UNITS = new Expect('createWorld({ pack, level, units: { perMetre: 32 } })');

/** A misspelt unit would go unnoticed and put everything in the wrong place. */
function checked(units: Units): Required<Units> {
  UNITS.fields(units, 'units', ['perMetre', 'levelY', 'origin', 'angles']);
  const { perMetre = 1, levelY = '+y', origin = [0, 0], angles = 'degrees' } = units;
  UNITS.that(Number.isFinite(perMetre) && perMetre > 0, 'units.perMetre', 'above 0', perMetre);
  UNITS.oneOf(levelY, 'units.levelY', ['+y', '-y', '+z', '-z']);
  UNITS.point(origin, 'units.origin');
  UNITS.oneOf(angles, 'units.angles', ['degrees', 'radians']);
  return { perMetre, levelY, origin, angles };
}

export function conversionsFor(units: Units = {}): Conversions {
  const { perMetre, levelY, origin, angles } = checked(units);
  const yIsUp = levelY.endsWith('z');
  const ySign = levelY.startsWith('-') ? -1 : 1;
  // A right-handed turn about +y leads from +x to -z.
  const turnSign = yIsUp ? -ySign : ySign;
  const perDegree = angles === 'radians' ? RADIANS_PER_DEGREE : 1;

  const upLast = ([x, second, third]: PointLike): Point =>
    yIsUp && third !== undefined ? [x, third, second] : [x, second, third ?? originUp];
  const originUp = origin.length === 2 ? 0 : origin[yIsUp ? 1 : 2];
  const [originX, originY] = upLast(origin);

  // Adding 0 turns -0 into 0.
  return {
    toGame: {
      point([x, y, z = 0]) {
        const across = originX + x * perMetre;
        const along = originY + y * perMetre * ySign;
        const up = originUp + z * perMetre;
        return yIsUp ? [across, up, along] : [across, along, up];
      },
      length: (length) => length * perMetre,
      facing: (facing) => facing * perDegree * turnSign + 0,
      angle: (angle) => angle * perDegree,
    },
    toLevel: {
      point(point) {
        const [across, along, up] = upLast(point);
        return [
          (across - originX) / perMetre,
          ((along - originY) / perMetre) * ySign + 0,
          (up - originUp) / perMetre,
        ];
      },
      length: (length) => length / perMetre,
      facing: (facing) => (facing / perDegree) * turnSign + 0,
      angle: (angle) => angle / perDegree,
    },
  };
}
