// GL_INVALID_VALUE in a person's words.
import type { Call } from '../calls/call.ts';

/** gl.xml's names for parameters that cannot be negative. */
const COUNTS = /^(n|width|height|depth|count|first|size|stride|range|level|samples|offset|index|bufSize|drawcount)$/;

/** The values that a `pname` takes. */
const RANGES: Record<string, string> = {
  GL_SHININESS: 'from 0 to 128',
  GL_SPOT_EXPONENT: 'from 0 to 128',
  GL_SPOT_CUTOFF: 'from 0 to 90, or 180',
  GL_UNPACK_ALIGNMENT: '1, 2, 4 or 8',
  GL_PACK_ALIGNMENT: '1, 2, 4 or 8',
  GL_RGB_SCALE: '1, 2 or 4',
  GL_ALPHA_SCALE: '1, 2 or 4',
};

function explainBox(call: Call): string | undefined {
  const { name, family } = call;
  for (const [parameter, plane] of family === 'frustum'
    ? [
        ['zNear', 'near'],
        ['zFar', 'far'],
      ]
    : []) {
    if (call.value(parameter) <= 0)
      return `${name} needs a ${plane} plane above 0, and got ${call.argument(parameter)?.shown}.`;
  }
  for (const [index, sides] of ['left and right', 'bottom and top', 'near and far'].entries()) {
    const [one, other] = call.args.slice(2 * index);
    if (one && one.value === other.value) return `${name} needs ${sides} to differ, and got ${one.shown} for both.`;
  }
  return undefined;
}

function explainByFamily(call: Call): string | undefined {
  const { name, family, args } = call;
  const [first, last] = [args[0]?.shown, args.at(-1)?.shown];
  const pname = call.argument('pname')?.shown ?? '';
  if (/^(frustum|ortho|gluOrtho2D)$/.test(family)) return explainBox(call);
  if (family === 'lineWidth' || family === 'pointSize')
    return `${name} needs a ${args[0].name} above 0, and got ${first}.`;
  if (family === 'newList') return `${name} needs a list number above 0, and got ${first}. glGenLists gives one.`;
  if (family === 'clear')
    return `${name} takes GL_COLOR_BUFFER_BIT, GL_DEPTH_BUFFER_BIT and their like, and got ${first}.`;
  if (family === 'uniform')
    return `${name} must give a sampler the number of a texture unit, such as 0, and got ${last}.`;
  if (pname in RANGES) return `${name} needs ${pname} to be ${RANGES[pname]}, and got ${last}.`;
  if (pname && (args.at(-1)?.value ?? 0) < 0) return `${name} needs ${pname} to be 0 or more, and got ${last}.`;
  return undefined;
}

export function explainWrongValue(call: Call): string {
  const { name, family, args } = call;
  const known = explainByFamily(call);
  if (known) return known;
  const negative = args.find((each) => COUNTS.test(each.name) && each.value < 0);
  if (negative) return `${name} needs its ${negative.name} to be 0 or more, and got ${negative.shown}.`;
  if (/Pointer$/.test(family) && call.argument('size')) {
    return `${name} takes the count of numbers in one vertex as its size, and got ${call.argument('size')?.shown}.`;
  }
  if (call.value('border') > 1) return `${name} needs a border of 0 or 1, and got ${call.value('border')}.`;
  if (/SubImage|SubData/.test(family)) return `${call} reaches outside what it writes to or reads.`;
  if (call.argument('internalformat')) return `${call} has an internal format or a size that no texture can have.`;
  return `${call} has a value out of range.`;
}
