// The browser's debugging protocol carries some 15 MB a second. Large bytes go round it, over HTTP, as parcels.
import { type Place, placesOf } from '../../gi-bindings/script/message-places.ts';

const SMALLEST_PARCEL = 32 * 1024;

/** Stands for bytes in a message: their address on the page's own server. */
export interface Parcel {
  sunflurryParcel: string;
}

export function largeBytesIn(message: object): Place<Uint8Array>[] {
  return placesOf(message, (item) => item instanceof Uint8Array && item.length >= SMALLEST_PARCEL);
}

export function parcelsIn(message: object): Place<Parcel>[] {
  return placesOf(message, (item) => typeof (item as Parcel).sunflurryParcel === 'string');
}
