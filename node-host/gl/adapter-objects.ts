import type { Adapting, Methods } from './adapter-views.ts';

const KINDS = [
  'Buffer',
  'Framebuffer',
  'Program',
  'Query',
  'Renderbuffer',
  'Sampler',
  'Shader',
  'Texture',
  'VertexArray',
] as const;
type Kind = (typeof KINDS)[number];

const NUM_SAMPLE_COUNTS = 0x9380;

/** A WebGL object. ANGLE reuses the numbers of deleted objects, so a number alone would not tell two apart. */
export interface Handle {
  readonly id: number;
  deleted: boolean;
}

/** The live objects of one context. */
export class Handles {
  readonly byKind = Object.fromEntries(KINDS.map((kind) => [kind, new Map()])) as Record<Kind, Map<number, Handle>>;

  get count(): number {
    return KINDS.reduce((sum, kind) => sum + this.byKind[kind].size, 0);
  }
}

function idOf(handle: Handle | null): number {
  return handle?.id ?? 0;
}

function lifeMethods({ native }: Adapting, kind: Kind, live: Map<number, Handle>): Methods {
  return {
    [`create${kind}`]: (type?: number) => {
      const handle: Handle = { id: native[`create${kind}`](type), deleted: false };
      if (handle.id === 0) return null;
      live.set(handle.id, handle);
      return handle;
    },
    [`delete${kind}`]: (handle: Handle | null) => {
      if (!handle || handle.deleted) return;
      handle.deleted = true;
      live.delete(handle.id);
      native[`delete${kind}`](handle.id);
    },
    [`is${kind}`]: (handle: Handle | null) => handle?.deleted === false && native[`is${kind}`](handle.id),
  };
}

function bindingMethods({ gl, native, fail }: Adapting): Methods {
  const methods: Methods = {};
  const usable = (handle: Handle | null): boolean => {
    if (handle?.deleted) fail(gl.INVALID_OPERATION);
    return !handle?.deleted;
  };
  for (const name of ['useProgram', 'bindVertexArray']) {
    const call = native[name].bind(native);
    methods[name] = (handle) => usable(handle) && call(idOf(handle));
  }
  for (const name of [
    'bindBuffer',
    'bindFramebuffer',
    'bindRenderbuffer',
    'bindSampler',
    'bindTexture',
    'beginQuery',
  ]) {
    const call = native[name].bind(native);
    methods[name] = (target, handle) => usable(handle) && call(target, idOf(handle));
  }
  const positions = {
    bindBufferBase: 2,
    bindBufferRange: 2,
    framebufferTextureLayer: 2,
    framebufferRenderbuffer: 3,
    framebufferTexture2D: 3,
  };
  for (const [name, at] of Object.entries(positions)) {
    methods[name] = (...args) => usable(args[at]) && native[name](...args.with(at, idOf(args[at])));
  }
  return methods;
}

const TAKE_AN_OBJECT_FIRST = [
  'bindAttribLocation',
  'compileShader',
  'getAttribLocation',
  'getFragDataLocation',
  'getSamplerParameter',
  'getUniformBlockIndex',
  'linkProgram',
  'samplerParameterf',
  'samplerParameteri',
  'shaderSource',
  'uniformBlockBinding',
  'validateProgram',
];

function queryMethods({ gl, native }: Adapting, { byKind }: Handles): Methods {
  const flags = new Set<number>([
    gl.COMPILE_STATUS,
    gl.DELETE_STATUS,
    gl.LINK_STATUS,
    gl.VALIDATE_STATUS,
    gl.QUERY_RESULT_AVAILABLE,
  ]);
  const bindings = new Map<number, Kind>([
    [gl.ARRAY_BUFFER_BINDING, 'Buffer'],
    [gl.ELEMENT_ARRAY_BUFFER_BINDING, 'Buffer'],
    [gl.CURRENT_PROGRAM, 'Program'],
    [gl.DRAW_FRAMEBUFFER_BINDING, 'Framebuffer'],
    [gl.READ_FRAMEBUFFER_BINDING, 'Framebuffer'],
    [gl.RENDERBUFFER_BINDING, 'Renderbuffer'],
    [gl.SAMPLER_BINDING, 'Sampler'],
    [gl.TEXTURE_BINDING_2D, 'Texture'],
    [gl.TEXTURE_BINDING_3D, 'Texture'],
    [gl.TEXTURE_BINDING_CUBE_MAP, 'Texture'],
    [gl.VERTEX_ARRAY_BINDING, 'VertexArray'],
  ]);
  const methods: Methods = {
    getParameter: (name: number) => {
      const value = native.getParameter(name);
      const kind = bindings.get(name);
      return kind ? (byKind[kind].get(value) ?? null) : value;
    },
    getQuery: (target, name) => byKind.Query.get(native.getQuery(target, name)) ?? null,
    getInternalformatParameter: (target, format, name) =>
      native.getInternalformatParameter(target, format, NUM_SAMPLE_COUNTS) > 0
        ? Int32Array.of(native.getInternalformatParameter(target, format, name))
        : new Int32Array(0),
  };
  for (const name of ['getProgramParameter', 'getShaderParameter', 'getQueryParameter']) {
    methods[name] = (handle, wanted) => {
      const value = native[name](idOf(handle), wanted);
      return flags.has(wanted) ? value !== 0 : value;
    };
  }
  // For an object that is gone, the addon sizes its answer from uninitialised memory.
  for (const name of ['getProgramInfoLog', 'getShaderInfoLog', 'getActiveAttrib', 'getActiveUniform']) {
    methods[name] = (handle: Handle, index) => (handle.deleted ? null : native[name](handle.id, index));
  }
  return methods;
}

/** The calls that take or give objects, where the addon has numbers. */
export function objectMethods(adapting: Adapting, handles: Handles): Methods {
  const { native } = adapting;
  const methods: Methods = {
    ...bindingMethods(adapting),
    ...queryMethods(adapting, handles),
    attachShader: (program, shader) => native.attachShader(idOf(program), idOf(shader)),
  };
  for (const kind of KINDS) Object.assign(methods, lifeMethods(adapting, kind, handles.byKind[kind]));
  for (const name of TAKE_AN_OBJECT_FIRST) methods[name] = (handle, a, b) => native[name](idOf(handle), a, b);
  return methods;
}
