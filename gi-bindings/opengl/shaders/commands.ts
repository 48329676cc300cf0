export * from './program-commands.ts';
export * from './shader-commands.ts';
export * from './uniform-commands.ts';
