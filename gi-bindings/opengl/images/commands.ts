export * from './compressed-images.ts';
export * from './framebuffer-commands.ts';
export * from './pixel-commands.ts';
export * from './texture-commands.ts';
export * from './texture-images.ts';
