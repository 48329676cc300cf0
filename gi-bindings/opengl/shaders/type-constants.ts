import type { Type } from '../../glsl/types.ts';
import * as GL from '../constants.generated.ts';

/** The constant for a scalar, and for a vector of two, which those for three and four follow. */
const VECTORS = {
  float: [GL.FLOAT, GL.FLOAT_VEC2],
  int: [GL.INT, GL.INT_VEC2],
  uint: [GL.UNSIGNED_INT, 0x8dc6],
  bool: [GL.BOOL, GL.BOOL_VEC2],
};

const OTHERS: Record<string, number> = {
  mat2: GL.FLOAT_MAT2,
  mat3: GL.FLOAT_MAT3,
  mat4: GL.FLOAT_MAT4,
  mat2x3: GL.FLOAT_MAT2x3,
  mat2x4: GL.FLOAT_MAT2x4,
  mat3x2: GL.FLOAT_MAT3x2,
  mat3x4: GL.FLOAT_MAT3x4,
  mat4x2: GL.FLOAT_MAT4x2,
  mat4x3: GL.FLOAT_MAT4x3,
  sampler1D: GL.SAMPLER_1D,
  sampler2D: GL.SAMPLER_2D,
  sampler3D: GL.SAMPLER_3D,
  samplerCube: GL.SAMPLER_CUBE,
  sampler2DRect: GL.SAMPLER_2D_RECT,
  sampler2DRectShadow: GL.SAMPLER_2D_RECT_SHADOW,
  sampler1DShadow: GL.SAMPLER_1D_SHADOW,
  sampler2DShadow: GL.SAMPLER_2D_SHADOW,
};

/** What glGetActiveUniform and glGetActiveAttrib report. */
export function typeConstant({ name, base = 'float', rows }: Type): number {
  return OTHERS[name] ?? (rows === 1 ? VECTORS[base][0] : VECTORS[base][1] + rows - 2);
}
