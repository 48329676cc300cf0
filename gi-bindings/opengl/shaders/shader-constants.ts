import * as limits from '../limits.ts';

/** The built-in constants of GLSL. Those that WebGL decides have the least value that WebGL 2 promises. */
export const SHADER_CONSTANTS = {
  gl_MaxLights: limits.MAX_LIGHTS,
  gl_MaxClipPlanes: limits.MAX_CLIP_PLANES,
  gl_MaxTextureUnits: limits.MAX_TEXTURE_UNITS,
  gl_MaxTextureCoords: limits.MAX_TEXTURE_COORDS,
  gl_MaxVertexAttribs: limits.MAX_VERTEX_ATTRIBS,
  gl_MaxTextureImageUnits: limits.MAX_TEXTURE_IMAGE_UNITS,
  gl_MaxVertexTextureImageUnits: limits.MAX_TEXTURE_IMAGE_UNITS,
  gl_MaxCombinedTextureImageUnits: limits.MAX_TEXTURE_IMAGE_UNITS,
  gl_MaxDrawBuffers: limits.MAX_DRAW_BUFFERS,
  gl_MaxVertexUniformComponents: 1024,
  gl_MaxVertexUniformVectors: 256,
  gl_MaxFragmentUniformComponents: 896,
  gl_MaxFragmentUniformVectors: 224,
  gl_MaxVaryingFloats: 60,
  gl_MaxVaryingComponents: 60,
  gl_MaxVaryingVectors: 15,
  gl_MaxVertexOutputVectors: 16,
  gl_MaxFragmentInputVectors: 15,
  gl_MinProgramTexelOffset: -8,
  gl_MaxProgramTexelOffset: 7,
} as const;
