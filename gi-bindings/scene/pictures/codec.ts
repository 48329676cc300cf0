import type { JpegHost, Picture, Size } from '../../host.ts';

export interface Codec {
  /** Reads only the header, so that the limits can be checked before memory is taken. */
  readSize(bytes: Uint8Array): Size;
  decode(bytes: Uint8Array, jpeg: JpegHost): Picture | Promise<Picture>;
  encode(picture: Picture, jpeg: JpegHost): Uint8Array | Promise<Uint8Array>;
}
