// The OpenGL Utility Library, but for matrices.ts. It works through ordinary commands, so it goes into display lists as they do.
export * from './mipmaps.ts';
export * from './quadrics.ts';
export * from './strings.ts';
