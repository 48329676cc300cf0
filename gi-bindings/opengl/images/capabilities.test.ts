import { expect, it, vi } from 'vitest';
import * as gl from '../commands.ts';
import * as GL from '../constants.generated.ts';
import { memory, pixel, testContext } from '../test-support/test-context.ts';

async function drawFloats(format, filter) {
  const c = await testContext();
  vi.spyOn(c.device, 'extension').mockReturnValue(undefined);
  const texel = memory(Float32Array.of(1, 0.2, 0, 1));
  gl.texImage(c, { face: GL.TEXTURE_2D, level: 0 }, format, { width: 1, height: 1 }, 0, GL.RGBA, GL.FLOAT, texel);
  for (const name of [GL.TEXTURE_MIN_FILTER, GL.TEXTURE_MAG_FILTER]) gl.texParameter(c, GL.TEXTURE_2D, name, [filter]);
  gl.enable(c, GL.TEXTURE_2D);
  gl.rect(c, -1, -1, 1, 1);
  return pixel(c);
}

it('samples floats on a device with no extensions, and refuses only to filter 32 bits', async () => {
  expect(await drawFloats(GL.RGBA16F, GL.LINEAR)).toEqual([255, 51, 0]);
  expect(await drawFloats(GL.RGBA32F, GL.NEAREST)).toEqual([255, 51, 0]);
  await expect(drawFloats(GL.RGBA32F, GL.LINEAR)).rejects.toThrow('cannot filter 32-bit floats');
});
