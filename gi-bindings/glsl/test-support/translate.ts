import { SHADER_CONSTANTS } from '../../opengl/shaders/shader-constants.ts';
import { compile } from '../compile.ts';
import { type LinkedProgram, link } from '../linking/link.ts';
import type { Stage } from '../shader.ts';

export type Source = [Stage, string];

export function linkSources(...sources: Source[]): LinkedProgram {
  const shaders = sources.map(([stage, text]) => compile(text, stage, SHADER_CONSTANTS));
  return link(shaders, new Map(), 16);
}

export function linkFragment(text: string): LinkedProgram {
  return linkSources(['fragment', text]);
}
