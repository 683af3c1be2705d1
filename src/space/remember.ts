interface Store<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** The value under a key, which is made and stored on first use. */
export function remember<Key, Value>(
  store: Store<Key, Value>,
  key: Key,
  make: () => NoInfer<Value>,
): Value {
  const known = store.get(key);
  if (known !== undefined) return known;
  const made = make();
  store.set(key, made);
  return made;
}
