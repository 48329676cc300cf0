import { headlessJpeg } from '../../node-host/headless-jpeg.ts';
import type { Picture } from '../host.ts';
import * as formats from '../scene/pictures/formats.ts';

export function decodePicture(
  bytes: Uint8Array,
  checkSize = (_width: number, _height: number) => {},
): Promise<Picture> {
  return formats.decodePicture(bytes, headlessJpeg, checkSize, 'The data');
}

export function encodePicture(picture: Picture, format: formats.PictureFormat): Promise<Uint8Array> {
  return formats.encodePicture(picture, format, headlessJpeg);
}
