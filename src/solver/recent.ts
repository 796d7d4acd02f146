/** Gives the value kept under a key, or makes and keeps it. */
export type Cache<T> = (key: string, make: () => T) => T;

/** A cache of the `capacity` values that were used last. */
export function recent<T>(capacity: number): Cache<T> {
  const kept = new Map<string, T>();
  return (key, make) => {
    const value = kept.get(key) ?? make();
    // A map keeps the order of insertion, so its first key is the stalest.
    kept.delete(key);
    kept.set(key, value);
    if (kept.size > capacity) kept.delete(kept.keys().next().value as string);
    return value;
  };
}
