// What the implementation offers, by the names that glGet takes.

import * as GL from '../constants.generated.ts';
import type { GlContext } from '../context.ts';
import { MAX_COLOR_ATTACHMENTS } from '../framebuffers/framebuffer.ts';
import { ImageCapabilities } from '../images/capabilities.ts';
import * as limits from '../limits.ts';
import { MAX_PIXEL_MAP_TABLE } from '../pixels/pixel-transfer.ts';
import { S3TC_FORMATS } from '../pixels/s3tc.ts';
import { SHADER_CONSTANTS } from '../shaders/shader-constants.ts';
import type { Answer } from '../state/pieces.ts';

const FIXED: Record<number, Answer> = {
  [GL.MAX_LIGHTS]: limits.MAX_LIGHTS,
  [GL.MAX_CLIP_PLANES]: limits.MAX_CLIP_PLANES,
  [GL.MAX_TEXTURE_UNITS]: limits.MAX_TEXTURE_UNITS,
  [GL.MAX_TEXTURE_COORDS]: limits.MAX_TEXTURE_COORDS,
  [GL.MAX_TEXTURE_IMAGE_UNITS]: limits.MAX_TEXTURE_IMAGE_UNITS,
  [GL.MAX_VERTEX_TEXTURE_IMAGE_UNITS]: SHADER_CONSTANTS.gl_MaxVertexTextureImageUnits,
  [GL.MAX_COMBINED_TEXTURE_IMAGE_UNITS]: SHADER_CONSTANTS.gl_MaxCombinedTextureImageUnits,
  [GL.MAX_VERTEX_UNIFORM_COMPONENTS]: SHADER_CONSTANTS.gl_MaxVertexUniformComponents,
  [GL.MAX_FRAGMENT_UNIFORM_COMPONENTS]: SHADER_CONSTANTS.gl_MaxFragmentUniformComponents,
  [GL.MAX_VARYING_FLOATS]: SHADER_CONSTANTS.gl_MaxVaryingFloats,
  [GL.MAX_DRAW_BUFFERS]: SHADER_CONSTANTS.gl_MaxDrawBuffers,
  [GL.MAX_VERTEX_ATTRIBS]: limits.MAX_VERTEX_ATTRIBS,
  [GL.MAX_MODELVIEW_STACK_DEPTH]: limits.MAX_MODELVIEW_STACK_DEPTH,
  [GL.MAX_PROJECTION_STACK_DEPTH]: limits.MAX_PROJECTION_STACK_DEPTH,
  [GL.MAX_TEXTURE_STACK_DEPTH]: limits.MAX_TEXTURE_STACK_DEPTH,
  [GL.MAX_ATTRIB_STACK_DEPTH]: limits.MAX_ATTRIB_STACK_DEPTH,
  [GL.MAX_CLIENT_ATTRIB_STACK_DEPTH]: limits.MAX_ATTRIB_STACK_DEPTH,
  [GL.MAX_NAME_STACK_DEPTH]: limits.MAX_NAME_STACK_DEPTH,
  [GL.MAX_LIST_NESTING]: limits.MAX_LIST_NESTING,
  [GL.MAX_EVAL_ORDER]: limits.MAX_EVAL_ORDER,
  [GL.MAX_VIEWPORT_DIMS]: [limits.MAX_VIEWPORT_SIZE, limits.MAX_VIEWPORT_SIZE],
  [GL.LINE_WIDTH_RANGE]: [1, limits.MAX_LINE_WIDTH],
  [GL.ALIASED_LINE_WIDTH_RANGE]: [1, limits.MAX_LINE_WIDTH],
  [GL.POINT_SIZE_GRANULARITY]: 0.1,
  [GL.LINE_WIDTH_GRANULARITY]: 0.1,
  [GL.MAX_COLOR_ATTACHMENTS]: MAX_COLOR_ATTACHMENTS,
  [GL.MAX_PIXEL_MAP_TABLE]: MAX_PIXEL_MAP_TABLE,
  [GL.MAX_TEXTURE_LOD_BIAS]: 2,
  [GL.MAX_ELEMENTS_VERTICES]: 1 << 20,
  [GL.MAX_ELEMENTS_INDICES]: 1 << 20,
  [GL.NUM_COMPRESSED_TEXTURE_FORMATS]: S3TC_FORMATS.length,
  [GL.COMPRESSED_TEXTURE_FORMATS]: S3TC_FORMATS,
  [GL.SUBPIXEL_BITS]: 4,
  [GL.RGBA_MODE]: true,

  // What is left out, in the state that it can never leave.
  [GL.INDEX_MODE]: false,
  [GL.INDEX_ARRAY]: false,
  [GL.INDEX_ARRAY_TYPE]: GL.FLOAT,
  [GL.INDEX_ARRAY_STRIDE]: 0,
  [GL.INDEX_ARRAY_BUFFER_BINDING]: 0,
  [GL.INDEX_BITS]: 0,
  [GL.INDEX_CLEAR_VALUE]: 0,
  [GL.INDEX_WRITEMASK]: -1,
  [GL.CURRENT_INDEX]: 1,
  [GL.CURRENT_RASTER_INDEX]: 1,

  [GL.STEREO]: false,
  [GL.AUX_BUFFERS]: 0,
};

const OF_THE_DEVICE: Record<number, Extract<keyof ImageCapabilities, `max${string}`>> = {
  [GL.MAX_TEXTURE_SIZE]: 'maxTextureSize',
  [GL.MAX_RECTANGLE_TEXTURE_SIZE]: 'maxTextureSize',
  [GL.MAX_CUBE_MAP_TEXTURE_SIZE]: 'maxCubeMapSize',
  [GL.MAX_3D_TEXTURE_SIZE]: 'max3dTextureSize',
  [GL.MAX_RENDERBUFFER_SIZE]: 'maxRenderbufferSize',
  [GL.MAX_SAMPLES]: 'maxSamples',
  [GL.MAX_TEXTURE_MAX_ANISOTROPY]: 'maxAnisotropy',
};

export function limitValue({ device }: GlContext, name: number): Answer | undefined {
  if (name === GL.POINT_SIZE_RANGE || name === GL.ALIASED_POINT_SIZE_RANGE)
    return [1, device.part(ImageCapabilities).maxPointSize];
  return name in OF_THE_DEVICE ? device.part(ImageCapabilities)[OF_THE_DEVICE[name]] : FIXED[name];
}
