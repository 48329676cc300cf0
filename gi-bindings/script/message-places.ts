// Finds things in a message between two processes, to put others in their place.

export interface Place<T> {
  item: T;
  replace(by: unknown): void;
}

/** Works from a queue, since a script's values may have cycles or be very deep. */
export function placesOf<T>(message: object, matches: (item: object) => boolean): Place<T>[] {
  const places: Place<T>[] = [];
  const holders = new Set([message]);
  for (const holder of holders) {
    for (const key of Array.isArray(holder) ? holder.keys() : Object.keys(holder)) {
      const item: unknown = Reflect.get(holder, key);
      if (typeof item !== 'object' || item === null) continue;
      if (matches(item))
        places.push({ item: item as T, replace: (value) => Object.defineProperty(holder, key, { value }) });
      else if (!ArrayBuffer.isView(item)) holders.add(item);
    }
  }
  return places;
}
