// Draws that move pixels where WebGL has no call for it: into multisampled images, and in and out of depth and stencil,
// and through the accumulation buffer.

import * as GL from '../constants.generated.ts';
import { DESTINATION_UNIT, type Device, UPLOAD_UNIT } from '../device.ts';
import { linkWebGl } from '../pipeline/link.ts';
import type { Rect } from './rect.ts';
import type { RenderTarget } from './render-target.ts';
import type { TextureStorage } from './texture-storage.ts';

const VERTEX_SHADER = `#version 300 es
void main() { gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0); }`;

const FRAGMENT_PROLOGUE = `#version 300 es
precision highp float;
precision highp int;
uniform highp sampler2D source;
uniform vec4 placement;
uniform int bit;
uniform highp isampler2D sums;
uniform vec4 terms, addend;
ivec2 place() { return ivec2(floor((gl_FragCoord.xy - placement.xy) / placement.zw)); }
vec4 texel() { return texelFetch(source, clamp(place(), ivec2(0), textureSize(source, 0) - 1), 0); }
vec4 sum() { return intBitsToFloat(texelFetch(sums, place(), 0)); }`;

/** Depth and stencil pass through colour as the bytes of GL_UNSIGNED_INT_24_8: stencil in red, depth in the rest. */
const BODIES = {
  swizzle: `vec4 t = texel(); float choices[6] = float[6](t.r, t.g, t.b, t.a, 0.0, 1.0); ivec4 i = ivec4(terms);
    color = vec4(choices[i.r], choices[i.g], choices[i.b], choices[i.a]);`,
  depth: 'gl_FragDepth = texel().r;',
  encodeDepth: 'color = vec4((ivec4(round(texel().r * 16777215.0)) >> ivec4(24, 0, 8, 16)) & 255) / 255.0;',
  encodeStencil: 'color = vec4(float(bit) / 255.0, 0.0, 0.0, 0.0);',
  stencil: 'if ((int(round(texel().r * 255.0)) & bit) != bit) discard;',
  accumulate: 'color = floatBitsToInt(terms.x * sum() + terms.y * texel() + addend);',
  returnSums: 'color = terms.x * sum();',
};

export type PassKind = keyof typeof BODIES;

export interface Pass {
  kind: PassKind;
  source?: TextureStorage;
  /** The accumulation buffer: floats, kept as the bits of integers. */
  sums?: TextureStorage;
  /** Four numbers each, for the kinds that name them. */
  terms?: readonly number[];
  addend?: readonly number[];
  colorMask?: readonly boolean[];
  target: RenderTarget;
  /** The pixels to write. */
  area: Rect;
  /** Where the source's corner lies, and how many pixels each texel covers across and up. */
  placement?: [x: number, y: number, zoomX: number, zoomY: number];
  stencilWriteMask?: number;
}

const STENCIL_BITS = [1, 2, 4, 8, 16, 32, 64, 128];
const SWITCHED_OFF = [
  GL.SCISSOR_TEST,
  GL.CULL_FACE,
  GL.POLYGON_OFFSET_FILL,
  GL.SAMPLE_COVERAGE,
  GL.SAMPLE_ALPHA_TO_COVERAGE,
];

export class Passes {
  private readonly device: Device;
  private readonly programs = new Map<PassKind, WebGLProgram>();

  constructor(device: Device) {
    this.device = device;
  }

  run(pass: Pass): void {
    const {
      kind,
      source,
      sums,
      target,
      area,
      placement = [0, 0, 1, 1],
      terms,
      addend,
      colorMask,
      stencilWriteMask = 0xff,
    } = pass;
    const { device } = this;
    const { gl } = device;
    const program = this.programs.get(kind) ?? this.link(kind);
    device.useProgram(program);
    // Exposing a level binds its texture, so it comes before the sources.
    target.bind(GL.DRAW_FRAMEBUFFER);
    for (const [name, unit, texture] of [
      ['source', UPLOAD_UNIT, source],
      ['sums', DESTINATION_UNIT, sums],
    ] as const) {
      device.bindTexture(unit, GL.TEXTURE_2D, texture?.handle ?? null);
      gl.uniform1i(gl.getUniformLocation(program, name), unit);
    }
    for (const [name, values] of Object.entries({ placement, terms, addend })) {
      if (values) gl.uniform4f(gl.getUniformLocation(program, name), values[0], values[1], values[2], values[3]);
    }
    device.set('viewport', area.x, area.y, area.width, area.height);
    this.setState(kind);
    if (colorMask) device.set('colorMask', colorMask[0], colorMask[1], colorMask[2], colorMask[3]);
    const draw = (bit: number): void => {
      gl.uniform1i(gl.getUniformLocation(program, 'bit'), bit);
      gl.drawArrays(GL.TRIANGLES, 0, 3);
      device.queue.add(area.width * area.height);
      device.allowance.work((area.width * area.height) >> 4);
    };
    if (kind === 'encodeStencil') {
      for (const bit of STENCIL_BITS) {
        device.set('stencilFuncSeparate', GL.FRONT_AND_BACK, GL.EQUAL, bit, bit);
        draw(bit);
      }
    } else if (kind === 'stencil') {
      // Bit 0 passes everywhere, and writes the zeros that the others start from.
      for (const bit of [0, ...STENCIL_BITS]) {
        device.set('stencilFuncSeparate', GL.FRONT_AND_BACK, GL.ALWAYS, bit, 0xff);
        device.set('stencilMask', (bit || 0xff) & stencilWriteMask);
        draw(bit);
      }
    } else {
      draw(0);
    }
  }

  private setState(kind: PassKind): void {
    const { device } = this;
    const writesColor = kind !== 'depth' && kind !== 'stencil';
    for (const capability of SWITCHED_OFF) device.setEnabled(capability, false);
    device.enableArrays(0);
    device.set('colorMask', writesColor, writesColor, writesColor, writesColor);
    device.setEnabled(GL.DEPTH_TEST, kind === 'depth');
    device.set('depthFunc', GL.ALWAYS);
    device.set('depthMask', true);
    device.setEnabled(GL.BLEND, kind === 'encodeStencil');
    device.set('blendFuncSeparate', GL.ONE, GL.ONE, GL.ONE, GL.ONE);
    device.set('blendEquationSeparate', GL.FUNC_ADD, GL.FUNC_ADD);
    device.setEnabled(GL.STENCIL_TEST, kind === 'stencil' || kind === 'encodeStencil');
    device.set('stencilOpSeparate', GL.FRONT_AND_BACK, GL.KEEP, GL.KEEP, kind === 'stencil' ? GL.REPLACE : GL.KEEP);
  }

  private link(kind: PassKind): WebGLProgram {
    const output = `out ${kind === 'accumulate' ? 'ivec4' : 'vec4'} color;`;
    const fragment = `${FRAGMENT_PROLOGUE}\n${output}\nvoid main() { ${BODIES[kind]} }`;
    const program = linkWebGl(this.device, { vertex: VERTEX_SHADER, fragment });
    this.programs.set(kind, program);
    return program;
  }
}
