import fc from 'fast-check';
import { mat4 } from 'gl-matrix';
import { expect, it } from 'vitest';
import { fuzzRuns } from '../../../lang/test-support/fuzz.ts';
import { Transform } from './transform.ts';

const angle = fc.oneof(fc.integer({ min: -360, max: 360 }), fc.constantFrom(0, 90, -90, 180));
const values = (scale) =>
  fc.tuple(...Array(3).fill(fc.integer({ min: -9, max: 9 })), angle, angle, angle, scale, scale, scale);

function matrixOf(numbers) {
  const transform = new Transform();
  transform.set(...numbers);
  return transform.matrix;
}

function expectRoundTrip(matrix) {
  const transform = new Transform();
  transform.setMatrix(matrix);
  expect(Math.max(...transform.matrix.map((value, i) => Math.abs(value - matrix[i])))).toBeLessThan(1e-8);
}

it('finds the values of any transform, mirrored and flattened ones too', () => {
  const property = fc.property(values(fc.constantFrom(1, 2, -1, 0.5, 0)), (numbers) =>
    expectRoundTrip(matrixOf(numbers)),
  );
  fc.assert(property, fuzzRuns(2000));
});

it('keeps the slant that an unevenly scaled parent gives', () => {
  const any = values(fc.constantFrom(1, 3, -2, 0.5));
  const property = fc.property(any, any, (parent, child) =>
    expectRoundTrip(mat4.multiply(new Float64Array(16), matrixOf(parent), matrixOf(child))),
  );
  fc.assert(property, fuzzRuns(2000));
});
