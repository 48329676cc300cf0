// Declares the built-in uniforms that a shader mentions, and keeps a linked program's copies of them up to date.
import { BUILT_IN_UNIFORMS, type BuiltInUniform, type ReadUniform, type Value } from './built-in-uniforms.ts';
import { type BuiltInUses, lines } from './shader-text.ts';

type Upload<Value> = (gl: WebGL2RenderingContext, location: WebGLUniformLocation, value: Value) => void;

const VECTOR_TYPES: Record<string, [size: number, upload: Upload<Float32Array>] | undefined> = {
  vec3: [3, (gl, at, v) => gl.uniform3f(at, v[0], v[1], v[2])],
  vec4: [4, (gl, at, v) => gl.uniform4f(at, v[0], v[1], v[2], v[3])],
  mat3: [9, (gl, at, v) => gl.uniformMatrix3fv(at, false, v)],
  mat4: [16, (gl, at, v) => gl.uniformMatrix4fv(at, false, v)],
};

/** Values come in arrays of every kind. Copied here first, they are compared by a loop that meets only one. */
const incoming = new Float32Array(16);

/** One location of a linked program, and what it holds. */
export class Uniform {
  private readonly location: WebGLUniformLocation;
  private readonly isFloat: boolean;
  private readonly upload: Upload<Float32Array> | undefined;
  private readonly held: Float32Array;
  private last: unknown = undefined;

  constructor(location: WebGLUniformLocation, type: string) {
    const [size = 0, upload] = VECTOR_TYPES[type] ?? [];
    this.location = location;
    this.isFloat = type === 'float';
    this.upload = upload;
    this.held = new Float32Array(size);
  }

  set(gl: WebGL2RenderingContext, value: ArrayLike<number> | number): void {
    // The arrays of the state are replaced, never written to. Only typed arrays change in place.
    if (value === this.last) return;
    this.last = ArrayBuffer.isView(value) ? undefined : value;
    const { location, held, upload } = this;
    if (upload === undefined) {
      if (this.isFloat) gl.uniform1f(location, value as number);
      else gl.uniform1i(location, value as number);
      return;
    }
    incoming.set(value as ArrayLike<number>);
    let changed = false;
    for (let i = 0; i < held.length; i++) {
      changed ||= held[i] !== incoming[i];
      held[i] = incoming[i];
    }
    if (changed) upload(gl, location, held);
  }
}

export interface StateUniform {
  uniform: Uniform;
  read: ReadUniform;
  index: number;
}

function builtIn(name: string): BuiltInUniform | undefined {
  return Object.hasOwn(BUILT_IN_UNIFORMS, name) ? BUILT_IN_UNIFORMS[name] : undefined;
}

/** The declarations that one shader needs. Arrays end after the last element that the whole `program` uses. */
export function declareUniforms(shader: BuiltInUses, program: BuiltInUses, except: readonly string[]): string {
  const structs = new Map<string, string>();
  const uniforms: string[] = [];
  for (const [name, uniform] of Object.entries(BUILT_IN_UNIFORMS) as [string, BuiltInUniform][]) {
    const used = shader.has(name) && !except.includes(name);
    if ('fields' in uniform && (used || shader.has(uniform.type.slice('sf_'.length)))) {
      const fields = Object.entries(uniform.fields).map(([field, { type }]) => `${type} ${field};`);
      structs.set(uniform.type, `struct ${uniform.type} { ${fields.join(' ')} };`);
    }
    if (!used) continue;
    const length = uniform.length && (program.elements(name, uniform.length).at(-1) ?? 0) + 1;
    uniforms.push(`uniform ${uniform.type} sf_${name}${length ? `[${length}]` : ''};`);
  }
  return lines([...structs.values()], uniforms);
}

/** The built-in uniforms that a linked program reads. */
export function locateUniforms(gl: WebGL2RenderingContext, program: WebGLProgram, uses: BuiltInUses): StateUniform[] {
  const located: StateUniform[] = [];
  const locate = (path: string, value: Value, index: number): void => {
    const location = gl.getUniformLocation(program, path);
    if (location) located.push({ uniform: new Uniform(location, value.type), read: value.read, index });
  };
  for (const name of uses.names) {
    const uniform = builtIn(name);
    if (!uniform) continue;
    for (const index of uniform.length ? uses.elements(name, uniform.length) : [0]) {
      const path = uniform.length ? `sf_${name}[${index}]` : `sf_${name}`;
      if ('read' in uniform) locate(path, uniform, index);
      else for (const [field, value] of Object.entries(uniform.fields)) locate(`${path}.${field}`, value, index);
    }
  }
  return located;
}
