import { extname } from 'node:path';
import type { Picture } from '../gi-bindings/host.ts';
import { decodePicture, encodePicture, formatNamed } from '../gi-bindings/scene/pictures/formats.ts';
import { Budget } from '../interpreter/budget.ts';
import { headlessJpeg } from './headless-jpeg.ts';
import { readBounded } from './read-bounded.ts';
import { type FilePath, pathOf } from './sources.ts';
import { UsageError } from './usage-error.ts';
import { writeWhole } from './write-whole.ts';

/** Saves a picture in the format that the file's ending names: `.png`, `.jpg` or `.bmp`. */
export async function savePicture(picture: Picture | undefined, file: FilePath): Promise<void> {
  const path = pathOf(file);
  const format = formatNamed(extname(path).slice(1));
  if (format === undefined) throw new UsageError(`${path} must end in .png, .jpg or .bmp.`);
  if (picture === undefined) throw new UsageError(`There is no picture to save as ${path}: the script made no GI.`);
  writeWhole(path, await encodePicture(picture, format, headlessJpeg));
}

/** Reads a PNG, JPEG or BMP file. */
export async function loadPicture(file: FilePath): Promise<Picture> {
  const path = pathOf(file);
  const budget = new Budget();
  const bytes = readBounded(path, budget.limits.bufferSize);
  const checkSize = (width: number, height: number): void => budget.check('textureSize', Math.max(width, height));
  return decodePicture(bytes, headlessJpeg, checkSize, path);
}
