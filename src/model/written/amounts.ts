import Type from 'typebox';
import { AnyNumber, formatted, Id, NotNegative, object, required } from './parts.ts';

export const Beats = formatted(/^\s*\d*\.?\d+\s*[bB]eats?\s*$/, 'beats (5 beats)');
export const Percentage = formatted(/^\s*[-+]?\d*\.?\d+\s*%\s*$/, 'a percentage (40%)');
const SignedBeats = formatted(/^\s*[-+]?\d*\.?\d+\s*[bB]eats?\s*$/, 'beats (+2 beats)');
const UnsignedPercentage = formatted(/^\s*\+?\d*\.?\d+\s*%\s*$/, 'a percentage (40%)');

export const NamedNumber = formatted(/^\$\S+$/, "a number's name ($range)", {
  names: 'number',
  prefix: '$',
});

/** How mistreevous writes `$name` in JSON. */
export const Reference = object(
  { $: required(Id, "The name of one of the archetype's numbers.") },
  { expected: "a number's name ($range)" },
);

export const Quantity = Type.Union([NotNegative, Beats]);
export const Share = Type.Union([AnyNumber, Percentage]);
export const Figure = Type.Union([NotNegative, Beats, UnsignedPercentage]);
export const SignedFigure = Type.Union([AnyNumber, SignedBeats, Percentage]);
export const AmountSchema = Type.Union([NotNegative, Beats, UnsignedPercentage, NamedNumber]);
export const NumberArgument = Type.Union([
  AnyNumber,
  SignedBeats,
  Percentage,
  NamedNumber,
  Reference,
]);
