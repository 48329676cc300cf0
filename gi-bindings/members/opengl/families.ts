// The code of each family of entry points. The compiler checks that none is missing, and that arguments fit.

import type { Result } from '../../../interpreter/tables/member.ts';
import * as core from '../../opengl/commands.ts';
import type { GlContext } from '../../opengl/context.ts';
import * as glu from '../../opengl/glu/commands.ts';
import * as queries from '../../opengl/queries/commands.ts';
import * as shaders from '../../opengl/shaders/commands.ts';
import type { Binding, GlFunction } from './binding.ts';
import { direct } from './binding.ts';
import { coreBindings } from './core-bindings.ts';
import type { Families } from './entry-points.generated.ts';
import { gluBindings } from './glu-bindings.ts';
import { imageBindings } from './image-bindings.ts';
import { quadricBindings } from './quadric-bindings.ts';
import { queryBindings } from './query-bindings.ts';
import { shaderBindings } from './shader-bindings.ts';
import { tessellatorBindings } from './tessellator-bindings.ts';
import { vertexBindings } from './vertex-bindings.ts';

/** A command of the OpenGL layer serves as it is when it takes the converted arguments. Otherwise it has a binding. */
type Code<Args extends unknown[]> = Binding | ((context: GlContext, ...args: Args) => Result);

const FAMILIES: { [Family in keyof Families]: Code<Families[Family]> } = {
  ...core,
  ...shaders,
  ...queries,
  ...glu,
  ...vertexBindings,
  ...coreBindings,
  ...imageBindings,
  ...shaderBindings,
  ...queryBindings,
  ...gluBindings,
  ...quadricBindings,
  ...tessellatorBindings,
};

export function bindingOf(family: keyof Families): Binding {
  const code = FAMILIES[family];
  return typeof code === 'function' ? direct(code as GlFunction) : code;
}
