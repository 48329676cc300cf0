import { describe, expect, it, vi } from 'vitest';
import * as gl from '../commands.ts';
import * as GL from '../constants.generated.ts';
import { counted, memory, pixel, testContext } from '../test-support/test-context.ts';

const CORNERS = Float32Array.of(-1, -1, 1, -1, 1, 1, -1, 1);
const MANY_QUADS = Uint16Array.from({ length: 400 }, (_, i) => i % 4);

async function withCorners(inBuffer = false) {
  const c = await testContext();
  if (inBuffer) {
    gl.bindBuffer(c, GL.ARRAY_BUFFER, 1);
    gl.bufferData(c, GL.ARRAY_BUFFER, CORNERS.byteLength, memory(CORNERS), GL.STATIC_DRAW);
  }
  gl.enableClientState(c, GL.VERTEX_ARRAY);
  gl.vertexPointer(c, 2, GL.FLOAT, 0, inBuffer ? 0 : memory(CORNERS));
  return c;
}

describe('vertex arrays', () => {
  it.each([false, true])('refuses a draw past the end of an array (in a buffer: %s)', async (inBuffer) => {
    const c = await withCorners(inBuffer);
    const tooShort = /The vertex array is too short/;
    expect(() => gl.drawArrays(c, GL.QUADS, 1, 4)).toThrow(/needs 40 bytes, and it has 32/);
    expect(() => gl.drawArrays(c, GL.POINTS, 0, 2e9)).toThrow(tooShort);
    expect(() => gl.drawElements(c, GL.LINES, 2, GL.UNSIGNED_INT, memory(Uint32Array.of(0, 4e9)))).toThrow(tooShort);
    expect(() => gl.drawElements(c, GL.POINTS, 401, GL.UNSIGNED_SHORT, memory(MANY_QUADS))).toThrow(/index array/);
    expect(() => gl.arrayElement(c, 4)).toThrow(tooShort);
    gl.enableClientState(c, GL.COLOR_ARRAY);
    gl.bindBuffer(c, GL.ARRAY_BUFFER, 0);
    expect(() => gl.drawArrays(c, GL.QUADS, 0, 4)).toThrow(/The colour array is too short/);
    expect(counted(c, () => {}).draws + c.device.counts.draws).toBe(0);
  });

  it('reads client memory at the draw', async () => {
    const c = await withCorners();
    const colours = { bytes: new Uint8Array(0) };
    gl.enableClientState(c, GL.COLOR_ARRAY);
    gl.colorPointer(c, 3, GL.UNSIGNED_BYTE, 0, colours);
    colours.bytes = new Uint8Array(12).fill(51);
    gl.drawArrays(c, GL.QUADS, 0, 4);
    colours.bytes.fill(255);
    expect(pixel(c)).toEqual([51, 51, 51]);
  });

  it('reads floats at any offset and stride', async () => {
    const c = await withCorners();
    const view = new DataView(new ArrayBuffer(37), 1);
    CORNERS.forEach((value, i) => {
      view.setFloat32(9 * (i >> 1) + 4 * (i & 1), value, true);
    });
    gl.vertexPointer(c, 2, GL.FLOAT, 9, memory(view));
    gl.drawArrays(c, GL.QUADS, 0, 4);
    expect([pixel(c, 0, 0), pixel(c, 63, 63)].flat()).toEqual(Array(6).fill(255));
  });

  it('takes interleaved arrays apart', async () => {
    const c = await testContext();
    const data = Float32Array.from([0, 2, 4, 6].flatMap((at) => [0, CORNERS[at], CORNERS[at + 1]]));
    for (let i = 0; i < 4; i++) memory(data).bytes.set([10, 20, 30, 255], 12 * i);
    gl.enableClientState(c, GL.NORMAL_ARRAY);
    gl.interleavedArrays(c, GL.C4UB_V2F, 0, memory(data));
    gl.drawArrays(c, GL.QUADS, 0, 4);
    expect([pixel(c, 0, 63), gl.isEnabled(c, GL.NORMAL_ARRAY)]).toEqual([[10, 20, 30], false]);
  });

  it('uploads buffer objects again only after they change', async () => {
    const c = await withCorners(true);
    gl.bindBuffer(c, GL.ELEMENT_ARRAY_BUFFER, 2);
    gl.bufferData(c, GL.ELEMENT_ARRAY_BUFFER, MANY_QUADS.byteLength, memory(MANY_QUADS), GL.STATIC_DRAW);
    const draw = () => gl.drawElements(c, GL.QUADS, 400, GL.UNSIGNED_SHORT, 0);
    draw();
    gl.color(c, 1, 0, 0, 1);
    expect(counted(c, draw)).toEqual({ draws: 1, uploads: 0, compiles: 0 });
    const mapped = gl.mapBuffer(c, GL.ARRAY_BUFFER, GL.READ_WRITE, (bytes) => ({ bytes: bytes.slice() }));
    mapped.bytes.set(memory(CORNERS.map((value) => value / 2)).bytes);
    draw();
    expect(gl.getError(c)).toBe(GL.INVALID_OPERATION);
    expect(gl.unmapBuffer(c, GL.ARRAY_BUFFER)).toBe(true);
    gl.color(c, 0, 1, 0, 1);
    draw();
    expect([pixel(c, 2, 2), pixel(c)]).toEqual([
      [255, 0, 0],
      [0, 255, 0],
    ]);
    const live = c.device.liveResources;
    gl.deleteBuffers(c, [1, 2]);
    expect(live - c.device.liveResources).toBe(4);
  });

  it('checks ranges of a buffer object', async () => {
    const c = await withCorners(true);
    const read = new Float32Array(2);
    gl.bufferSubData(c, GL.ARRAY_BUFFER, 4, 4, memory(Float32Array.of(7)));
    gl.getBufferSubData(c, GL.ARRAY_BUFFER, 0, 8, memory(read));
    expect([...read, ...gl.getBufferParameter(c, GL.ARRAY_BUFFER, GL.BUFFER_SIZE)]).toEqual([-1, 7, 32]);
    gl.bufferSubData(c, GL.ARRAY_BUFFER, 30, 4, memory(read));
    expect(gl.getError(c)).toBe(GL.INVALID_VALUE);
    expect(() => gl.bufferData(c, GL.ARRAY_BUFFER, 9, memory(read), GL.STATIC_DRAW)).toThrow(/too short/);
    expect(() => gl.bufferData(c, GL.ARRAY_BUFFER, 2 ** 32, 0, GL.STATIC_DRAW)).toThrow(/glMemory/);
  });

  it('charges copies of a buffer object as work', async () => {
    const c = await withCorners(true);
    const work = vi.spyOn(c.device.allowance, 'work');
    gl.bufferSubData(c, GL.ARRAY_BUFFER, 0, 32, memory(CORNERS));
    gl.getBufferSubData(c, GL.ARRAY_BUFFER, 0, 32, memory(new Uint8Array(32)));
    gl.mapBuffer(c, GL.ARRAY_BUFFER, GL.READ_WRITE, (bytes) => ({ bytes: bytes.slice() }));
    expect(work.mock.calls).toEqual([[2], [2], [2]]);
  });

  it('keeps arrays in vertex-array objects and on the client stack', async () => {
    const c = await withCorners();
    const [name] = gl.genVertexArrays(c, 1);
    gl.bindVertexArray(c, name);
    expect([gl.isVertexArray(c, name), gl.isEnabled(c, GL.VERTEX_ARRAY)]).toEqual([true, false]);
    gl.deleteVertexArrays(c, [name]);
    gl.pushClientAttrib(c, GL.CLIENT_ALL_ATTRIB_BITS);
    gl.disableClientState(c, GL.VERTEX_ARRAY);
    gl.popClientAttrib(c);
    expect(gl.isEnabled(c, GL.VERTEX_ARRAY)).toBe(true);
  });
});

