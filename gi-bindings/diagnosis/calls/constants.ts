// OpenGL's numbers as the names that a script would write.

import { laterConstants, openGlConstants } from '../../members/opengl/constants.ts';
import * as GL from '../../opengl/constants.generated.ts';

/** Below this, a number has many names, and only its parameter tells which is meant. */
const SMALLEST_UNAMBIGUOUS = 0x100;
const VENDOR =
  /_(ARB|EXT|OES|KHR|NV|AMD|ATI|APPLE|SGI[SX]?|IBM|INTEL|MESA|QCOM|ANGLE|SUNX?|IMG|HP|OML|INGR|3DFX|PGI|WIN|ARM|REND|S3)$/;

let names: Map<number, string> | undefined;

/** Names without a vendor come first, then flags last, then shorter ones. */
function rank(name: string): number {
  return (VENDOR.test(name) ? 1000 : 0) + (/_BIT(_|$)/.test(name) ? 500 : 0) + name.length;
}

export function valueOfConstant(name: string): number | undefined {
  return openGlConstants()[name]?.constant as number | undefined;
}

export function constantName(value: number): string | undefined {
  if (names === undefined) {
    names = new Map();
    for (const [name, { constant }] of Object.entries({ ...laterConstants(), ...openGlConstants() })) {
      const known = names.get(constant as number);
      if (known === undefined || rank(name) < rank(known)) names.set(constant as number, name);
    }
  }
  return value >= SMALLEST_UNAMBIGUOUS && value <= 0x1ffff ? names.get(value) : undefined;
}

const BUFFER_BITS = ['COLOR', 'DEPTH', 'STENCIL', 'ACCUM'].map((buffer) => `GL_${buffer}_BUFFER_BIT`);

/** The argument of glClear, when it is made of nothing but buffer bits. */
export function bufferBitNames(mask: number): string | undefined {
  const all = GL.COLOR_BUFFER_BIT | GL.DEPTH_BUFFER_BIT | GL.STENCIL_BUFFER_BIT | GL.ACCUM_BUFFER_BIT;
  if (mask === 0 || mask & ~all) return undefined;
  return BUFFER_BITS.filter((name) => mask & (valueOfConstant(name) as number)).join(' or ');
}
