// Fixed-function state, vertex arrays, buffer objects, display lists and selection.
import { ScriptError } from '../../../interpreter/errors.ts';
import { ScriptBuffer } from '../../../interpreter/library/buffer.ts';
import { List } from '../../../interpreter/library/list.ts';
import { type Output, type Param, param } from '../../../interpreter/tables/params.ts';
import type { Value } from '../../../interpreter/values/value.ts';
import * as core from '../../opengl/commands.ts';
import * as GL from '../../opengl/constants.generated.ts';
import type { GlContext } from '../../opengl/context.ts';
import { type ClientMemory, type Pointer, requireBytes } from '../../opengl/pointer.ts';
import type { Gi } from '../../scene/gi.ts';
import { type Data, dataParam, toData, toPointer } from './arguments.ts';
import {
  type Binding,
  type Bindings,
  counted,
  direct,
  type GlFunction,
  generator,
  getter,
  parameterSetter,
  type Vector,
  withGi,
} from './binding.ts';
import { HeldMemory } from './held-memory.ts';
import { letterOf } from './numbers.ts';
import { writeMemory, writeNumbers } from './outputs.ts';
import type { TypeLetter } from './signatures.ts';
import { locking } from './vertex-bindings.ts';

/** For a call that ends in a pointer, to elements of the type that its `type` parameter names, or else to bytes. */
function typedPointer(command: GlFunction, bind: (command: GlFunction) => Binding = direct): Binding {
  return {
    params: bind(command).params,
    bind: (signature) => {
      const typeAt = signature.parameters.findIndex(({ name }) => name === 'type');
      return bind((context, ...args: (number | Data | Pointer)[]) => {
        args.push(toPointer(args.pop() as Data, letterOf(args[typeAt] as number)));
        command(context, ...(args as never[]));
      }).bind(signature);
    },
  };
}

function arrayParam(name: string): Param<Data> {
  return param(
    name,
    'a Buffer, a List or an offset',
    (value) => (typeof value === 'string' ? undefined : toData(value)),
    0,
  );
}

/** For a call after which OpenGL keeps a pointer. */
function holding(command: GlFunction): Binding {
  return withGi(
    (gi, ...args) => {
      gi.part(HeldMemory);
      command(gi.context, ...args);
    },
    { pointer: arrayParam },
  );
}

const ELEMENTS_BY_SIZE: Record<number, TypeLetter> = { 1: 'B', 2: 'S', 8: 'd' };

/** A buffer object has no element type, so that of a List follows from the bytes that each entry is given. */
function bufferLetter(target: number, size: number, data: Value | undefined): TypeLetter {
  const bySize = data instanceof List ? ELEMENTS_BY_SIZE[size / data.values.length] : undefined;
  if (typeof data === 'string') return 'B';
  return bySize ?? (target === GL.ELEMENT_ARRAY_BUFFER ? 'I' : 'f');
}

function interleavedArrays(context: GlContext, format: number, stride: number, data: Data): void {
  if (data instanceof List && [GL.C4UB_V2F, GL.C4UB_V3F, GL.T2F_C4UB_V3F].includes(format)) {
    throw new ScriptError('argument', 'This format mixes bytes with floats, so its data must be a Buffer, not a List.');
  }
  core.interleavedArrays(context, format, stride, toPointer(data, 'f'));
}

function pointersParam(name: string): Param<Data[]> {
  return param(name, 'a List of Buffers, Lists or offsets', (value) => {
    const entries = value instanceof List ? value.values.map(toData) : [undefined];
    return entries.includes(undefined) ? undefined : (entries as Data[]);
  });
}

/** The results of selection and feedback arrive later, at glRenderMode, so a variable is given a List for them now. */
function resultWriter(gi: Gi, mode: 'selection' | 'feedback', size: number, to: Output): (results: Vector) => void {
  if (to.value instanceof ScriptBuffer) requireBytes(to.value.bytes, 4 * size, `The ${mode} buffer`);
  else if (!(to.value instanceof List)) to.value = new List(gi.runtime.budget);
  const kept = { value: to.value };
  gi.part(HeldMemory)[mode] = kept.value;
  return (results) => writeNumbers(gi, kept, results, mode === 'selection' ? 'I' : 'f');
}