describe('a deleted buffer', () => {
  const MEGABYTE = 1 << 20;

  async function heldByVertexArray() {
    const c = await testContext({ glMemory: 3 * MEGABYTE });
    gl.bindVertexArray(c, 1);
    gl.bindBuffer(c, GL.ARRAY_BUFFER, 1);
    gl.bindBuffer(c, GL.ELEMENT_ARRAY_BUFFER, 1);
    gl.bufferData(c, GL.ARRAY_BUFFER, 2 * MEGABYTE, 0, GL.STATIC_DRAW);
    gl.bufferSubData(c, GL.ARRAY_BUFFER, 0, CORNERS.byteLength, memory(CORNERS));
    gl.enableClientState(c, GL.VERTEX_ARRAY);
    gl.vertexPointer(c, 2, GL.FLOAT, 0, 0);
    gl.bindVertexArray(c, 0);
    gl.deleteBuffers(c, [1]);
    return c;
  }

  it('still draws from a vertex-array object, and cannot grow past the limit', async () => {
    const c = await heldByVertexArray();
    gl.bindVertexArray(c, 1);
    gl.drawArrays(c, GL.QUADS, 0, 4);
    expect([gl.isBuffer(c, 1), pixel(c)]).toEqual([false, [255, 255, 255]]);
    expect(() => gl.bufferData(c, GL.ELEMENT_ARRAY_BUFFER, 4 * MEGABYTE, 0, GL.STATIC_DRAW)).toThrow(/glMemory/);
  });

  it('counts until the vertex-array object goes', async () => {
    const c = await heldByVertexArray();
    const another = () => gl.bufferData(c, GL.ARRAY_BUFFER, 2 * MEGABYTE, 0, GL.STATIC_DRAW);
    gl.bindBuffer(c, GL.ARRAY_BUFFER, 2);
    expect(another).toThrow(/glMemory/);
    gl.deleteVertexArrays(c, [1]);
    expect(another).not.toThrow();
  });

  it('is freed with the context', async () => {
    const c = await heldByVertexArray();
    gl.bindBuffer(c, GL.ARRAY_BUFFER, 2);
    gl.vertexPointer(c, 2, GL.FLOAT, 0, 0);
    gl.pushClientAttrib(c, GL.CLIENT_ALL_ATTRIB_BITS);
    c.dispose();
    expect(c.device.liveResources).toBe(0);
  });

  it('does not come back from the client stack, nor does a vertex-array object', async () => {
    const c = await withCorners(true);
    gl.bindVertexArray(c, 1);
    gl.bindBuffer(c, GL.ARRAY_BUFFER, 2);
    gl.pushClientAttrib(c, GL.CLIENT_ALL_ATTRIB_BITS);
    gl.deleteBuffers(c, [2]);
    gl.deleteVertexArrays(c, [1]);
    gl.popClientAttrib(c);
    expect([c.arrays.arrayBuffer?.name, c.arrays.bound.name]).toEqual([undefined, 0]);
  });
});
