import { type Adapting, atBufferStart, type Methods, viewOf } from './adapter-views.ts';

type Gl = WebGL2RenderingContext;

function bytesPerPixel(gl: Gl, format: number, type: number): number {
  const among = (value: number, ...names: number[]): boolean => names.includes(value);
  if (among(type, gl.UNSIGNED_SHORT_5_6_5, gl.UNSIGNED_SHORT_4_4_4_4, gl.UNSIGNED_SHORT_5_5_5_1)) return 2;
  if (among(type, gl.UNSIGNED_INT_2_10_10_10_REV, gl.UNSIGNED_INT_10F_11F_11F_REV, gl.UNSIGNED_INT_5_9_9_9_REV))
    return 4;
  if (type === gl.UNSIGNED_INT_24_8) return 4;
  let size = 4;
  if (among(type, gl.BYTE, gl.UNSIGNED_BYTE)) size = 1;
  else if (among(type, gl.SHORT, gl.UNSIGNED_SHORT, gl.HALF_FLOAT)) size = 2;
  if (among(format, gl.RED, gl.RED_INTEGER, gl.ALPHA, gl.LUMINANCE, gl.DEPTH_COMPONENT)) return size;
  if (among(format, gl.RG, gl.RG_INTEGER, gl.LUMINANCE_ALPHA)) return 2 * size;
  return among(format, gl.RGB, gl.RGB_INTEGER) ? 3 * size : 4 * size;
}

/** The calls that move pixels. The addon trusts the size of most buffers, and crashes on a short one. */
export function pixelMethods({ gl, native, fail }: Adapting): Methods {
  const store = new Map<number, number>([
    [gl.PACK_ALIGNMENT, 4],
    [gl.UNPACK_ALIGNMENT, 4],
  ]);
  const stored = (name: number): number => store.get(name) ?? 0;

  /** Whether `view` holds a block of pixels under the current pixel store; records the error when not. */
  function holds(view: ArrayBufferView, way: 'PACK' | 'UNPACK', size: number[], format: number, type: number): boolean {
    const [width, height, depth] = size;
    const pixel = bytesPerPixel(gl, format, type);
    const alignment = stored(gl[`${way}_ALIGNMENT`]);
    const row = Math.ceil(((stored(gl[`${way}_ROW_LENGTH`]) || width) * pixel) / alignment) * alignment;
    let end = (stored(gl[`${way}_SKIP_ROWS`]) + height - 1) * row + (stored(gl[`${way}_SKIP_PIXELS`]) + width) * pixel;
    if (depth !== undefined) {
      end += (stored(gl.UNPACK_SKIP_IMAGES) + depth - 1) * (stored(gl.UNPACK_IMAGE_HEIGHT) || height) * row;
    }
    const fits = end <= view.byteLength || size.includes(0);
    if (!fits) fail(gl.INVALID_OPERATION);
    return fits;
  }

  /** `sizeAt` and `pixelsAt` are argument positions; the format and type stand just before the pixels. */
  function upload(name: string, sides: 2 | 3, sizeAt: number, pixelsAt: number): Methods {
    return {
      [name]: (...args) => {
        const head = args.slice(0, pixelsAt);
        if (args[pixelsAt] === null) return native[name](...head);
        let view = viewOf(args[pixelsAt], args[pixelsAt + 1]);
        const size = args.slice(sizeAt, sizeAt + sides);
        const [format, type] = head.slice(-2);
        if (!holds(view, 'UNPACK', size, format, type)) return;
        if (sides === 3) view = atBufferStart(view);
        else if (stored(gl.UNPACK_FLIP_Y_WEBGL) || stored(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL)) {
          // The addon's own repacking reads whole padded rows, at up to 16 bytes a pixel.
          const padded = new Uint8Array(Math.max(view.byteLength, (size[0] * 16 + 8) * size[1]));
          padded.set(new Uint8Array(view.buffer, view.byteOffset, view.byteLength));
          view = padded;
        }
        native[name](...head, view);
      },
    };
  }

  return {
    ...upload('texImage2D', 2, 3, 8),
    ...upload('texSubImage2D', 2, 4, 8),
    ...upload('texImage3D', 3, 3, 9),
    ...upload('texSubImage3D', 3, 5, 10),
    pixelStorei: (name, value) => {
      native.pixelStorei(name, value);
      store.set(name, Number(native.getParameter(name)));
    },
    readPixels: (x, y, width, height, format, type, pixels, offset) => {
      const view = viewOf(pixels, offset);
      if (holds(view, 'PACK', [width, height], format, type))
        native.readPixels(x, y, width, height, format, type, view);
    },
  };
}
