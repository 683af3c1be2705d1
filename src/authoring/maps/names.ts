/** For comparing names: `Gate_Guard`, `gate guard` and `gateGuard` are one. */
export function plain(name: string): string {
  return name
    .normalize('NFC')
    .toLowerCase()
    .replace(/[\s_.-]/g, '');
}

/** The known name that was meant, or else the value as it is. */
export function spelt<Value>(value: Value, known: readonly unknown[]): Value {
  if (typeof value !== 'string') return value;
  return (known.find((name) => plain(String(name)) === plain(value)) as Value) ?? value;
}

export function kebab(name: string): string {
  const words = name
    .normalize('NFC')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return (words ?? []).join('-').toLowerCase();
}

/** Keeps each name that is wanted once, and numbers those that are wanted more often. */
export function uniqueIds(wanted: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const name of wanted) counts.set(name, (counts.get(name) ?? 0) + 1);
  const lastNumbers = new Map<string, number>();
  return wanted.map((name) => {
    if (counts.get(name) === 1) return name;
    let number = (lastNumbers.get(name) ?? 0) + 1;
    while (counts.get(`${name}-${number}`) === 1) number++;
    lastNumbers.set(name, number);
    return `${name}-${number}`;
  });
}
