// How each internal format of desktop OpenGL is kept in WebGL, which has no luminance targets and no swizzles.

import * as GL from '../constants.generated.ts';
import { series } from '../numbers.ts';
import { ONE, SAME_CHANNELS, type Swizzle, ZERO } from '../pixels/convert-pixels.ts';
import { S3TC_FORMATS } from '../pixels/s3tc.ts';

/** A sized WebGL format, with the layout in which it is uploaded. */
export interface Storage {
  sized: number;
  format: number;
  type: number;
  /** Bits in each colour channel. */
  bits: number;
  pixelSize: number;
}

const RGBA_BYTES: Storage = { sized: GL.RGBA8, format: GL.RGBA, type: GL.UNSIGNED_BYTE, bits: 8, pixelSize: 4 };
const RGB_BYTES: Storage = { ...RGBA_BYTES, sized: GL.RGB8, format: GL.RGB };
const SRGB_BYTES: Storage = { ...RGBA_BYTES, sized: GL.SRGB8_ALPHA8 };
const HALF_FLOATS: Storage = { sized: GL.RGBA16F, format: GL.RGBA, type: GL.FLOAT, bits: 16, pixelSize: 8 };
const FLOATS: Storage = { ...HALF_FLOATS, sized: GL.RGBA32F, bits: 32, pixelSize: 16 };
/** Every depth and stencil image has this one format, so any two can be blitted. */
export const DEPTH_AND_STENCIL: Storage = {
  sized: GL.DEPTH24_STENCIL8,
  format: GL.DEPTH_STENCIL,
  type: GL.UNSIGNED_INT_24_8,
  bits: 0,
  pixelSize: 4,
};

export interface InternalFormat {
  /** As the script named it. */
  name: number;
  base: number;
  storage: Storage;
}

const range = (first: number, last: number): number[] => series(first, last - first + 1);

const FAMILIES: [base: number, storage: Storage, names: number[]][] = [
  [GL.ALPHA, RGBA_BYTES, [GL.ALPHA, GL.COMPRESSED_ALPHA, ...range(GL.ALPHA4, GL.ALPHA16)]],
  [GL.LUMINANCE, RGB_BYTES, [1, GL.LUMINANCE, GL.COMPRESSED_LUMINANCE, ...range(GL.LUMINANCE4, GL.LUMINANCE16)]],
  [
    GL.LUMINANCE_ALPHA,
    RGBA_BYTES,
    [2, GL.LUMINANCE_ALPHA, GL.COMPRESSED_LUMINANCE_ALPHA, ...range(GL.LUMINANCE4_ALPHA4, GL.LUMINANCE16_ALPHA16)],
  ],
  [GL.INTENSITY, RGBA_BYTES, [GL.COMPRESSED_INTENSITY, ...range(GL.INTENSITY, GL.INTENSITY16)]],
  [GL.RED, RGB_BYTES, [GL.RED, GL.R8, GL.R16]],
  [GL.RG, RGB_BYTES, [GL.RG, GL.RG8, GL.RG16]],
  [GL.RGB, RGB_BYTES, [3, GL.RGB, GL.COMPRESSED_RGB, GL.R3_G3_B2, ...range(GL.RGB4, GL.RGB16)]],
  [GL.RGBA, RGBA_BYTES, [4, GL.RGBA, GL.COMPRESSED_RGBA, ...range(GL.RGBA2, GL.RGBA16)]],
  [GL.RGB, RGB_BYTES, S3TC_FORMATS.slice(0, 1)],
  [GL.RGBA, RGBA_BYTES, S3TC_FORMATS.slice(1)],
  [GL.LUMINANCE, SRGB_BYTES, [GL.SLUMINANCE, GL.SLUMINANCE8, GL.COMPRESSED_SLUMINANCE]],
  [GL.LUMINANCE_ALPHA, SRGB_BYTES, [GL.SLUMINANCE_ALPHA, GL.SLUMINANCE8_ALPHA8, GL.COMPRESSED_SLUMINANCE_ALPHA]],
  [GL.RGB, SRGB_BYTES, [GL.SRGB, GL.SRGB8, GL.COMPRESSED_SRGB]],
  [GL.RGBA, SRGB_BYTES, [GL.SRGB_ALPHA, GL.SRGB8_ALPHA8, GL.COMPRESSED_SRGB_ALPHA]],
  [
    GL.DEPTH_COMPONENT,
    DEPTH_AND_STENCIL,
    [GL.DEPTH_COMPONENT, GL.DEPTH_COMPONENT32F, ...range(GL.DEPTH_COMPONENT16, GL.DEPTH_COMPONENT32)],
  ],
  [GL.DEPTH_STENCIL, DEPTH_AND_STENCIL, [GL.DEPTH_STENCIL, GL.DEPTH24_STENCIL8, GL.DEPTH32F_STENCIL8]],
  [GL.STENCIL_INDEX, DEPTH_AND_STENCIL, [GL.STENCIL_INDEX, ...range(GL.STENCIL_INDEX1, GL.STENCIL_INDEX16)]],
];

