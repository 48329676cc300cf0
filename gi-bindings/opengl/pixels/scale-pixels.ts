import type { Allowance } from '../allowance.ts';
import type { ClientImage } from './client-image.ts';

type Weights = { index: number; weight: number }[];

/** For each of `to` cells, the cells of `from` that it covers and by how much. */
function coverage(from: number, to: number): Weights[] {
  const step = from / to;
  return Array.from({ length: to }, (_, cell) => {
    const [low, high] = [cell * step, (cell + 1) * step];
    const weights: Weights = [];
    for (let index = Math.floor(low); index < Math.min(high, from); index++) {
      weights.push({ index, weight: (Math.min(index + 1, high) - Math.max(index, low)) / step });
    }
    return weights;
  });
}

/** Fills `target` with `source` at another size, averaging by area. */
export function scalePixels(source: ClientImage, target: ClientImage, allowance: Allowance): void {
  if (source.byteLength === 0 || target.byteLength === 0) return;
  const columns = coverage(source.width, target.width);
  const rows = coverage(source.height, target.height);
  const slices = coverage(source.depth, target.depth);
  const read = new Float64Array(4 * source.width);
  const sum = new Float64Array(4 * target.width);
  const addRow = (row: number, rowWeight: number): void => {
    allowance.work(source.width + target.width);
    source.readRow(row, read);
    for (let x = 0; x < columns.length; x++) {
      for (const { index, weight } of columns[x]) {
        const share = weight * rowWeight;
        for (let channel = 0; channel < 4; channel++) sum[4 * x + channel] += read[4 * index + channel] * share;
      }
    }
  };
  for (let row = 0; row < target.rows; row++) {
    sum.fill(0);
    for (const { index: slice, weight: sliceWeight } of slices[Math.floor(row / target.height)]) {
      for (const { index: y, weight } of rows[row % target.height])
        addRow(slice * source.height + y, sliceWeight * weight);
    }
    target.writeRow(row, sum);
  }
}
