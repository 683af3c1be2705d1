// The measures of a person, in metres.

/** Above his feet: where he looks from, and the point of him that others must see. */
export const EYE_HEIGHT = 1.6;
export const MARK_HEIGHT = 1;
/** He cannot walk under anything lower. */
export const HEADROOM = 1.8;
/** He walks up and down this much without a stair. */
export const STEP_HEIGHT = 0.4;

/** Paths keep this far from walls and ledges, so he fits through any gap over twice as wide. */
export const CLEARANCE = 0.3;
/** He comes this near to a wall to let someone by. Two can pass in a doorway a metre wide. */
export const SQUEEZE = 0.18;
/** No goal brings him nearer to a wall than this, so it is always plain which side he is on. */
export const LEAST_GAP = 0.04;
/** Between the centres of two people who stand shoulder to shoulder. */
export const SPACING = 0.6;
