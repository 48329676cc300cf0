import { ScriptError } from '../../../interpreter/errors.ts';
import type { JpegHost, Picture } from '../../host.ts';
import { bmpCodec } from './bmp.ts';
import type { Codec } from './codec.ts';
import { jpegCodec } from './jpeg.ts';
import { pngCodec } from './png.ts';

export type PictureFormat = 'png' | 'jpeg' | 'bmp';

const FORMATS: Record<PictureFormat, { signature: number[]; codec: Codec }> = {
  png: { signature: [0x89, 0x50, 0x4e, 0x47], codec: pngCodec },
  jpeg: { signature: [0xff, 0xd8, 0xff], codec: jpegCodec },
  bmp: { signature: [0x42, 0x4d], codec: bmpCodec },
};

/** The format that a name or file extension such as `PNG` or `jpg` stands for. */
export function formatNamed(name: string): PictureFormat | undefined {
  const key = name.toLowerCase().replace(/^jpg$/, 'jpeg');
  return Object.hasOwn(FORMATS, key) ? (key as PictureFormat) : undefined;
}

/** The format whose signature the bytes start with. */
export function formatOf(bytes: Uint8Array): PictureFormat | undefined {
  const formats = Object.keys(FORMATS) as PictureFormat[];
  return formats.find((format) => FORMATS[format].signature.every((byte, offset) => bytes[offset] === byte));
}

export async function encodePicture(picture: Picture, format: PictureFormat, jpeg: JpegHost): Promise<Uint8Array> {
  return FORMATS[format].codec.encode(picture, jpeg);
}

/** `checkSize` may throw to refuse a picture before it is decoded. `subject` names the bytes in messages. */
export async function decodePicture(
  bytes: Uint8Array,
  jpeg: JpegHost,
  checkSize: (width: number, height: number, format: PictureFormat) => void,
  subject: string,
): Promise<Picture> {
  const format = formatOf(bytes);
  if (format === undefined) throw new ScriptError('file', `${subject} is not a PNG, JPEG or BMP picture.`);
  const { codec } = FORMATS[format];
  const reading = async <T>(read: () => T | Promise<T>): Promise<T> => {
    try {
      return await read();
    } catch (cause) {
      if (cause instanceof ScriptError) throw cause;
      const reason = cause instanceof RangeError ? 'it is cut short or malformed' : (cause as Error).message;
      throw new ScriptError(
        'file',
        `${subject} is a damaged or unsupported ${format.toUpperCase()} picture: ${reason}.`,
        { cause },
      );
    }
  };
  const { width, height } = await reading(() => {
    const size = codec.readSize(bytes);
    if (size.width < 1 || size.height < 1) throw new Error('it has no pixels');
    return size;
  });
  checkSize(width, height, format);
  return reading(() => codec.decode(bytes, jpeg));
}
