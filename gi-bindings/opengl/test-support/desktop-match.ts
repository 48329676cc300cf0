// When a picture counts as the one that desktop OpenGL draws. Alpha is not compared.
import type { Picture } from '../../host.ts';

const TOLERANCE = 6;
export const ALLOWED_SHARE = 0.003;

/** Whether a channel of one pixel lies within the range that `other` has around that pixel. */
function isNear(value: number, other: Picture, x: number, y: number, channel: number, reach: number): boolean {
  const around: number[] = [];
  for (let row = Math.max(y - reach, 0); row <= Math.min(y + reach, other.height - 1); row++) {
    for (let column = Math.max(x - reach, 0); column <= Math.min(x + reach, other.width - 1); column++) {
      around.push(other.data[4 * (row * other.width + column) + channel]);
    }
  }
  return value >= Math.min(...around) - TOLERANCE && value <= Math.max(...around) + TOLERANCE;
}

/** Rasterisers disagree on who owns an edge, so unless `strict`, a pixel may match its neighbours instead. */
export function wrongShare(expected: Picture, actual: Picture, strict = false): number {
  const { width, height } = expected;
  if (actual.width !== width || actual.height !== height) return 1;
  const reach = strict ? 0 : 1;
  let wrong = 0;
  for (let at = 0; at < width * height; at++) {
    const [x, y] = [at % width, Math.floor(at / width)];
    const fits = (channel: number): boolean => {
      const [wanted, drawn] = [expected.data[4 * at + channel], actual.data[4 * at + channel]];
      if (Math.abs(wanted - drawn) <= TOLERANCE) return true;
      return isNear(wanted, actual, x, y, channel, reach) && isNear(drawn, expected, x, y, channel, reach);
    };
    if (!(fits(0) && fits(1) && fits(2))) wrong++;
  }
  return wrong / (width * height);
}
