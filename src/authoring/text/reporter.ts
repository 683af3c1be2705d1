import type { Reporter, Spot } from '../../model/written/fact-rules.ts';
import type { Faults } from './faults.ts';
import { keyPositionOf, type Position, positionOf } from './position.ts';

export function locate(spot: Spot): Position {
  return (spot.isKey ? keyPositionOf : positionOf)(spot.in, spot.key);
}

/** Gives file positions to the faults that the model's own rules find. */
export function reporterFor(faults: Faults): Reporter {
  return {
    fault(spot, message, hint): void {
      faults.error(locate(spot), message, hint);
    },
    unknown(spot, kind, name, known): void {
      faults.known(locate(spot), kind, name, faults.isFull ? [] : known());
    },
  };
}
