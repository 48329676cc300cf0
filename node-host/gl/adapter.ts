import { Handles, objectMethods } from './adapter-objects.ts';
import { pixelMethods } from './adapter-pixels.ts';
import { programMethods } from './adapter-programs.ts';
import { uniformMethods } from './adapter-uniforms.ts';
import { type Adapting, type Methods, refuse, toTyped, viewOf } from './adapter-views.ts';
import type { Native } from './native.ts';

export interface AdaptedContext {
  gl: WebGL2RenderingContext;
  /** How many objects were created and not deleted. */
  liveObjects(): number;
  /** Keeps every call from the driver. Those that would draw or answer throw, and the others let a script clean up. */
  lose(reason: () => Error): void;
  destroy(): void;
}

/** Calls that the addon leaves unfinished or that can crash it. Nothing above needs them. */
const MISSING = /^(getBufferSubData|compressedTex|invalidate|getUniformIndices|getActiveUniforms)|TransformFeedback/i;

const DRAWS_OR_ANSWERS = /^(clear$|draw(Arrays|Elements)|blit|finish|readPixels|create|get|check|client)/;

function bufferMethods({ native }: Adapting): Methods {
  const clear = (name: string, type: Parameters<typeof toTyped>[0]): Methods => ({
    [name]: (buffer, index, values, offset = 0) => {
      const four = new type(4);
      four.set(toTyped(type, values, offset).subarray(0, 4));
      native[name](buffer, index, four);
    },
  });
  return {
    bufferData: (target, data, usage, offset, length) =>
      native.bufferData(target, typeof data === 'number' ? data : viewOf(data, offset, length), usage),
    bufferSubData: (target, at, data, offset, length) => native.bufferSubData(target, at, viewOf(data, offset, length)),
    ...clear('clearBufferfv', Float32Array),
    ...clear('clearBufferiv', Int32Array),
    ...clear('clearBufferuiv', Uint32Array),
  };
}

function attributeMethods({ native }: Adapting): Methods {
  return {
    vertexAttrib1fv: (index, v) => native.vertexAttrib1f(index, v[0]),
    vertexAttrib2fv: (index, v) => native.vertexAttrib2f(index, v[0], v[1]),
    vertexAttrib3fv: (index, v) => native.vertexAttrib3f(index, v[0], v[1], v[2]),
    vertexAttrib4fv: (index, v) => native.vertexAttrib4f(index, v[0], v[1], v[2], v[3]),
    vertexAttribI4iv: (index, v) => native.vertexAttribI4i(index, v[0], v[1], v[2], v[3]),
    vertexAttribI4uiv: (index, v) => native.vertexAttribI4ui(index, v[0], v[1], v[2], v[3]),
  };
}

/** The addon turns every buffer name into attachment 0, which is also where a new framebuffer starts. */
function attachmentMethods({ gl }: Adapting): Methods {
  const allow = (buffer: number): void => {
    if (buffer !== gl.NONE && buffer !== gl.BACK && buffer !== gl.COLOR_ATTACHMENT0) {
      refuse('colour attachments past the first (several render targets)');
    }
  };
  return { readBuffer: allow, drawBuffers: (buffers: number[]) => buffers.forEach(allow) };
}

function extensionMethods({ native }: Adapting): Methods {
  const names: string[] = native.getSupportedExtensions().match(/\b(?!STACKGL)\w+/g) ?? [];
  const enabled = new Map<string, object>();
  return {
    getSupportedExtensions: () => [...names],
    // The addon prints to standard output when asked for a name that it lacks, or for one name twice.
    getExtension: (wanted: string) => {
      const name = names.find((known) => known.toLowerCase() === wanted.toLowerCase());
      if (name === undefined) return null;
      if (!enabled.has(name)) {
        native.getExtension(name);
        const anisotropy = { TEXTURE_MAX_ANISOTROPY_EXT: 0x84fe, MAX_TEXTURE_MAX_ANISOTROPY_EXT: 0x84ff };
        enabled.set(name, name === 'EXT_texture_filter_anisotropic' ? anisotropy : {});
      }
      return enabled.get(name);
    },
  };
}

/** Plain WebGL 2 on a context of the addon. Calls that take only numbers go straight through. */
export function adapt(native: Native, fail: (error: number) => void): AdaptedContext {
  const members: Record<string, unknown> = { drawingBufferWidth: 1, drawingBufferHeight: 1 };
  for (const name in native) {
    const member = native[name];
    if (typeof member !== 'function') members[name] = member;
    else members[name] = MISSING.test(name) ? () => refuse(name) : member.bind(native);
  }
  // V8 keeps a prototype's members in fast form, however many they are.
  const gl: WebGL2RenderingContext = Object.create(members);
  const adapting: Adapting = { gl, native, fail };
  const handles = new Handles();
  const objects = objectMethods(adapting, handles);
  Object.assign(
    members,
    { isContextLost: () => false },
    objects,
    programMethods(adapting, handles, objects),
    uniformMethods(adapting),
    pixelMethods(adapting),
    bufferMethods(adapting),
    attributeMethods(adapting),
    attachmentMethods(adapting),
    extensionMethods(adapting),
  );
  const lose = (reason: () => Error): void => {
    const fail = (): never => {
      throw reason();
    };
    for (const [name, member] of Object.entries(members)) {
      if (typeof member === 'function') members[name] = DRAWS_OR_ANSWERS.test(name) ? fail : () => {};
    }
  };
  return { gl, lose, liveObjects: () => handles.count, destroy: () => native.destroy() };
}
