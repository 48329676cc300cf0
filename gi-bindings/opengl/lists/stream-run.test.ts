import { mat4 } from 'gl-matrix';
import { describe, expect, it } from 'vitest';
import { saveAttributes } from '../attribute-stack.ts';
import * as gl from '../commands.ts';
import { bindTexture, texImage, texParameter } from '../commands.ts';
import * as GL from '../constants.generated.ts';
import {
  counted,
  differingBytes,
  memory,
  picture,
  pixel,
  randomNumbers,
  testContext,
} from '../test-support/test-context.ts';
import { recordStream } from './stream.ts';
import { StreamRun } from './stream-run.ts';

const SWITCHES = [
  GL.BLEND,
  GL.LIGHTING,
  GL.COLOR_MATERIAL,
  GL.TEXTURE_2D,
  GL.TEXTURE_GEN_S,
  GL.DEPTH_TEST,
  GL.CULL_FACE,
];

function randomModel(c, seed) {
  const random = randomNumbers(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const spread = () => random() - 0.5;
  const attributes = [
    () => gl.color(c, random(), random(), random(), random()),
    () => gl.normal(c, spread(), spread(), 1),
    () => gl.texCoord(c, random(), random(), 0, 1),
  ];
  const settings = [
    () => pick([gl.enable, gl.disable])(c, pick(SWITCHES)),
    () => gl.shadeModel(c, pick([GL.FLAT, GL.SMOOTH])),
    () => gl.lineWidth(c, pick([1, 3])),
    () => gl.material(c, GL.FRONT, GL.DIFFUSE, [random(), random(), 1, 1]),
    () => gl.rotate(c, 20, 0, 0, 1),
  ];
  while (random() < 0.5) pick([...attributes, ...settings])();
  do {
    gl.begin(c, Math.floor(random() * 10));
    for (let left = pick([0, 3, 4, 5, 6, 7, 8, 300]); left > 0; left--) {
      if (random() < 0.3) pick(attributes)();
      gl.vertex(c, Math.fround(spread()), Math.fround(spread()), Math.fround(spread()), 1);
    }
    gl.end(c);
  } while (random() < 0.3);
  if (random() < 0.3) pick([...attributes, ...settings])();
}

function setUp(c) {
  bindTexture(c, GL.TEXTURE_2D, 1);
  const texels = Uint8Array.from({ length: 16 }, (_, i) => 255 - i * 13);
  texImage(
    c,
    { face: GL.TEXTURE_2D, level: 0 },
    GL.RGBA,
    { width: 2, height: 2 },
    0,
    GL.RGBA,
    GL.UNSIGNED_BYTE,
    memory(texels),
  );
  texParameter(c, GL.TEXTURE_2D, GL.TEXTURE_MIN_FILTER, [GL.LINEAR]);
  gl.texGen(c, GL.S, GL.TEXTURE_GEN_MODE, [GL.OBJECT_LINEAR]);
  gl.blendFunc(c, GL.SRC_ALPHA, GL.ONE_MINUS_SRC_ALPHA);
  gl.enable(c, GL.LIGHT0);
  gl.rotate(c, 25, 1, 1, 0);
  // All stays in view, since a clipped block splits its quads another way than a model does.
  gl.scale(c, 0.6, 0.6, 0.6);
}

describe('a run of streams', () => {
  it('draws what the same calls draw when made directly', async () => {
    const c = await testContext();
    setUp(c);
    const run = new StreamRun(c);
    for (let seed = 1; seed <= 25; seed++) {
      const random = randomNumbers(seed);
      const models = Array.from({ length: 6 }, () =>
        Array(1 + Math.floor(random() * 7)).fill(Math.floor(random() * 1e6)),
      ).flat();
      const streams = new Map(models.map((model) => [model, recordStream(c, () => randomModel(c, model))]));
      run.setStreams(models.map((model) => streams.get(model)));
      const matrixOf = (i) => run.matrices.subarray(16 * i, 16 * i + 16);
      models.forEach((_, i) => {
        mat4.rotateZ(matrixOf(i), mat4.fromTranslation(matrixOf(i), [random() - 0.5, random() - 0.5, 0]), 6 * random());
      });
      run.moved();
      const directly = () =>
        models.forEach((model, i) => {
          gl.pushMatrix(c);
          gl.multMatrix(c, matrixOf(i));
          randomModel(c, model);
          gl.popMatrix(c);
        });
      const twoFrames = (draw, merging) => {
        const restore = saveAttributes(c, GL.ALL_ATTRIB_BITS);
        c.device.merging = merging;
        gl.clear(c, GL.COLOR_BUFFER_BIT | GL.DEPTH_BUFFER_BIT);
        draw();
        gl.color(c, 0.3, 0.6, 0.9, 0.5);
        draw();
        restore();
        return picture(c);
      };
      const expected = twoFrames(directly, false);
      expect(new Set(expected).size).toBeGreaterThan(3);
      for (const merging of [true, false]) {
        expect(
          differingBytes(
            expected,
            twoFrames(() => run.draw(), merging),
          ),
          `seed ${seed}`,
        ).toBe(0);
      }
      for (const stream of streams.values()) stream.dispose();
    }
  });

  it('merges models that bind a texture and unbind it again', async () => {
    const c = await testContext();
    setUp(c);
    gl.enable(c, GL.TEXTURE_2D);
    const stream = recordStream(c, () => {
      bindTexture(c, GL.TEXTURE_2D, 1);
      gl.rect(c, -1, -1, 1, 1);
      bindTexture(c, GL.TEXTURE_2D, 0);
    });
    const run = new StreamRun(c);
    run.setStreams(Array(20).fill(stream));
    for (let i = 0; i < 20; i++) run.matrices.set(mat4.create(), 16 * i);
    expect(counted(c, () => run.draw()).draws).toBe(1);
    expect(pixel(c)).not.toEqual([255, 255, 255]);
    expect(pixel(c)).not.toEqual([0, 0, 0]);
  });

  it('draws 10,000 small models at once, and uploads only what moved', async () => {
    const c = await testContext();
    const streams = [0, 1].map((red) =>
      recordStream(c, () => {
        bindTexture(c, GL.TEXTURE_2D, 0);
        gl.color(c, red, 1, 0, 1);
        gl.rect(c, 0, 0, 0.01, 0.01);
      }),
    );
    const run = new StreamRun(c);
    run.setStreams(Array.from({ length: 10_000 }, (_, i) => streams[i % 2]));
    expect(counted(c, () => run.draw()).draws).toBe(1);
    expect(counted(c, () => run.draw())).toEqual({ draws: 1, uploads: 0, compiles: 0 });
    run.moved();
    expect(counted(c, () => run.draw())).toEqual({ draws: 1, uploads: 1, compiles: 0 });
    gl.translate(c, 0.1, 0, 0);
    expect(counted(c, () => run.draw())).toEqual({ draws: 1, uploads: 1, compiles: 0 });
    const live = c.device.liveResources;
    run.dispose();
    expect(live - c.device.liveResources).toBe(4);
  });
});
