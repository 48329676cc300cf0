// The constants that the commonest parameters take. They name small numbers, and tell a script what it could have given.

const PRIMITIVES = 'POINTS LINES LINE_LOOP LINE_STRIP TRIANGLES TRIANGLE_STRIP TRIANGLE_FAN QUADS QUAD_STRIP POLYGON';
const COMPARISONS = 'NEVER LESS EQUAL LEQUAL GREATER NOTEQUAL GEQUAL ALWAYS';
const FACES = 'FRONT BACK FRONT_AND_BACK';
const FACTORS =
  'ZERO ONE SRC_COLOR ONE_MINUS_SRC_COLOR DST_COLOR ONE_MINUS_DST_COLOR SRC_ALPHA ONE_MINUS_SRC_ALPHA DST_ALPHA ' +
  'ONE_MINUS_DST_ALPHA CONSTANT_COLOR ONE_MINUS_CONSTANT_COLOR CONSTANT_ALPHA ONE_MINUS_CONSTANT_ALPHA SRC_ALPHA_SATURATE';
const STENCIL_OPERATIONS = 'KEEP ZERO REPLACE INCR INCR_WRAP DECR DECR_WRAP INVERT';
const WRAPS = 'REPEAT CLAMP CLAMP_TO_EDGE CLAMP_TO_BORDER MIRRORED_REPEAT';
const TEXTURES = 'TEXTURE_1D TEXTURE_2D TEXTURE_3D TEXTURE_CUBE_MAP TEXTURE_RECTANGLE';

/** Each pattern is matched against `family.parameter`. */
const BY_PARAMETER: [RegExp, string][] = [
  [/^(begin|draw\w*(Arrays|Elements)|multiDraw\w+)\.mode$/, PRIMITIVES],
  [/^(depth|alpha|stencil)Func\w*\.func$/, COMPARISONS],
  [/^blendFunc\w*\./, FACTORS],
  [/^blendEquation\w*\./, 'FUNC_ADD FUNC_SUBTRACT FUNC_REVERSE_SUBTRACT MIN MAX'],
  [/\.face$|^cullFace\./, FACES],
  [/^stencilOp\w*\./, STENCIL_OPERATIONS],
  [/^matrixMode\./, 'MODELVIEW PROJECTION TEXTURE'],
  [/^frontFace\./, 'CW CCW'],
  [/^shadeModel\./, 'FLAT SMOOTH'],
  [/^polygonMode\.mode$/, 'POINT LINE FILL'],
  [/^newList\.mode$/, 'COMPILE COMPILE_AND_EXECUTE'],
  [/^renderMode\./, 'RENDER SELECT FEEDBACK'],
  [/^createShader\./, 'VERTEX_SHADER FRAGMENT_SHADER'],
  [/^(bindTexture|texParameter|generateMipmap)\.target$/, TEXTURES],
  [/^texEnv\.target$/, 'TEXTURE_ENV TEXTURE_FILTER_CONTROL POINT_SPRITE'],
  [/^(draw|multiDraw)\w*Elements\.type$/, 'UNSIGNED_BYTE UNSIGNED_SHORT UNSIGNED_INT'],
  [/^vertexPointer\.type$/, 'SHORT INT FLOAT DOUBLE'],
  [/\.light$/, 'LIGHT0 LIGHT1 LIGHT2 LIGHT3 LIGHT4 LIGHT5 LIGHT6 LIGHT7'],
  [/^material\.pname$/, 'AMBIENT DIFFUSE SPECULAR EMISSION SHININESS AMBIENT_AND_DIFFUSE COLOR_INDEXES'],
  [
    /^light\.pname$/,
    'AMBIENT DIFFUSE SPECULAR POSITION SPOT_DIRECTION SPOT_EXPONENT SPOT_CUTOFF CONSTANT_ATTENUATION LINEAR_ATTENUATION QUADRATIC_ATTENUATION',
  ],
];

/** The values of the parameter that `pname` names. */
const BY_PNAME: Record<string, string> = {
  GL_TEXTURE_MAG_FILTER: 'NEAREST LINEAR',
  GL_TEXTURE_MIN_FILTER:
    'NEAREST LINEAR NEAREST_MIPMAP_NEAREST LINEAR_MIPMAP_NEAREST NEAREST_MIPMAP_LINEAR LINEAR_MIPMAP_LINEAR',
  GL_TEXTURE_WRAP_S: WRAPS,
  GL_TEXTURE_WRAP_T: WRAPS,
  GL_TEXTURE_WRAP_R: WRAPS,
  GL_TEXTURE_ENV_MODE: 'MODULATE REPLACE DECAL BLEND ADD COMBINE',
  GL_FOG_MODE: 'LINEAR EXP EXP2',
};

export function choicesFor(family: string, parameter: string, pname: string | undefined): string[] | undefined {
  const spelled =
    parameter === 'param'
      ? BY_PNAME[pname ?? '']
      : BY_PARAMETER.find(([pattern]) => pattern.test(`${family}.${parameter}`))?.[1];
  return spelled?.split(' ').map((name) => `GL_${name}`);
}
