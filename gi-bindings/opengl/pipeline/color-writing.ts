// How a fragment's colour enters its target, where WebGL cannot do it: logic operations, some blending, and the
// formats that it stores in another form.

import * as GL from '../constants.generated.ts';
import type { FramebufferContext } from '../framebuffers/framebuffers.ts';
import { ImageCapabilities } from '../images/capabilities.ts';
import type { InternalFormat } from '../images/internal-formats.ts';
import { isSrgb, storedSwizzle } from '../images/internal-formats.ts';
import { lines } from './shader-text.ts';

/** Blending that the fragment shader does. */
export interface ShaderBlend {
  factors: readonly number[];
  equations: readonly number[];
}

const isConstantColor = (factor: number): boolean =>
  factor === GL.CONSTANT_COLOR || factor === GL.ONE_MINUS_CONSTANT_COLOR;
const isConstantAlpha = (factor: number): boolean =>
  factor === GL.CONSTANT_ALPHA || factor === GL.ONE_MINUS_CONSTANT_ALPHA;

/** Set when blending is on and WebGL would refuse it or get it wrong. */
export function shaderBlend({ enabled, state, device, framebuffers }: FramebufferContext): ShaderBlend | undefined {
  if (!enabled.has(GL.BLEND) || enabled.has(GL.COLOR_LOGIC_OP)) return undefined;
  const { blendFactors: factors, blendEquations: equations } = state.colorBuffer;
  const source = factors[0];
  const destination = factors[1];
  let isNeeded =
    (isConstantColor(source) && isConstantAlpha(destination)) ||
    (isConstantAlpha(source) && isConstantColor(destination));
  const targets =
    framebuffers.draw !== framebuffers.window && framebuffers.draw.target('draw') && framebuffers.draw.drawTargets;
  // An intensity is stored in alpha too, so the source's own alpha could not reach WebGL's blending.
  if (targets)
    for (const { colorFormat: format } of targets) {
      if (format) isNeeded ||= format.base === GL.INTENSITY || !device.part(ImageCapabilities).canBlend(format.storage);
    }
  return isNeeded ? { factors, equations } : undefined;
}

/** From its lowest bit, an operation's number says what it gives for these. */
const LOGIC_TERMS = ['s & d', 's & ~d', '~s & d', '~s & ~d'];
const SOURCE_ONLY: Record<number, string | undefined> = {
  [GL.CLEAR]: 'ivec4(0)',
  [GL.COPY]: 's',
  [GL.COPY_INVERTED]: '~s',
  [GL.SET]: 'ivec4(255)',
};

export function readsDestination(logicOp: number | undefined, blend: ShaderBlend | undefined): boolean {
  return blend !== undefined || (logicOp !== undefined && !SOURCE_ONLY[logicOp]);
}

const DESTINATION = 'texelFetch(sf_Destination, ivec2(gl_FragCoord.xy), 0)';

function logicSource(operation: number): string {
  const terms = LOGIC_TERMS.filter((_, bit) => (operation >> bit) & 1).join(' | ');
  return lines(
    'ivec4 s = ivec4(round(255.0 * clamp(sf_FragColor, 0.0, 1.0)));',
    !SOURCE_ONLY[operation] && `ivec4 d = ivec4(round(255.0 * ${DESTINATION}));`,
    `sf_FragColor = vec4((${SOURCE_ONLY[operation] ?? terms}) & 255) / 255.0;`,
  );
}

/** Each is followed, among the constants, by one minus itself. */
const FACTORS: Record<number, string | undefined> = {
  [GL.ZERO]: 'vec4(0.0)',
  [GL.SRC_COLOR]: 's',
  [GL.SRC_ALPHA]: 's.aaaa',
  [GL.DST_ALPHA]: 'd.aaaa',
  [GL.DST_COLOR]: 'd',
  [GL.SRC_ALPHA_SATURATE]: 'vec4(vec3(min(s.a, 1.0 - d.a)), 1.0)',
  [GL.CONSTANT_COLOR]: 'sf_BlendColor',
  [GL.CONSTANT_ALPHA]: 'sf_BlendColor.aaaa',
};

function blended(equation: number, ...factors: number[]): string {
  if (equation === GL.MIN || equation === GL.MAX) return `${equation === GL.MIN ? 'min' : 'max'}(s, d)`;
  const [source, destination] = factors.map((factor) => FACTORS[factor] ?? `(1.0 - ${FACTORS[factor - 1]})`);
  const [sourceSign, destinationSign] = [GL.FUNC_REVERSE_SUBTRACT, GL.FUNC_SUBTRACT].map((negating) =>
    equation === negating ? '-' : '+',
  );
  return `(${sourceSign} s * ${source} ${destinationSign} d * ${destination})`;
}

function blendSource({ factors, equations }: ShaderBlend, encoding: number): string {
  return `vec4 s = ${encoding & FLOAT ? 'sf_FragColor' : 'clamp(sf_FragColor, 0.0, 1.0)'}, d = ${DESTINATION};
    ${encoding & INTENSITY ? 'd.a = 1.0;' : ''}
    sf_FragColor = vec4(${blended(equations[0], factors[0], factors[1])}.rgb, ${blended(equations[1], factors[2], factors[3])}.a);`;
}

// What a target's format asks of the shader, as bits.
const GREY = 1;
const INTENSITY = 2;
const SRGB = 4;
const FLOAT = 8;

export function encodingOf(format: InternalFormat | undefined): number {
  if (!format) return 0;
  const { base, storage } = format;
  const grey = base === GL.LUMINANCE || base === GL.LUMINANCE_ALPHA ? GREY : 0;
  return (
    grey |
    (base === GL.INTENSITY ? INTENSITY : 0) |
    (isSrgb(format) ? SRGB : 0) |
    (storage.type === GL.FLOAT ? FLOAT : 0)
  );
}

/** OpenGL 2.1 writes to an sRGB image as it is, and WebGL encodes; so it is given the decoded colour. */
const DECODE_SRGB = `vec3 coded = clamp(sf_FragColor.rgb, 0.0, 1.0);
  sf_FragColor.rgb = mix(pow((coded + 0.055) / 1.055, vec3(2.4)), coded / 12.92, lessThanEqual(coded, vec3(0.04045)));`;

function decodeSrgb(value: number): number {
  return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
}

/** GLSL that turns `sf_FragColor` into what WebGL must be given. */
export function writingSource(logicOp: number | undefined, blend: ShaderBlend | undefined, encoding: number): string {
  return lines(
    logicOp !== undefined && !(encoding & FLOAT) && logicSource(logicOp),
    blend && blendSource(blend, encoding),
    (encoding & GREY) !== 0 && 'sf_FragColor = sf_FragColor.rrra;',
    (encoding & INTENSITY) !== 0 && 'sf_FragColor = sf_FragColor.rrrr;',
    (encoding & SRGB) !== 0 && DECODE_SRGB,
  );
}

/** What WebGL must be cleared to. */
export function storedColor(format: InternalFormat | undefined, color: readonly number[]): readonly number[] {
  if (!format || encodingOf(format) === 0) return color;
  const stored = storedSwizzle(format.base).map((choice) => [...color, 0, 1][choice]);
  return isSrgb(format) ? stored.map((value, channel) => (channel < 3 ? decodeSrgb(value) : value)) : stored;
}