export const coreBindings = {
  disable: withGi(({ context, runtime }, capability: number) => {
    core.disable(context, capability);
    if (capability === GL.MULTISAMPLE && context.framebuffers.drawTarget.samples > 0) {
      runtime.warn('Disabling GL_MULTISAMPLE leaves polygons smooth on WebGL. AntiAliasing(0) turns that off.');
    }
  }),
  light: parameterSetter(core.light),
  lightModel: parameterSetter(core.lightModel),
  material: parameterSetter(core.material),
  fog: parameterSetter(core.fog),
  texEnv: parameterSetter(core.texEnv),
  texGen: parameterSetter(core.texGen),
  pointParameter: parameterSetter(core.pointParameter),
  polygonStipple: { ...typedPointer(core.polygonStipple), params: { mask: dataParam } },

  getLight: getter(core.getLight),
  getMaterial: getter(core.getMaterial),
  getTexEnv: getter(core.getTexEnv),
  getTexGen: getter(core.getTexGen),
  getClipPlane: getter(core.getClipPlane),
  getMap: getter(core.getMap),
  getBufferParameter: getter(core.getBufferParameter),
  getVertexAttrib: getter(core.getVertexAttrib),
  getQuery: getter(core.getQuery),
  getQueryObject: getter(core.getQueryObject),

  vertexPointer: typedPointer(core.vertexPointer, holding),
  normalPointer: typedPointer(core.normalPointer, holding),
  colorPointer: typedPointer(core.colorPointer, holding),
  secondaryColorPointer: typedPointer(core.secondaryColorPointer, holding),
  texCoordPointer: typedPointer(core.texCoordPointer, holding),
  fogCoordPointer: typedPointer(core.fogCoordPointer, holding),
  edgeFlagPointer: typedPointer(core.edgeFlagPointer, holding),
  vertexAttribPointer: typedPointer(core.vertexAttribPointer, holding),
  interleavedArrays: holding(interleavedArrays),
  pushClientAttrib: withGi((gi, mask: number) => {
    gi.part(HeldMemory).notePush();
    core.pushClientAttrib(gi.context, mask);
  }),
  drawElements: typedPointer(core.drawElements),
  drawRangeElements: typedPointer(core.drawRangeElements),
  multiDrawElements: direct(
    (context, mode: number, counts: Vector, type: number, indices: Data[], draws: number) => {
      const pointers = indices.map((data) => toPointer(data, letterOf(type)));
      core.multiDrawElements(context, mode, counts, type, pointers, draws);
    },
    { indices: pointersParam },
  ),

  genBuffers: generator(core.genBuffers),
  genQueries: generator(core.genQueries),
  genVertexArrays: generator(core.genVertexArrays),
  deleteBuffers: counted(core.deleteBuffers),
  deleteQueries: counted(core.deleteQueries),
  deleteVertexArrays: counted(core.deleteVertexArrays),
  bufferData: direct((context, target: number, size: number, data: Data, usage: number) =>
    core.bufferData(context, target, size, toPointer(data, bufferLetter(target, size, data)), usage),
  ),
  bufferSubData: direct((context, target: number, offset: number, size: number, data: Data) =>
    core.bufferSubData(context, target, offset, size, toPointer(data, bufferLetter(target, size, data))),
  ),
  getBufferSubData: withGi((gi, target: number, offset: number, size: number, to: Output) =>
    writeMemory(gi, to, bufferLetter(target, size, to.value), (memory) => {
      const fits = size >= 0 && offset + size <= (gi.context.buffers.bound(target)?.bytes.length ?? 0);
      core.getBufferSubData(gi.context, target, offset, size, fits ? memory(size) : 0);
    }),
  ),
  mapBuffer: withGi((gi, target: number, access: number) => {
    gi.part(HeldMemory);
    const copy = (bytes: Uint8Array): ClientMemory => new ScriptBuffer(gi.runtime.budget, bytes);
    return core.mapBuffer(gi.context, target, access, copy) as ScriptBuffer | undefined;
  }),

  newList: locking(core.newList),
  endList: locking(core.endList),
  callList: locking(core.callList),
  callLists: typedPointer(core.callLists, locking),
  selectBuffer: withGi((gi, size: number, to: Output) =>
    core.selectBuffer(gi.context, size, resultWriter(gi, 'selection', size, to)),
  ),
  feedbackBuffer: withGi((gi, size: number, type: number, to: Output) =>
    core.feedbackBuffer(gi.context, size, type, resultWriter(gi, 'feedback', size, to)),
  ),
} satisfies Bindings;
