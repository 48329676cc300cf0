// What this implementation offers, as glGet reports it.

export const MAX_LIGHTS = 8;
export const MAX_CLIP_PLANES = 6;
/** Units with a texture environment. */
export const MAX_TEXTURE_UNITS = 8;
export const MAX_TEXTURE_COORDS = 8;
/** Units that shaders can sample. */
export const MAX_TEXTURE_IMAGE_UNITS = 16;
export const MAX_VERTEX_ATTRIBS = 16;
export const MAX_DRAW_BUFFERS = 8;
export const MAX_MODELVIEW_STACK_DEPTH = 32;
export const MAX_PROJECTION_STACK_DEPTH = 32;
export const MAX_TEXTURE_STACK_DEPTH = 10;
export const MAX_ATTRIB_STACK_DEPTH = 16;
export const MAX_NAME_STACK_DEPTH = 64;
export const MAX_LIST_NESTING = 64;
export const MAX_EVAL_ORDER = 30;
/** A device may have less. */
export const MAX_POINT_SIZE = 255;
export const MAX_LINE_WIDTH = 255;
export const MAX_VIEWPORT_SIZE = 16384;
