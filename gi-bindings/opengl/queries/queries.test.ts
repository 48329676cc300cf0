import { expect, it } from 'vitest';
import * as gl from '../commands.ts';
import * as images from '../commands.ts';
import * as GL from '../constants.generated.ts';
import { testContext } from '../test-support/test-context.ts';
import { get, getString } from './commands.ts';

const CONSTANTS = { ...GL };

it.each([
  ['STENCIL_BACK_REF', [7], (c) => gl.stencilFuncSeparate(c, GL.BACK, GL.LESS, 7, 3)],
  ['STENCIL_REF', [0], (c) => gl.stencilFuncSeparate(c, GL.BACK, GL.LESS, 7, 3)],
  ['STENCIL_PASS_DEPTH_FAIL', [GL.INCR], (c) => gl.stencilOp(c, GL.ZERO, GL.INCR, GL.DECR)],
  ['BLEND_DST_ALPHA', [GL.DST_ALPHA], (c) => gl.blendFuncSeparate(c, GL.ONE, GL.ONE, GL.ONE, GL.DST_ALPHA)],
  ['COLOR_WRITEMASK', [1, 0, 1, 0], (c) => gl.colorMask(c, true, false, true, false)],
  ['LIGHT3', [1], (c) => gl.enable(c, GL.LIGHT3)],
  ['FOG_HINT', [GL.NICEST], (c) => gl.hint(c, GL.FOG_HINT, GL.NICEST)],
  ['MODELVIEW_STACK_DEPTH', [2], (c) => gl.pushMatrix(c)],
  ['TRANSPOSE_MODELVIEW_MATRIX', [1, 0, 0, 2, 0, 1, 0, 3, 0, 0, 1, 4, 0, 0, 0, 1], (c) => gl.translate(c, 2, 3, 4)],
  ['MAP2_GRID_DOMAIN', [2, 3, 5, 6], (c) => gl.mapGrid2(c, 1, 2, 3, 4, 5, 6)],
  ['COLOR_ARRAY_STRIDE', [12], (c) => gl.colorPointer(c, 3, GL.SHORT, 12, 0)],
  ['COLOR_ARRAY_SIZE', [3], (c) => gl.colorPointer(c, 3, GL.SHORT, 12, 0)],
  ['PIXEL_PACK_BUFFER_BINDING', [4], (c) => gl.bindBuffer(c, GL.PIXEL_PACK_BUFFER, 4)],
  ['TEXTURE_BINDING_3D', [9], (c) => images.bindTexture(c, GL.TEXTURE_3D, 9)],
  ['UNPACK_ROW_LENGTH', [5], (c) => images.pixelStore(c, GL.UNPACK_ROW_LENGTH, 5)],
  ['PIXEL_MAP_G_TO_G_SIZE', [3], (c) => images.pixelMap(c, GL.PIXEL_MAP_G_TO_G, 3, [0, 1, 0])],
  ['SAMPLES', [4], (c) => c.framebuffers.window.setSamples(4)],
])('gives GL_%s as %j', async (name, expected, change) => {
  const context = await testContext();
  change(context);
  expect(get(context, CONSTANTS[name])).toEqual(expected);
});

it('sets an error for an unknown name, and inside Begin/End', async () => {
  const context = await testContext();
  expect([get(context, GL.QUADS), gl.getError(context)]).toEqual([undefined, GL.INVALID_ENUM]);
  gl.begin(context, GL.POINTS);
  expect(getString(context, GL.VERSION)).toBeUndefined();
  gl.end(context);
  expect(gl.getError(context)).toBe(GL.INVALID_OPERATION);
});

it('calls itself OpenGL 2.1, with its extensions', async () => {
  const context = await testContext();
  expect(getString(context, GL.VERSION)).toMatch(/^2\.1 /);
  expect(getString(context, GL.EXTENSIONS).split(' ')).toContain('GL_ARB_multitexture');
});
