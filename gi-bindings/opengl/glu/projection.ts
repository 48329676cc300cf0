// The matrices of GLU, and its mapping between object and window coordinates.
import { mat4, type ReadonlyMat4, type ReadonlyVec3, vec3, vec4 } from 'gl-matrix';

const newMatrix = (): Float64Array => new Float64Array(16);
const newVector = (): number[] => [0, 0, 0];

/** Nothing when the arguments describe no volume; GLU then leaves the matrix alone. */
export function perspective(fovy: number, aspect: number, near: number, far: number): Float64Array | undefined {
  const angle = (fovy * Math.PI) / 180;
  if (near === far || aspect === 0 || Math.sin(angle / 2) === 0) return undefined;
  const matrix = newMatrix();
  mat4.perspectiveNO(matrix, angle, aspect, near, far);
  return matrix;
}

/** gl-matrix's own gives the identity for an eye within a millionth of its target, which GLU does not. */
export function lookAt(eye: ReadonlyVec3, center: ReadonlyVec3, up: ReadonlyVec3): Float64Array {
  const back = vec3.normalize(newVector(), vec3.subtract(newVector(), eye, center));
  const side = vec3.normalize(newVector(), vec3.cross(newVector(), up, back));
  const matrix = newMatrix();
  [side, vec3.cross(newVector(), back, side), back].forEach((axis, row) => {
    for (let column = 0; column < 3; column++) matrix[4 * column + row] = axis[column];
    matrix[12 + row] = -vec3.dot(axis, eye);
  });
  matrix[15] = 1;
  return matrix;
}

export function pickMatrix(
  x: number,
  y: number,
  width: number,
  height: number,
  viewport: ArrayLike<number>,
): Float64Array | undefined {
  if (width <= 0 || height <= 0) return undefined;
  const matrix = newMatrix();
  mat4.fromScaling(matrix, [viewport[2] / width, viewport[3] / height, 1]);
  matrix[12] = (viewport[2] - 2 * (x - viewport[0])) / width;
  matrix[13] = (viewport[3] - 2 * (y - viewport[1])) / height;
  return matrix;
}

export interface View {
  model: ArrayLike<number>;
  projection: ArrayLike<number>;
  viewport: ArrayLike<number>;
}

function combined({ model, projection }: View): ReadonlyMat4 {
  return mat4.multiply(newMatrix(), projection as ReadonlyMat4, model as ReadonlyMat4);
}

export function project(x: number, y: number, z: number, view: View): number[] | undefined {
  const clip = vec4.transformMat4([0, 0, 0, 0], [x, y, z, 1], combined(view));
  if (clip[3] === 0) return undefined;
  const { viewport } = view;
  const share = (axis: number): number => (clip[axis] / clip[3] + 1) / 2;
  return [viewport[0] + share(0) * viewport[2], viewport[1] + share(1) * viewport[3], share(2)];
}

/** Gives homogeneous object coordinates. `depth` is from 0 to 1. */
export function unProject(x: number, y: number, depth: number, w: number, view: View): number[] | undefined {
  const inverse = mat4.invert(newMatrix(), combined(view));
  if (!inverse) return undefined;
  const { viewport } = view;
  const shares = [(x - viewport[0]) / viewport[2], (y - viewport[1]) / viewport[3], depth];
  const point = [...shares.map((share) => 2 * share - 1), w];
  vec4.transformMat4(point, point, inverse);
  return point[3] === 0 ? undefined : point;
}
