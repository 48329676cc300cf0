import type { Handle } from './adapter-objects.ts';
import { type Adapting, atBufferStart, type Methods, toTyped } from './adapter-views.ts';
import type { Native } from './native.ts';

const NOWHERE = -1;
const MATRIX_SHAPES = ['2', '3', '4', '2x3', '2x4', '3x2', '3x4', '4x2', '4x3'];

class UniformLocation {
  /** The locations of this array element and of those after it, as far as they were needed. */
  private readonly elements: number[];

  constructor(
    readonly id: number,
    private readonly program: Handle,
    private readonly name: string,
  ) {
    this.elements = [id];
  }

  element(native: Native, offset: number): number {
    if (offset >= this.elements.length) {
      const [, array, first = 0] = /^(.*?)(?:\[(\d+)\])?$/.exec(this.name) as RegExpExecArray;
      this.elements.push(native.getUniformLocation(this.program.id, `${array}[${Number(first) + offset}]`));
    }
    return this.elements[offset];
  }
}

/** The addon sets one vector at a time, so an array is written element by element. */
function vectorMethods({ gl, native, fail }: Adapting, size: number, type: string): Methods {
  const name = `uniform${size}${type}`;
  const set = native[name].bind(native);
  return {
    [name]: (location: UniformLocation | null, x, y, z, w) => location && set(location.id, x, y, z, w),
    [`${name}v`]: (location: UniformLocation | null, values: ArrayLike<number>, offset = 0, length = 0) => {
      if (!location) return;
      const end = length === 0 ? values.length : offset + length;
      if (end <= offset || end > values.length || (end - offset) % size !== 0) return fail(gl.INVALID_VALUE);
      for (let at = offset, element = 0; at < end; at += size, element++) {
        const id = location.element(native, element);
        if (id === NOWHERE) return;
        set(
          id,
          values[at],
          size > 1 ? values[at + 1] : 0,
          size > 2 ? values[at + 2] : 0,
          size > 3 ? values[at + 3] : 0,
        );
      }
    },
  };
}

export function uniformMethods(adapting: Adapting): Methods {
  const { native } = adapting;
  const methods: Methods = {
    getUniformLocation: (program: Handle, name: string) => {
      const id = native.getUniformLocation(program.id, name);
      return id === NOWHERE ? null : new UniformLocation(id, program, name);
    },
  };
  for (const size of [1, 2, 3, 4]) {
    for (const type of ['f', 'i', 'ui']) Object.assign(methods, vectorMethods(adapting, size, type));
  }
  for (const shape of MATRIX_SHAPES) {
    const name = `uniformMatrix${shape}fv`;
    const set = native[name].bind(native);
    const square = shape.length === 1;
    methods[name] = (location: UniformLocation | null, transpose, values, offset, length) => {
      if (!location) return;
      const view = toTyped(Float32Array, values, offset, length);
      set(location.id, transpose, square ? view : atBufferStart(view));
    };
  }
  return methods;
}
