import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { hashWord } from '../model/hash.ts';

/** Each guard has his own stream, so what one of them does never shifts another's luck. */
export function streamFor(seed: number, guard: string): number[] {
  return [1, 2, 3, 4].map((word) => hashWord([seed, guard], word));
}

export function drawFrom(stream: readonly number[]): { value: number; stream: number[] } {
  const generator = xoroshiro128plusFromState(stream);
  const value = uniformFloat64(generator);
  return { value, stream: [...generator.getState()] };
}
