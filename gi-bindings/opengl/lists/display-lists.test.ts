import { describe, expect, it, vi } from 'vitest';
import * as gl from '../commands.ts';
import * as GL from '../constants.generated.ts';
import { counted, differingBytes, fill, memory, picture, pixel, testContext } from '../test-support/test-context.ts';

function compile(c, name, body, mode = GL.COMPILE) {
  gl.newList(c, name, mode);
  body();
  gl.endList(c);
}

describe('display lists', () => {
  it('runs nothing while compiling, but for commands that are never recorded', async () => {
    const c = await testContext();
    compile(c, 1, () => {
      gl.enable(c, GL.FOG);
      gl.enableClientState(c, GL.VERTEX_ARRAY);
      fill(c, 1, 0, 0);
    });
    expect([gl.isEnabled(c, GL.FOG), gl.isEnabled(c, GL.VERTEX_ARRAY), pixel(c)]).toEqual([false, true, [0, 0, 0]]);
    gl.callList(c, 1);
    expect([gl.isEnabled(c, GL.FOG), pixel(c)]).toEqual([true, [255, 0, 0]]);
  });

  it('records a nested call once under COMPILE_AND_EXECUTE', async () => {
    const c = await testContext();
    compile(c, 1, () => gl.translate(c, 1, 0, 0));
    compile(c, 2, () => gl.callList(c, 1), GL.COMPILE_AND_EXECUTE);
    gl.callList(c, 2);
    expect(c.modelview.top[12]).toBe(2);
  });

  it('copies vectors when it records them', async () => {
    const c = await testContext();
    const colour = [1, 0, 0, 1];
    compile(c, 1, () => gl.light(c, GL.LIGHT1, GL.DIFFUSE, colour));
    colour.fill(0);
    gl.callList(c, 1);
    expect(gl.getLight(c, GL.LIGHT1, GL.DIFFUSE)).toEqual([1, 0, 0, 1]);
  });

  it('keeps a large list in WebGL, whatever colour it inherits', async () => {
    const c = await testContext();
    compile(c, 1, () => {
      for (let i = 0; i < 100; i++) gl.rect(c, -1, -1, 1, 1);
    });
    gl.callList(c, 1);
    gl.color(c, 0, 1, 0, 1);
    expect(counted(c, () => gl.callList(c, 1))).toEqual({ draws: 1, uploads: 0, compiles: 0 });
    expect(pixel(c)).toEqual([0, 255, 0]);
    const live = c.device.liveResources;
    gl.deleteLists(c, 1, 2 ** 31 - 1);
    expect([gl.isList(c, 1), live - c.device.liveResources]).toEqual([false, 3]);
  });

  it('stores once each vertex of a list that it draws often, and changes no pixel by it', async () => {
    const c = await testContext();
    compile(c, 1, () => {
      gl.begin(c, GL.TRIANGLES);
      for (let cell = 0; cell < 100; cell++) {
        for (const corner of [0, 1, 11, 1, 12, 11].map((step) => cell + Math.floor(cell / 10) + step)) {
          gl.color(c, (corner % 3) / 2, (corner % 7) / 6, 1, 1);
          gl.vertex(c, (corner % 11) / 5 - 1, Math.floor(corner / 11) / 5 - 1, 0, 1);
        }
      }
      gl.end(c);
    });
    const upload = vi.spyOn(c.device, 'upload');
    gl.callList(c, 1);
    const first = picture(c);
    for (let frame = 0; frame < 10; frame++) {
      gl.clear(c, GL.COLOR_BUFFER_BIT);
      gl.callList(c, 1);
    }
    const vertices = upload.mock.calls
      .filter(([target]) => target === GL.ARRAY_BUFFER)
      .map(([, , data]) => data.length / 8);
    expect(vertices).toEqual([600, 121]);
    expect(differingBytes(picture(c), first)).toBe(0);
  });

  it('stops copying a small list that nothing merges with, and merges it again when it can', async () => {
    const c = await testContext();
    compile(c, 1, () => gl.rect(c, -1, -1, 1, 1));
    const calls = (count, between) =>
      counted(c, () => {
        for (let i = 0; i < count; i++) {
          between(i);
          gl.callList(c, 1);
        }
      });
    expect(calls(1000, (i) => gl.depthFunc(c, i % 2 ? GL.LESS : GL.ALWAYS)).uploads).toBeLessThan(100);
    expect(calls(1000, () => {}).draws).toBeLessThan(70);
  });

  it('inherits for only the vertices before its first colour', async () => {
    const c = await testContext();
    compile(c, 1, () => {
      gl.rect(c, -1, -1, 0, 1);
      gl.color(c, 0, 0, 1, 1);
      for (let i = 0; i < 100; i++) gl.rect(c, 0, -1, 1, 1);
    });
    for (const red of [1, 0]) {
      gl.color(c, red, 1, 0, 1);
      gl.callList(c, 1);
      expect([pixel(c, 10, 10), pixel(c, 50, 10)]).toEqual([
        [255 * red, 255, 0],
        [0, 0, 255],
      ]);
    }
  });

  it('generates consecutive names around those in use', async () => {
    const c = await testContext();
    compile(c, 2, () => {});
    expect([gl.genLists(c, 3), gl.genLists(c, 0), gl.isList(c, 5), gl.isList(c, 6)]).toEqual([3, 0, true, false]);
    expect(() => gl.genLists(c, 2e9)).toThrow(/glResources/);
  });

  it('calls lists by offsets of any type', async () => {
    const c = await testContext();
    compile(c, 268, () => gl.translate(c, 1, 0, 0));
    gl.listBase(c, 10);
    gl.callLists(c, 1, GL._2_BYTES, memory(Uint8Array.of(1, 2)));
    gl.callLists(c, 2, GL.FLOAT, memory(Float32Array.of(258, 7)));
    expect(c.modelview.top[12]).toBe(2);
    expect(() => gl.callLists(c, 3, GL.INT, memory(new Int32Array(2)))).toThrow(/needs 12 bytes, and it has 8/);
  });

  it('nests 64 deep, and can be stopped while it branches', async () => {
    const c = await testContext();
    compile(c, 1, () => {
      gl.translate(c, 1, 0, 0);
      gl.callList(c, 1);
    });
    gl.callList(c, 1);
    expect(c.modelview.top[12]).toBe(64);
    compile(c, 2, () => {
      gl.callList(c, 2);
      gl.callList(c, 2);
    });
    c.device.allowance.checkInterrupt = () => {
      throw new Error('out of time');
    };
    expect(() => gl.callList(c, 2)).toThrow('out of time');
    expect(c.lists.depth).toBe(0);
  });

  it('stops a list that never ends at the memory limit', async () => {
    const c = await testContext({ glMemory: 1 << 20 });
    gl.newList(c, 1, GL.COMPILE);
    expect(() => {
      for (;;) gl.loadIdentity(c);
    }).toThrow(/glMemory/);
  });
});
