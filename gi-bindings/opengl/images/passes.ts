// Draws that move pixels where WebGL has no call for it: into multisampled images, and in and out of depth and stencil.

import * as GL from '../constants.generated.ts';
import { type Device, UPLOAD_UNIT } from '../device.ts';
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
out vec4 color;
void main() {
  ivec2 at = ivec2(floor((gl_FragCoord.xy - placement.xy) / placement.zw));
  vec4 texel = texelFetch(source, clamp(at, ivec2(0), textureSize(source, 0) - 1), 0);
  color = texel;`;

/** Depth and stencil pass through colour as the bytes of GL_UNSIGNED_INT_24_8: stencil in red, depth in the rest. */
const BODIES = {
  color: '',
  depth: 'gl_FragDepth = texel.r;',
  encodeDepth: 'color = vec4((ivec4(round(texel.r * 16777215.0)) >> ivec4(24, 0, 8, 16)) & 255) / 255.0;',
  encodeStencil: 'color = vec4(float(bit) / 255.0, 0.0, 0.0, 0.0);',
  stencil: 'if ((int(round(texel.r * 255.0)) & bit) != bit) discard;',
};

export type PassKind = keyof typeof BODIES;

export interface Pass {
  kind: PassKind;
  source: TextureStorage;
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

  run({ kind, source, target, area, placement = [0, 0, 1, 1], stencilWriteMask = 0xff }: Pass): void {
    const { device } = this;
    const { gl } = device;
    const program = this.programs.get(kind) ?? this.link(kind);
    device.useProgram(program);
    source.bind(UPLOAD_UNIT);
    gl.uniform1i(gl.getUniformLocation(program, 'source'), UPLOAD_UNIT);
    gl.uniform4f(gl.getUniformLocation(program, 'placement'), ...placement);
    device.bindFramebuffer(GL.DRAW_FRAMEBUFFER, target.framebuffer);
    device.set('viewport', area.x, area.y, area.width, area.height);
    this.setState(kind);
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
    const fragment = `${FRAGMENT_PROLOGUE}\n${BODIES[kind]}\n}`;
    const program = linkWebGl(this.device, { vertex: VERTEX_SHADER, fragment });
    this.programs.set(kind, program);
    return program;
  }
}
