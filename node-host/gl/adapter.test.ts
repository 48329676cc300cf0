import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { closeContext, liveObjects, openContext } from './contexts.ts';

let gl: WebGL2RenderingContext;

beforeEach(async () => {
  gl = await openContext();
  const target = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, target);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, 2, 2, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
  gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, target, 0);
  gl.bindTexture(gl.TEXTURE_2D, null);
  gl.viewport(0, 0, 2, 2);
});

afterEach(() => {
  expect(gl.getError()).toBe(gl.NO_ERROR);
  closeContext(gl);
});

function pixel() {
  const bytes = new Uint8Array(4);
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
  return [...bytes];
}

const CORNERS = 'vec4(float(gl_VertexID & 1) * 4. - 1., float(gl_VertexID & 2) * 2. - 1., 0, 1)';

/** Uses a program that fills the target with `bytes`, and gives a finder of its uniforms. */
function fillWith(declarations, bytes, vertex = `void main() { gl_Position = ${CORNERS}; }`) {
  const program = gl.createProgram();
  const fragment = `precision highp float; ${declarations} out vec4 c; void main() { c = vec4(${bytes}) / 255.; }`;
  for (const [type, source] of [
    [gl.VERTEX_SHADER, vertex],
    [gl.FRAGMENT_SHADER, fragment],
  ]) {
    const shader = gl.createShader(type);
    gl.shaderSource(shader, `#version 300 es\n${source}`);
    gl.compileShader(shader);
    expect(gl.getShaderInfoLog(shader)).toBe('');
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  expect(gl.getProgramParameter(program, gl.LINK_STATUS)).toBe(true);
  gl.useProgram(program);
  return (name) => gl.getUniformLocation(program, name);
}

function drawn() {
  gl.drawArrays(gl.TRIANGLES, 0, 3);
  return pixel();
}

function bindNew(target) {
  gl.bindTexture(target, gl.createTexture());
  gl.texParameteri(target, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
  gl.texParameteri(target, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
}

describe('short buffers and plain arrays', () => {
  it('refuses a short buffer in readPixels, counting the pixel store', () => {
    gl.readPixels(0, 0, 4000, 4000, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    expect(gl.getError()).toBe(gl.INVALID_OPERATION);
    gl.pixelStorei(gl.PACK_SKIP_ROWS, 1_000_000);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    expect(gl.getError()).toBe(gl.INVALID_OPERATION);
  });

  it('refuses a short buffer in texImage3D and in a flipped texImage2D', () => {
    bindNew(gl.TEXTURE_3D);
    gl.texImage3D(gl.TEXTURE_3D, 0, gl.RGBA8, 256, 256, 64, 0, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    expect(gl.getError()).toBe(gl.INVALID_OPERATION);
    bindNew(gl.TEXTURE_2D);
    gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, 2048, 2048, 0, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    expect(gl.getError()).toBe(gl.INVALID_OPERATION);
  });

  it('flips rows whose last is not padded', () => {
    bindNew(gl.TEXTURE_2D);
    gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGB8, 1, 2, 0, gl.RGB, gl.UNSIGNED_BYTE, Uint8Array.of(1, 2, 3, 0, 4, 5, 6));
    fillWith('uniform sampler2D s;', 'texelFetch(s, ivec2(0), 0) * 255.');
    expect(drawn()).toEqual([4, 5, 6, 255]);
  });

  it('takes plain arrays in clearBufferfv and matrices', () => {
    gl.clearBufferfv(gl.COLOR, 0, [9, 0, 1, 0, 1], 1);
    expect(pixel()).toEqual([0, 255, 0, 255]);
    const find = fillWith('uniform mat2x3 m; uniform mat2 s;', 'm[1], s[1].y');
    gl.uniformMatrix2x3fv(find('m'), false, [1, 2, 3, 4, 5, 6]);
    gl.uniformMatrix2fv(find('s'), false, [1, 2, 3, 7]);
    expect(drawn()).toEqual([4, 5, 6, 7]);
  });
});

describe('offsets', () => {
  it('reads into an offset', () => {
    gl.clearBufferfv(gl.COLOR, 0, [1, 0, 0, 1]);
    const bytes = new Uint8Array(6);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, bytes, 2);
    expect([...bytes]).toEqual([0, 0, 255, 0, 0, 255]);
  });

  it('uploads 3D textures from null, an offset and a subarray', () => {
    bindNew(gl.TEXTURE_3D);
    fillWith('uniform highp sampler3D s;', 'texelFetch(s, ivec3(0), 0) * 255.');
    const bytes = Uint8Array.of(1, 2, 3, 4, 5, 6, 7, 8);
    gl.texImage3D(gl.TEXTURE_3D, 0, gl.RGBA8, 1, 1, 1, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
    gl.texSubImage3D(gl.TEXTURE_3D, 0, 0, 0, 0, 1, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, bytes, 2);
    expect(drawn()).toEqual([3, 4, 5, 6]);
    gl.texSubImage3D(gl.TEXTURE_3D, 0, 0, 0, 0, 1, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, bytes.subarray(4));
    expect(drawn()).toEqual([5, 6, 7, 8]);
  });

  it('fills buffers from an offset, and reads INT attributes', () => {
    const vertex = `layout(location = 0) in vec4 a; flat out vec4 v; void main() { v = a; gl_Position = ${CORNERS}; }`;
    fillWith('flat in vec4 v;', 'v', vertex);
    const values = Int32Array.from({ length: 20 }, (_, index) => index);
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ARRAY_BUFFER, values, gl.STATIC_DRAW, 2, 12);
    gl.bufferSubData(gl.ARRAY_BUFFER, 44, values, 19, 1);
    expect(gl.getBufferParameter(gl.ARRAY_BUFFER, gl.BUFFER_SIZE)).toBe(48);
    gl.vertexAttribPointer(0, 4, gl.INT, false, 0, 0);
    gl.enableVertexAttribArray(0);
    expect(drawn()).toEqual([10, 11, 12, 19]);
    gl.disableVertexAttribArray(0);
    gl.vertexAttrib4fv(0, [4, 3, 2, 1]);
    expect(drawn()).toEqual([4, 3, 2, 1]);
  });
});

describe('uniforms', () => {
  it('writes uint and non-square uniforms where asked, and a null location nowhere', () => {
    const find = fillWith('uniform float a; uniform uvec2 u; uniform mat3x2 m;', 'a, u, m[2].y');
    gl.uniform1f(find('a'), 1);
    gl.uniform2uiv(find('u'), [9, 2, 3], 1);
    gl.uniformMatrix3x2fv(find('m'), false, Float32Array.of(9, 0, 0, 0, 0, 0, 4).subarray(1));
    expect(find('absent')).toBeNull();
    gl.uniform1f(null, 99);
    gl.uniformMatrix4fv(null, false, new Float32Array(16));
    expect(drawn()).toEqual([1, 2, 3, 4]);
  });

  it('finds an array by its bare name and writes several elements from any one', () => {
    const find = fillWith('uniform float v[4];', 'v[0], v[1], v[2], v[3]');
    gl.uniform1fv(find('v'), [1, 2, 3, 4]);
    gl.uniform1fv(find('v[2]'), [7, 8, 9]);
    expect(drawn()).toEqual([1, 2, 7, 8]);
  });

  it('transposes', () => {
    const find = fillWith('uniform mat2 m;', 'm');
    gl.uniformMatrix2fv(find('m'), true, [1, 2, 3, 4]);
    expect(drawn()).toEqual([1, 3, 2, 4]);
  });
});

describe('the rest of WebGL 2', () => {
  it('uploads a Uint32Array', () => {
    bindNew(gl.TEXTURE_2D);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.R32UI, 1, 1, 0, gl.RED_INTEGER, gl.UNSIGNED_INT, Uint32Array.of(42));
    fillWith('uniform highp usampler2D s;', 'texelFetch(s, ivec2(0), 0).rrrr');
    expect(drawn()).toEqual([42, 42, 42, 42]);
  });

  it('blends with MAX', () => {
    gl.clearBufferfv(gl.COLOR, 0, [1, 0, 0, 0]);
    gl.enable(gl.BLEND);
    gl.blendEquation(gl.MAX);
    fillWith('', '1, 2, 3, 4');
    expect(drawn()).toEqual([255, 2, 3, 4]);
  });

  it('sets the level-of-detail range', () => {
    bindNew(gl.TEXTURE_2D);
    gl.texParameterf(gl.TEXTURE_2D, gl.TEXTURE_MAX_LOD, 3);
    expect(gl.getTexParameter(gl.TEXTURE_2D, gl.TEXTURE_MAX_LOD)).toBe(3);
  });

  it('accepts comments and line continuations', () => {
    fillWith('/* "$" */ \n#define A 1, \\\n 2\n', 'A, A');
    expect(drawn()).toEqual([1, 2, 1, 2]);
  });

  it('answers a query', () => {
    const query = gl.createQuery();
    fillWith('', '0');
    gl.beginQuery(gl.ANY_SAMPLES_PASSED, query);
    drawn();
    gl.endQuery(gl.ANY_SAMPLES_PASSED);
    expect(gl.getQueryParameter(query, gl.QUERY_RESULT)).toBe(1);
  });

  it('refuses by name what the addon cannot do', () => {
    gl.drawBuffers([gl.COLOR_ATTACHMENT0]);
    expect(() => gl.drawBuffers([gl.COLOR_ATTACHMENT0, gl.COLOR_ATTACHMENT1])).toThrow(/several render targets/);
    expect(() => gl.readBuffer(gl.COLOR_ATTACHMENT1)).toThrow(/several render targets/);
    expect(() => gl.getBufferSubData(gl.ARRAY_BUFFER, 0, new Uint8Array(1))).toThrow(/getBufferSubData/);
  });

  it('gives only the extensions that it lists', () => {
    expect(gl.getExtension('WEBGL_lose_context')).toBeNull();
    expect(gl.getExtension('ext_color_buffer_float')).toBe(gl.getExtension('EXT_color_buffer_float'));
    expect(gl.getSupportedExtensions().join()).not.toMatch(/STACKGL/);
  });

  it('tells a deleted object from a new one with its number', () => {
    const before = liveObjects(gl);
    const old = gl.createTexture();
    gl.deleteTexture(old);
    const fresh = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, fresh);
    gl.deleteTexture(old);
    gl.bindTexture(gl.TEXTURE_2D, old);
    expect(gl.getError()).toBe(gl.INVALID_OPERATION);
    expect(gl.getParameter(gl.TEXTURE_BINDING_2D)).toBe(fresh);
    expect([gl.isTexture(old), gl.isTexture(fresh), liveObjects(gl)]).toEqual([false, true, before + 1]);
  });
});

it('reuses a clean context, and closing twice does nothing', async () => {
  const first = await openContext();
  first.enable(0);
  closeContext(first);
  closeContext(first);
  const [second, third] = [await openContext(), await openContext()];
  expect(second).toBe(first);
  expect(third).not.toBe(first);
  expect(second.getError()).toBe(0);
  closeContext(second);
  closeContext(third);
});
