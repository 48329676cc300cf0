// GL_INVALID_OPERATION and the errors of stacks and framebuffers, in a person's words.
import * as GL from '../../opengl/constants.generated.ts';
import type { GlContext } from '../../opengl/context.ts';
import { Program, Shader } from '../../opengl/shaders/program-object.ts';
import { ShaderObjects } from '../../opengl/shaders/shader-objects.ts';
import type { Uniform } from '../../opengl/shaders/uniform.ts';
import type { Call } from '../calls/call.ts';
import { constantName } from '../calls/constants.ts';

function setterOf({ type }: Uniform): string {
  if (type.kind === 'matrix') return `glUniformMatrix${type.name.slice(3)}fv`;
  return `glUniform${type.rows}${type.base === 'float' ? 'f' : 'i'}`;
}

function explainUniform(call: Call, context: GlContext): string {
  const { current } = context.part(ShaderObjects);
  if (!current) return `${call.name} sets a variable of the program in use, and none is. Call glUseProgram first.`;
  const uniform = current.executable?.byLocation[call.value('location')];
  if (!uniform)
    return `Program ${current.name}, which is in use, has no uniform at location ${call.value('location')}.`;
  const { name, type } = uniform.declared;
  if (call.value('count') > 1 && type.kind !== 'array') {
    return `${call.name} got a count of ${call.value('count')}, and ${name} is not an array. The count is of whole values.`;
  }
  return `${call.name} does not fit ${name}, which is a ${uniform.type.name}. Use ${setterOf(uniform)}.`;
}

/** For a call that was given a number which is not a shader, or not a program, or not a linked one. */
export function explainShaderObject(call: Call, context: GlContext): string | undefined {
  for (const [role, Kind] of [
    ['program', Program],
    ['shader', Shader],
  ] as const) {
    const number = call.value(role);
    if (Number.isNaN(number)) continue;
    const object = context.part(ShaderObjects).byName.get(number);
    if (object === undefined) return `${call.name} needs a ${role}, and there is none with the number ${number}.`;
    if (!(object instanceof Kind))
      return `${call.name} needs a ${role}, and ${number} is a ${role === 'shader' ? 'program' : 'shader'}.`;
    if (object instanceof Program && !object.linked && /^(useProgram|get(Uniform|Attrib))/.test(call.family)) {
      return `${call.name} needs a linked program, and program ${number} is not. Call glLinkProgram first.`;
    }
  }
  return undefined;
}

export function explainWrongState(call: Call, context: GlContext): string {
  const { name, family } = call;
  const target = call.argument('target');
  if (family === 'end') return 'glEnd has no glBegin before it.';
  if (family === 'endList') return 'glEndList has no glNewList before it.';
  if (family === 'newList')
    return `glNewList came while list ${context.lists.index} was still open. Call glEndList first.`;
  if (family === 'uniform' || family === 'uniformMatrix') return explainUniform(call, context);
  if (family === 'bindTexture') {
    const kind = constantName(context.textures.named(call.value('texture'))?.target ?? 0);
    return `Texture ${call.value('texture')} is a ${kind}, so it cannot be bound to ${target?.shown}.`;
  }
  if (/^(buffer|mapBuffer|unmapBuffer|getBuffer)/.test(family) && target && !context.buffers.bound(target.value)) {
    return `${name} needs a buffer bound to ${target.shown}, and none is. Call glBindBuffer first.`;
  }
  if (/^framebuffer/.test(family) && context.framebuffers.draw === context.framebuffers.window) {
    return `${name} cannot attach to the window. Call glBindFramebuffer first.`;
  }
  if (/^renderbufferStorage/.test(family)) return `${name} needs a renderbuffer. Call glBindRenderbuffer first.`;
  if (/exSubImage|generateMipmap/.test(family))
    return `${call} needs a texture that already has a picture of that kind.`;
  if (call.argument('format')) return `${call} has a format that does not go with its type or its image.`;
  if (family === 'renderMode') return `${call} needs a buffer for its results. Give one first.`;
  return `${call} is not allowed in the present state.`;
}

export function explainStack(call: Call, context: GlContext, error: number): string {
  const [push, pop] = [call.name.replace('Pop', 'Push'), call.name.replace('Push', 'Pop')];
  const mode = call.name.endsWith('Matrix') ? ` for ${constantName(context.state.transform.matrixMode)}` : '';
  return error === GL.STACK_OVERFLOW
    ? `${push} finds the stack${mode} full. Each ${push} needs its ${pop}.`
    : `${pop} has no ${push} to undo${mode}.`;
}

export function explainFramebuffer({ framebuffers }: GlContext): string {
  const { name, attachments } = framebuffers.draw.target('draw') ? framebuffers.read : framebuffers.draw;
  const reason = attachments.size === 0 ? 'nothing is attached to it' : 'glCheckFramebufferStatus tells why';
  return `Framebuffer ${name} is incomplete, so nothing is drawn to it or read from it: ${reason}.`;
}