const FLOAT_FAMILIES: [base: number, half: number, full: number][] = [
  [GL.RGBA, GL.RGBA16F, GL.RGBA32F],
  [GL.RGB, GL.RGB16F, GL.RGB32F],
  [GL.RG, GL.RG16F, GL.RG32F],
  [GL.RED, GL.R16F, GL.R32F],
  [GL.ALPHA, GL.ALPHA16F_ARB, GL.ALPHA32F_ARB],
  [GL.INTENSITY, GL.INTENSITY16F_ARB, GL.INTENSITY32F_ARB],
  [GL.LUMINANCE, GL.LUMINANCE16F_ARB, GL.LUMINANCE32F_ARB],
  [GL.LUMINANCE_ALPHA, GL.LUMINANCE_ALPHA16F_ARB, GL.LUMINANCE_ALPHA32F_ARB],
];

export function internalFormat(name: number): InternalFormat | undefined {
  const family = FAMILIES.find(([, , names]) => names.includes(name));
  if (family) return { name, base: family[0], storage: family[1] };
  const floats = FLOAT_FAMILIES.find(([, half, full]) => name === half || name === full);
  return floats && { name, base: floats[0], storage: name === floats[1] ? HALF_FLOATS : FLOATS };
}

export const RGBA8 = internalFormat(GL.RGBA8) as InternalFormat;
export const DEPTH24_STENCIL8 = internalFormat(GL.DEPTH24_STENCIL8) as InternalFormat;

export function hasDepth({ base }: InternalFormat): boolean {
  return base === GL.DEPTH_COMPONENT || base === GL.DEPTH_STENCIL;
}

export function hasStencil({ base }: InternalFormat): boolean {
  return base === GL.STENCIL_INDEX || base === GL.DEPTH_STENCIL;
}

/** Per base format: how a colour becomes a texel, and how glGetTexImage gives a texel back. */
const SWIZZLES: Record<number, [stored: Swizzle, returned?: Swizzle]> = {
  [GL.ALPHA]: [[ZERO, ZERO, ZERO, 3]],
  [GL.LUMINANCE]: [
    [0, 0, 0, ONE],
    [0, ZERO, ZERO, ONE],
  ],
  [GL.LUMINANCE_ALPHA]: [
    [0, 0, 0, 3],
    [0, ZERO, ZERO, 3],
  ],
  [GL.INTENSITY]: [
    [0, 0, 0, 0],
    [0, ZERO, ZERO, ONE],
  ],
  [GL.RED]: [[0, ZERO, ZERO, ONE]],
  [GL.RG]: [[0, 1, ZERO, ONE]],
  [GL.RGB]: [[0, 1, 2, ONE]],
};

export function storedSwizzle(base: number): Swizzle {
  return SWIZZLES[base]?.[0] ?? SAME_CHANNELS;
}

/** Whether WebGL would keep any colour that is drawn to the format just as OpenGL does. */
export function isStoredAsDrawn({ base, storage }: InternalFormat): boolean {
  return base === storage.format;
}

export function isSrgb({ storage }: InternalFormat): boolean {
  return storage === SRGB_BYTES;
}

export function returnedSwizzle(base: number): Swizzle {
  return SWIZZLES[base]?.[1] ?? storedSwizzle(base);
}

export type Component = 'red' | 'green' | 'blue' | 'alpha' | 'luminance' | 'intensity' | 'depth' | 'stencil';

const HOLDERS: Record<Component, number[]> = {
  red: [GL.RED, GL.RG, GL.RGB, GL.RGBA],
  green: [GL.RG, GL.RGB, GL.RGBA],
  blue: [GL.RGB, GL.RGBA],
  alpha: [GL.ALPHA, GL.LUMINANCE_ALPHA, GL.RGBA],
  luminance: [GL.LUMINANCE, GL.LUMINANCE_ALPHA],
  intensity: [GL.INTENSITY],
  depth: [GL.DEPTH_COMPONENT, GL.DEPTH_STENCIL],
  stencil: [GL.STENCIL_INDEX, GL.DEPTH_STENCIL],
};

export function componentBits(format: InternalFormat | undefined, component: Component): number {
  if (!format || !HOLDERS[component].includes(format.base)) return 0;
  return format.storage.bits || (component === 'depth' ? 24 : 8);
}
