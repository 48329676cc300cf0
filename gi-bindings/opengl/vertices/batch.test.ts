import { describe, expect, it } from 'vitest';
import * as gl from '../commands.ts';
import * as GL from '../constants.generated.ts';
import { GlContext } from '../context.ts';
import { counted, differingBytes, fill, picture, pixel, SIZE, testContext } from '../test-support/test-context.ts';

function litLoop(c) {
  gl.clear(c, GL.COLOR_BUFFER_BIT);
  for (let i = 0; i < 1000; i++) {
    gl.pushMatrix(c);
    gl.translate(c, Math.sin(i), Math.cos(i * 1.3), 0);
    gl.rotate(c, i, 1, 2, 3);
    gl.scale(c, 0.5, 1, 2);
    gl.rect(c, -0.1, -0.1, 0.1, 0.1);
    gl.popMatrix(c);
  }
}

describe('merging blocks', () => {
  it('draws 10,000 quads of changing colours in three draws', async () => {
    const c = await testContext();
    const counts = counted(c, () => {
      for (let i = 0; i < 10_000; i++) {
        gl.color(c, i / 9999, 0, 1, 1);
        gl.rect(c, 0, 0, 0.05, 0.05);
      }
    });
    expect(counts).toEqual({ draws: 3, uploads: 6, compiles: 1 });
    expect(pixel(c)).toEqual([255, 0, 255]);
  });

  it('merges across modelview matrices, and changes no pixel by it', async () => {
    const c = await testContext();
    gl.enable(c, GL.LIGHTING);
    gl.enable(c, GL.LIGHT0);
    expect(counted(c, () => litLoop(c)).draws).toBe(1);
    const merged = picture(c);
    c.device.merging = false;
    expect(counted(c, () => litLoop(c))).toMatchObject({ draws: 1000, compiles: 1 });
    expect(differingBytes(merged, picture(c))).toBe(0);
    expect(new Set(merged).size).toBeGreaterThan(50);
  });

  it('is broken only by state that really changes', async () => {
    const c = await testContext();
    const drawWith = (destination) => {
      gl.enable(c, GL.BLEND);
      gl.blendFunc(c, GL.ONE, destination);
      gl.material(c, GL.FRONT, GL.SPECULAR, [0.1, 0.2, 0.3, 1]);
      fill(c, 0.2, 0, 0);
    };
    expect(counted(c, () => [GL.ONE, GL.ONE, GL.ZERO, GL.ZERO].forEach(drawWith)).draws).toBe(2);
  });

  it.each([
    ['switched on and off', (c) => gl.enable(c, GL.BLEND), (c) => gl.disable(c, GL.BLEND)],
    ['pushed and popped', (c) => [gl.pushAttrib(c, GL.ALL_ATTRIB_BITS), gl.enable(c, GL.BLEND)], gl.popAttrib],
  ])('merges through state that is %s around each block', async (_, before, after) => {
    const c = await testContext();
    gl.blendFunc(c, GL.ONE, GL.ONE);
    const counts = counted(c, () => {
      for (let i = 0; i < 5; i++) {
        before(c);
        fill(c, 0.2, 0, 0);
        after(c);
      }
    });
    expect([counts.draws, pixel(c), gl.isEnabled(c, GL.BLEND)]).toEqual([1, [255, 0, 0], false]);
  });

  it('merges blocks that differ only in material, once there are many', async () => {
    const c = await testContext();
    gl.enable(c, GL.LIGHTING);
    gl.enable(c, GL.LIGHT0);
    const draw = () => {
      for (let i = 0; i < SIZE; i++) {
        gl.material(c, GL.FRONT_AND_BACK, GL.AMBIENT_AND_DIFFUSE, [i / SIZE, 0, 1, 1]);
        gl.rect(c, (2 * i) / SIZE - 1, -1, 1, 1);
      }
    };
    c.device.merging = false;
    draw();
    const apart = picture(c);
    c.device.merging = true;
    draw();
    expect(counted(c, draw)).toMatchObject({ draws: 1, compiles: 0 });
    expect(differingBytes(apart, picture(c))).toBe(0);
  });

  it('keeps the order of blocks of different primitives', async () => {
    const c = await testContext();
    fill(c, 1, 0, 0);
    gl.color(c, 0, 1, 0, 1);
    gl.begin(c, GL.LINES);
    gl.vertex(c, -1, 0.01, 0, 1);
    gl.vertex(c, 1, 0.01, 0, 1);
    gl.end(c);
    gl.color(c, 0, 0, 1, 1);
    gl.rect(c, 0, -1, 1, 1);
    expect([pixel(c, 10, 32), pixel(c, 50, 32), pixel(c, 10, 10)]).toEqual([
      [0, 255, 0],
      [0, 0, 255],
      [255, 0, 0],
    ]);
  });

  it('leaves a block open when pixels are read in the middle of it', async () => {
    const c = await testContext();
    fill(c, 1, 0, 0);
    gl.translate(c, 1, 0, 0);
    gl.color(c, 0, 1, 0, 1);
    gl.begin(c, GL.TRIANGLES);
    gl.vertex(c, -1, -9, 0, 1);
    gl.vertex(c, -1, 9, 0, 1);
    expect(pixel(c, 50, 32)).toEqual([255, 0, 0]);
    gl.vertex(c, 9, 0, 0, 1);
    gl.end(c);
    expect([pixel(c, 10, 32), pixel(c, 50, 32)]).toEqual([
      [255, 0, 0],
      [0, 255, 0],
    ]);
  });

  it('keeps two contexts of one device apart', async () => {
    const first = await testContext();
    const second = new GlContext(first.device, SIZE, SIZE);
    gl.colorMask(first, true, false, false, true);
    fill(first, 1, 1, 1);
    gl.viewport(second, 0, 0, 10, 10);
    fill(second, 0, 1, 1);
    expect([pixel(second, 5, 5), pixel(second), pixel(first)]).toEqual([
      [0, 255, 255],
      [0, 0, 0],
      [255, 0, 0],
    ]);
    second.dispose();
  });

  it('stops a block that never ends at the memory limit', async () => {
    const c = await testContext({ glMemory: 1 << 20 });
    gl.begin(c, GL.POINTS);
    expect(() => {
      for (;;) gl.vertex(c, 0, 0, 0, 1);
    }).toThrow(/glMemory/);
  });
});
