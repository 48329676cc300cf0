import { roundTo } from '../../glsl/folding/operators.ts';
import type { LinkedUniform } from '../../glsl/linking/uniforms.ts';
import type { Type } from '../../glsl/types.ts';

type Upload = (location: WebGLUniformLocation, ...args: unknown[]) => void;

/** The value of one uniform, or of a whole array, in one program. */
export class Uniform {
  readonly declared: LinkedUniform;
  /** Of one element. */
  readonly type: Type;
  /** That of the first element; the others follow. */
  readonly location: number;
  /** A sampler's value is its texture unit. */
  readonly values: Float32Array | Int32Array | Uint32Array;
  /** Rises with every change. */
  version = 0;
  /** The script has given it a value. */
  assigned = false;
  private readonly uploader: string;

  constructor(declared: LinkedUniform, location: number) {
    this.declared = declared;
    this.type = declared.type.kind === 'array' ? (declared.type.element as Type) : declared.type;
    this.location = location;
    const { base, kind, name, rows } = this.type;
    const Storage = base === 'float' ? Float32Array : base === 'uint' ? Uint32Array : Int32Array;
    this.values = new Storage(declared.type.size);
    if (declared.initial) this.values.set(declared.initial);
    const suffix = base === 'float' ? 'f' : base === 'uint' ? 'ui' : 'i';
    this.uploader = kind === 'matrix' ? `uniformMatrix${name.slice(3)}fv` : `uniform${rows}${suffix}v`;
  }

  get length(): number {
    return this.values.length / this.type.size;
  }

  /** Whether `write` would change anything. */
  differs(start: number, count: number, values: ArrayLike<number>): boolean {
    for (let i = 0; i < count; i++) if (this.values[start + i] !== roundTo(this.type.base, values[i])) return true;
    return false;
  }

  write(start: number, count: number, values: ArrayLike<number>): void {
    for (let i = 0; i < count; i++) this.values[start + i] = roundTo(this.type.base, values[i]);
    this.version++;
  }

  upload(gl: WebGL2RenderingContext, location: WebGLUniformLocation): void {
    const calls = gl as unknown as Record<string, Upload>;
    const { firstSampler } = this.declared;
    if (this.type.kind === 'matrix') calls[this.uploader](location, false, this.values);
    else if (firstSampler === undefined) calls[this.uploader](location, this.values);
    // In a structure, a sampler is the number of its slot.
    else
      gl.uniform1iv(
        location,
        Int32Array.from(this.values, (_, i) => firstSampler + i),
      );
  }
}
