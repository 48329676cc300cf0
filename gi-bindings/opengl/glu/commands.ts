// The OpenGL Utility Library. It works through ordinary commands, so it goes into display lists as they do.
export * from './matrices.ts';
export * from './mipmaps.ts';
export * from './quadrics.ts';
export * from './strings.ts';
