import * as GL from '../constants.generated.ts';
import type { GlCore } from '../core.ts';

const ERRORS: Record<number, string> = {
  [GL.NO_ERROR]: 'no error',
  [GL.INVALID_ENUM]: 'invalid enumerant',
  [GL.INVALID_VALUE]: 'invalid value',
  [GL.INVALID_OPERATION]: 'invalid operation',
  [GL.STACK_OVERFLOW]: 'stack overflow',
  [GL.STACK_UNDERFLOW]: 'stack underflow',
  [GL.OUT_OF_MEMORY]: 'out of memory',
  [GL.INVALID_FRAMEBUFFER_OPERATION]: 'invalid framebuffer operation',
  [GL.GLU_TESS_MISSING_BEGIN_POLYGON]: 'gluTessBeginPolygon is missing',
  [GL.GLU_TESS_MISSING_BEGIN_CONTOUR]: 'gluTessBeginContour is missing',
  [GL.GLU_TESS_MISSING_END_POLYGON]: 'gluTessEndPolygon is missing',
  [GL.GLU_TESS_MISSING_END_CONTOUR]: 'gluTessEndContour is missing',
  [GL.GLU_TESS_COORD_TOO_LARGE]: 'a coordinate is too large',
  [GL.GLU_TESS_NEED_COMBINE_CALLBACK]: 'a combine callback is needed',
  [GL.GLU_INVALID_ENUM]: 'invalid enumerant',
  [GL.GLU_INVALID_VALUE]: 'invalid value',
  [GL.GLU_OUT_OF_MEMORY]: 'out of memory',
  [GL.GLU_INVALID_OPERATION]: 'invalid operation',
};

const STRINGS: Record<number, string> = { [GL.GLU_VERSION]: '1.3', [GL.GLU_EXTENSIONS]: '' };

export function gluErrorString(_context: GlCore, error: number): string | undefined {
  return ERRORS[error];
}

export function gluGetString(_context: GlCore, name: number): string | undefined {
  return STRINGS[name];
}
