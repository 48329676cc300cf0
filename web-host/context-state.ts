import * as GL from '../gi-bindings/opengl/constants.generated.ts';

type Gl = WebGL2RenderingContext;
type Calls = Record<string, (...args: unknown[]) => unknown>;

/** A WebGL method that changes the context itself, as opposed to a texture, a program or another object. */
export interface Setter {
  name: string;
  /** How many of the first arguments say which piece of state is meant. */
  selectors: 0 | 1;
  /** Puts that piece back as a new context has it. */
  reset(gl: Gl, selector: number): void;
}

/** The arguments that give the default. */
const PLAIN: Record<string, unknown[]> = {
  blendColor: [0, 0, 0, 0],
  blendEquation: [GL.FUNC_ADD],
  blendEquationSeparate: [GL.FUNC_ADD, GL.FUNC_ADD],
  blendFunc: [GL.ONE, GL.ZERO],
  blendFuncSeparate: [GL.ONE, GL.ZERO, GL.ONE, GL.ZERO],
  clearColor: [0, 0, 0, 0],
  clearDepth: [1],
  clearStencil: [0],
  colorMask: [true, true, true, true],
  cullFace: [GL.BACK],
  depthFunc: [GL.LESS],
  depthMask: [true],
  depthRange: [0, 1],
  frontFace: [GL.CCW],
  lineWidth: [1],
  polygonOffset: [0, 0],
  sampleCoverage: [1, false],
  scissor: [0, 0, 1, 1],
  stencilFunc: [GL.ALWAYS, 0, -1],
  stencilMask: [-1],
  stencilOp: [GL.KEEP, GL.KEEP, GL.KEEP],
  useProgram: [null],
  viewport: [0, 0, 1, 1],
};

/** Likewise, after the argument that names a target, a face, a unit or an attribute. */
const SELECTED: Record<string, unknown[]> = {
  bindBuffer: [null],
  bindFramebuffer: [null],
  bindRenderbuffer: [null],
  bindSampler: [null],
  bindTexture: [null],
  hint: [GL.DONT_CARE],
  stencilFuncSeparate: PLAIN.stencilFunc,
  stencilMaskSeparate: PLAIN.stencilMask,
  stencilOpSeparate: PLAIN.stencilOp,
};

function resetCapability(gl: Gl, capability: number): void {
  if (capability === GL.DITHER) gl.enable(capability);
  else gl.disable(capability);
}

function resetPixelStore(gl: Gl, name: number): void {
  if (name === gl.UNPACK_COLORSPACE_CONVERSION_WEBGL) gl.pixelStorei(name, gl.BROWSER_DEFAULT_WEBGL);
  else gl.pixelStorei(name, name === GL.PACK_ALIGNMENT || name === GL.UNPACK_ALIGNMENT ? 4 : 0);
}

function call(gl: Gl, name: string, args: unknown[]): void {
  (gl as unknown as Calls)[name](...args);
}

export function setterNamed(name: string): Setter | undefined {
  const selected = (reset: Setter['reset']): Setter => ({ name, selectors: 1, reset });
  if (Object.hasOwn(PLAIN, name)) return { name, selectors: 0, reset: (gl) => call(gl, name, PLAIN[name]) };
  if (Object.hasOwn(SELECTED, name)) return selected((gl, which) => call(gl, name, [which, ...SELECTED[name]]));
  if (name === 'enable' || name === 'disable') return selected(resetCapability);
  if (name === 'pixelStorei') return selected(resetPixelStore);
  if (/^vertexAttribI?\d/.test(name)) return selected((gl, index) => gl.vertexAttrib4f(index, 0, 0, 0, 1));
  return undefined;
}

interface Change {
  setter: Setter;
  args: unknown[];
  /** The texture unit that was active. */
  unit: number;
  order: number;
}

/** What one user of a context has set there, so that it can be taken off the context and put back. */
export class ContextState {
  unit: number = GL.TEXTURE0;
  /** Stands in for the context's default vertex array. */
  readonly ownVertexArray: WebGLVertexArrayObject;
  vertexArray: WebGLVertexArrayObject;
  private readonly gl: Gl;
  /** The last call for each piece of state. Different setters may overlap, so their order is kept. */
  private readonly changes = new Map<number, Change>();
  private count = 0;

  constructor(gl: Gl) {
    this.gl = gl;
    this.ownVertexArray = this.vertexArray = gl.createVertexArray();
  }

  /** `id` tells the setter from all others. */
  note(setter: Setter, id: number, args: unknown[]): void {
    const selector = setter.selectors ? (args[0] as number) : 0;
    // That binding belongs to the vertex array.
    if (selector === GL.ELEMENT_ARRAY_BUFFER) return;
    if (ArrayBuffer.isView(args[1]) || Array.isArray(args[1])) args[1] = (args[1] as number[]).slice();
    const unit = setter.name === 'bindTexture' ? this.unit : GL.TEXTURE0;
    const key = (id << 22) | ((unit - GL.TEXTURE0) << 16) | selector;
    this.changes.set(key, { setter, args, unit, order: this.count++ });
  }

  /** WebGL unbinds an object that is deleted, and refuses to bind it again. */
  noteDeleted(object: unknown): void {
    for (const { args } of this.changes.values()) if (args.at(-1) === object) args[args.length - 1] = null;
    if (object === this.vertexArray) this.bindVertexArray(null);
  }

  bindVertexArray(array: WebGLVertexArrayObject | null): void {
    this.vertexArray = array ?? this.ownVertexArray;
    this.gl.bindVertexArray(this.vertexArray);
  }

  /** Resets what was set, but for what `next` is about to set. */
  takeOff(next?: ContextState): void {
    for (const [key, { setter, args, unit }] of this.changes) {
      if (next?.changes.has(key)) continue;
      if (setter.name === 'bindTexture') this.gl.activeTexture(unit);
      setter.reset(this.gl, args[0] as number);
    }
  }

  putOn(): void {
    const { gl } = this;
    gl.bindVertexArray(this.vertexArray);
    for (const { setter, args, unit } of [...this.changes.values()].sort((a, b) => a.order - b.order)) {
      if (setter.name === 'bindTexture') gl.activeTexture(unit);
      call(gl, setter.name, args);
    }
    gl.activeTexture(this.unit);
  }
}
