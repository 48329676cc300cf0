import { type ReadonlyMat4, vec3 } from 'gl-matrix';

const RADIANS = Math.PI / 180;
const NEGLIGIBLE = 1e-12;

/** Translate · Rx · Ry · Rz · Scale, with the angles in degrees. */
export class Transform {
  x = 0;
  y = 0;
  z = 0;
  angleX = 0;
  angleY = 0;
  angleZ = 0;
  scaleX = 1;
  scaleY = 1;
  scaleZ = 1;
  /** The slant (xy, xz, yz) that keeping a world transform under an unevenly scaled parent can need. */
  private shear: [number, number, number] | undefined = undefined;

  get values(): number[] {
    return [this.x, this.y, this.z, this.angleX, this.angleY, this.angleZ, this.scaleX, this.scaleY, this.scaleZ];
  }

  /** Omitted values are kept. Gives whether anything changed. */
  set(
    x = this.x,
    y = this.y,
    z = this.z,
    angleX = this.angleX,
    angleY = this.angleY,
    angleZ = this.angleZ,
    scaleX = this.scaleX,
    scaleY = this.scaleY,
    scaleZ = this.scaleZ,
  ): boolean {
    const scaled = scaleX !== this.scaleX || scaleY !== this.scaleY || scaleZ !== this.scaleZ;
    const turned = angleX !== this.angleX || angleY !== this.angleY || angleZ !== this.angleZ;
    if (!scaled && !turned && x === this.x && y === this.y && z === this.z) return false;
    if (scaled) this.shear = undefined;
    this.x = x;
    this.y = y;
    this.z = z;
    this.angleX = angleX;
    this.angleY = angleY;
    this.angleZ = angleZ;
    this.scaleX = scaleX;
    this.scaleY = scaleY;
    this.scaleZ = scaleZ;
    return true;
  }

  /** Like `set`, with NaN for a value to keep. */
  update(values: Float64Array): boolean {
    const at = (index: number, kept: number): number => (Number.isNaN(values[index]) ? kept : values[index]);
    return this.set(
      at(0, this.x),
      at(1, this.y),
      at(2, this.z),
      at(3, this.angleX),
      at(4, this.angleY),
      at(5, this.angleZ),
      at(6, this.scaleX),
      at(7, this.scaleY),
      at(8, this.scaleZ),
    );
  }

  copy(other: Transform): void {
    Object.assign(this, other);
  }

  /** Writes the matrix, column by column. Spelled out because it runs for every moving object in every frame. */
  write(out: Float64Array, at = 0): Float64Array {
    const { angleX, angleY, angleZ, scaleX, scaleY, scaleZ, shear } = this;
    const sinX = angleX === 0 ? 0 : Math.sin(angleX * RADIANS);
    const cosX = angleX === 0 ? 1 : Math.cos(angleX * RADIANS);
    const sinY = angleY === 0 ? 0 : Math.sin(angleY * RADIANS);
    const cosY = angleY === 0 ? 1 : Math.cos(angleY * RADIANS);
    const sinZ = angleZ === 0 ? 0 : Math.sin(angleZ * RADIANS);
    const cosZ = angleZ === 0 ? 1 : Math.cos(angleZ * RADIANS);
    out[at] = cosY * cosZ * scaleX;
    out[at + 1] = (cosX * sinZ + sinX * sinY * cosZ) * scaleX;
    out[at + 2] = (sinX * sinZ - cosX * sinY * cosZ) * scaleX;
    out[at + 3] = 0;
    out[at + 4] = -cosY * sinZ * scaleY;
    out[at + 5] = (cosX * cosZ - sinX * sinY * sinZ) * scaleY;
    out[at + 6] = (sinX * cosZ + cosX * sinY * sinZ) * scaleY;
    out[at + 7] = 0;
    out[at + 8] = sinY * scaleZ;
    out[at + 9] = -sinX * cosY * scaleZ;
    out[at + 10] = cosX * cosY * scaleZ;
    out[at + 11] = 0;
    out[at + 12] = this.x;
    out[at + 13] = this.y;
    out[at + 14] = this.z;
    out[at + 15] = 1;
    for (let row = at; shear !== undefined && row < at + 3; row++) {
      out[row + 8] += out[row] * shear[1] + out[row + 4] * shear[2];
      out[row + 4] += out[row] * shear[0];
    }
    return out;
  }

  get matrix(): Float64Array {
    return this.write(new Float64Array(16));
  }

  /** Takes the values that give this matrix, whose last row must be 0, 0, 0, 1. */
  setMatrix(matrix: ReadonlyMat4): void {
    const columns = [0, 4, 8].map((at): vec3 => [matrix[at], matrix[at + 1], matrix[at + 2]]);
    const [axisX, axisY, axisZ] = rotationAxes(columns);
    const [scaleX, scaleY, scaleZ] = [axisX, axisY, axisZ].map((axis, index) => vec3.dot(axis, columns[index]));
    const cosY = Math.hypot(axisX[0], axisY[0]);
    // Looking straight along X, Rx and Rz turn about the same line, and Rx takes all of it.
    const angles =
      cosY > 1e-9
        ? [Math.atan2(-axisZ[1], axisZ[2]), Math.atan2(axisZ[0], cosY), Math.atan2(-axisY[0], axisX[0])]
        : [Math.atan2(axisY[2], axisY[1]), Math.atan2(axisZ[0], cosY), 0];
    const values = [matrix[12], matrix[13], matrix[14], ...angles.map((angle) => angle / RADIANS)];
    this.set(...[...values, scaleX, scaleY, scaleZ].map(withoutNoise));
    const slant = (axis: vec3, column: vec3, scale: number): number =>
      scale === 0 ? 0 : withoutNoise(vec3.dot(axis, column) / scale);
    const shear: Transform['shear'] = [
      slant(axisX, columns[1], scaleX),
      slant(axisX, columns[2], scaleX),
      slant(axisY, columns[2], scaleY),
    ];
    this.shear = shear.some((amount) => amount !== 0) ? shear : undefined;
  }
}

/** Rounding leaves 1e-16 where a script expects 0, and 89.99999999999999 where it expects 90. */
export function withoutNoise(value: number): number {
  return Math.abs(value) < NEGLIGIBLE ? 0 : Number(value.toPrecision(13));
}

/** Right-handed unit axes that follow the columns as closely as they can, even when some columns are zero. */
function rotationAxes([first, second, third]: vec3[]): vec3[] {
  const cross = (left: vec3, right: vec3): vec3 => vec3.cross([0, 0, 0], left, right);
  const direction = (candidates: vec3[]): vec3 =>
    vec3.normalize([0, 0, 0], candidates.find((candidate) => vec3.length(candidate) > 1e-9) as vec3);
  const [unitX, unitY, unitZ] = [first, second, third].map((column) => vec3.normalize([0, 0, 0], column));
  const axisX = direction([unitX, cross(unitY, unitZ), cross(unitY, [0, 0, 1]), cross([0, 1, 0], unitZ), [1, 0, 0]]);
  const across = (vector: vec3): vec3 => cross(cross(axisX, vector), axisX);
  const axisY = direction([across(unitY), cross(unitZ, axisX), across([0, 1, 0]), across([0, 0, 1])]);
  return [axisX, axisY, cross(axisX, axisY)];
}
