import { describe, expect, it } from 'vitest';
import * as gl from '../commands.ts';
import * as GL from '../constants.generated.ts';
import { fill, pixel, testContext } from '../test-support/test-context.ts';

describe('selection', () => {
  function select(c, size, draw) {
    let records = [];
    gl.selectBuffer(c, size, (words) => {
      records = [...words];
    });
    gl.renderMode(c, GL.SELECT);
    gl.pushName(c, 0);
    draw();
    return [gl.renderMode(c, GL.RENDER), records];
  }

  it('reports what reaches the view, with clipped depths, and draws nothing', async () => {
    const c = await testContext();
    const result = select(c, 20, () => {
      gl.loadName(c, 7);
      gl.rect(c, -5, -5, 5, 5);
      gl.loadName(c, 8);
      gl.rect(c, 2, 2, 3, 3);
      gl.pushName(c, 9);
      gl.begin(c, GL.LINES);
      gl.vertex(c, 0, 0, -3, 1);
      gl.vertex(c, 0, 0, 0.5, 1);
      gl.end(c);
    });
    expect(result).toEqual([2, [1, 2 ** 31, 2 ** 31, 7, 2, 0, 0xbfffffff, 8, 9]]);
    expect(pixel(c)).toEqual([0, 0, 0]);
  });

  it('leaves out what is culled or clipped by a plane', async () => {
    const c = await testContext();
    gl.enable(c, GL.CULL_FACE);
    gl.enable(c, GL.CLIP_PLANE0);
    gl.clipPlane(c, GL.CLIP_PLANE0, [1, 0, 0, 0]);
    const hits = (...corners) => select(c, 4, () => gl.rect(c, ...corners))[0];
    expect([hits(0.1, 0, 1, 1), hits(1, 0, 0.1, 1), hits(-1, 0, -0.1, 1)]).toEqual([1, 0, 0]);
  });

  it('says when the buffer overflows', async () => {
    const c = await testContext();
    expect(select(c, 2, () => fill(c, 1, 1, 1))).toEqual([-1, [1, 2 ** 31]]);
  });
});

describe('occlusion queries', () => {
  it.each([0, 4])('counts the samples that pass, with %i samples a pixel', async (samples) => {
    const c = await testContext();
    c.framebuffers.window.setSamples(samples);
    gl.clear(c, GL.DEPTH_BUFFER_BIT);
    gl.enable(c, GL.DEPTH_TEST);
    gl.rect(c, -1, -1, 0, 1);
    gl.beginQuery(c, GL.SAMPLES_PASSED, 1);
    gl.color(c, 1, 0, 0, 1);
    gl.rect(c, -1, -1, 1, 0);
    gl.depthFunc(c, GL.LEQUAL);
    gl.rect(c, 0, -1, 1, 0);
    gl.endQuery(c, GL.SAMPLES_PASSED);
    expect(gl.getQueryObject(c, 1, GL.QUERY_RESULT)).toEqual([2 * 32 * 32 * Math.max(samples, 1)]);
    expect([pixel(c, 10, 10), pixel(c, 50, 10)]).toEqual([
      [255, 255, 255],
      [255, 0, 0],
    ]);
  });
});

describe('the error flag', () => {
  const inBlock = (command) => (c) => {
    gl.begin(c, GL.POINTS);
    command(c);
    gl.end(c);
  };

  it.each([
    ['an unknown capability', GL.INVALID_ENUM, (c) => gl.enable(c, 1)],
    ['an unknown primitive', GL.INVALID_ENUM, (c) => gl.begin(c, 10)],
    ['a ninth light', GL.INVALID_ENUM, (c) => gl.light(c, GL.LIGHT0 + 8, GL.AMBIENT, [0, 0, 0, 0])],
    ['a sphere map for R', GL.INVALID_ENUM, (c) => gl.texGen(c, GL.R, GL.TEXTURE_GEN_MODE, [GL.SPHERE_MAP])],
    ['a spot cutoff of 100', GL.INVALID_VALUE, (c) => gl.light(c, GL.LIGHT0, GL.SPOT_CUTOFF, [100])],
    ['a near plane at 0', GL.INVALID_VALUE, (c) => gl.frustum(c, -1, 1, -1, 1, 0, 1)],
    ['a line of no width', GL.INVALID_VALUE, (c) => gl.lineWidth(c, 0)],
    ['End without Begin', GL.INVALID_OPERATION, gl.end],
    ['a matrix inside a block', GL.INVALID_OPERATION, inBlock(gl.loadIdentity)],
    ['a material inside a block', GL.NO_ERROR, inBlock((c) => gl.material(c, GL.FRONT, GL.SHININESS, [5]))],
    ['EndList without NewList', GL.INVALID_OPERATION, gl.endList],
    ['popping the last matrix', GL.STACK_UNDERFLOW, gl.popMatrix],
    ['a seventeenth PushAttrib', GL.STACK_OVERFLOW, (c) => Array.from({ length: 17 }, () => gl.pushAttrib(c, 1))],
  ])('is right after %s', async (_, error, call) => {
    const c = await testContext();
    call(c);
    expect([gl.getError(c), gl.getError(c)]).toEqual([error, GL.NO_ERROR]);
  });

  it('gives way to a refusal where a driver would read past a vector, or we cannot follow', async () => {
    const c = await testContext();
    expect(() => gl.fog(c, GL.FOG_COLOR, [1, 1, 1])).toThrow('This call reads 4 values, but was given 3.');
    expect(() => gl.enable(c, GL.HISTOGRAM)).toThrow('GL_HISTOGRAM is not supported');
  });
});

describe('reading state back', () => {
  it('gives positions and planes in eye space', async () => {
    const c = await testContext();
    gl.translate(c, 1, 2, 3);
    gl.light(c, GL.LIGHT0, GL.POSITION, [0, 0, 0, 1]);
    gl.clipPlane(c, GL.CLIP_PLANE1, [1, 0, 0, 0]);
    expect(gl.getLight(c, GL.LIGHT0, GL.POSITION)).toEqual([1, 2, 3, 1]);
    expect(gl.getClipPlane(c, GL.CLIP_PLANE1)).toEqual([1, 0, 0, -1]);
  });

  it('leaves a material with the last colour that it followed', async () => {
    const c = await testContext();
    gl.enable(c, GL.COLOR_MATERIAL);
    gl.color(c, 0.5, 0, 0, 1);
    gl.disable(c, GL.COLOR_MATERIAL);
    gl.color(c, 0, 1, 0, 1);
    expect(gl.getMaterial(c, GL.BACK, GL.DIFFUSE)).toEqual([0.5, 0, 0, 1]);
  });

  it('restores only the groups that were pushed', async () => {
    const c = await testContext();
    gl.pushAttrib(c, GL.TEXTURE_BIT);
    gl.activeTexture(c, GL.TEXTURE2);
    gl.texEnv(c, GL.TEXTURE_ENV, GL.SRC1_ALPHA, [GL.CONSTANT]);
    gl.enable(c, GL.TEXTURE_2D);
    gl.enable(c, GL.FOG);
    gl.popAttrib(c);
    expect(c.state.texture.activeUnit).toBe(0);
    gl.activeTexture(c, GL.TEXTURE2);
    expect(gl.getTexEnv(c, GL.TEXTURE_ENV, GL.SRC1_ALPHA)).toEqual([GL.PREVIOUS]);
    expect([gl.isEnabled(c, GL.TEXTURE_2D), gl.isEnabled(c, GL.FOG)]).toEqual([false, true]);
  });
});
