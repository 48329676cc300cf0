// The browser's debugging protocol carries some 15 MB a second. Large bytes go round it, over HTTP, as parcels.

const SMALLEST_PARCEL = 32 * 1024;

/** Stands for bytes in a message: their address on the page's own server. */
export interface Parcel {
  sunflurryParcel: string;
}

export interface Place<T> {
  item: T;
  replace(by: unknown): void;
}

/** Works from a queue, since a script's values may have cycles or be very deep. */
function placesOf<T>(message: object, matches: (item: object) => boolean): Place<T>[] {
  const places: Place<T>[] = [];
  const holders = new Set([message]);
  for (const holder of holders) {
    for (const [key, item] of Object.entries(holder)) {
      if (typeof item !== 'object' || item === null) continue;
      if (matches(item)) places.push({ item, replace: (value) => Object.defineProperty(holder, key, { value }) });
      else if (!ArrayBuffer.isView(item)) holders.add(item);
    }
  }
  return places;
}

export function largeBytesIn(message: object): Place<Uint8Array>[] {
  return placesOf(message, (item) => item instanceof Uint8Array && item.length >= SMALLEST_PARCEL);
}

export function parcelsIn(message: object): Place<Parcel>[] {
  return placesOf(message, (item) => typeof (item as Parcel).sunflurryParcel === 'string');
}
