/** A figure as a person would quote it. */
export function rounded(value: number): number {
  return Math.round(value * 100) / 100 + 0;
}

export function metres(value: number): string {
  return `${rounded(value)} m`;
}

export function signed(value: number): string {
  return `${value < 0 ? '−' : '+'}${rounded(Math.abs(value))}`;
}

export function percent(share: number): string {
  return `${signed(share * 100)}%`;
}
