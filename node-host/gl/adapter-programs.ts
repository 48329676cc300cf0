// Browsers keep the programs that they have compiled. The addon does not, and without Mesa's cache on disk a program
// costs more than the whole of a small script. So a deleted program waits here for another with the same text.
import type { Handle, Handles } from './adapter-objects.ts';
import { type Adapting, type Methods, refuse } from './adapter-views.ts';

const SPARE_PROGRAMS_KEPT = 64;

interface ShaderFacts {
  source: string;
  /** Whether `compileShader` was called, and has been put off. */
  due: boolean;
}

interface ProgramFacts {
  shaders: Handle[];
  /** What it was linked from, while another program of that text could be this one. */
  key?: string;
  /** Set by a call that the text does not tell of. */
  unique?: boolean;
}

/** Sets a uniform of the program in use to zeros, by its type. */
function zeroSetters({ gl, native }: Adapting): Map<number, (location: number) => void> {
  const types = gl as unknown as Record<string, number>;
  const setters = new Map<number, (location: number) => void>();
  for (const [type, suffix] of Object.entries({ FLOAT: 'f', INT: 'i', BOOL: 'i', UNSIGNED_INT: 'ui' })) {
    for (const size of [1, 2, 3, 4]) {
      setters.set(types[size > 1 ? `${type}_VEC${size}` : type], (at) =>
        native[`uniform${size}${suffix}`](at, 0, 0, 0, 0),
      );
    }
  }
  for (const columns of [2, 3, 4]) {
    for (const rows of [2, 3, 4]) {
      const shape = rows === columns ? rows : `${columns}x${rows}`;
      setters.set(types[`FLOAT_MAT${shape}`], (at) =>
        native[`uniformMatrix${shape}fv`](at, false, new Float32Array(rows * columns)),
      );
    }
  }
  return setters;
}

/** A new program's uniforms are all zero, and the next script must not see the last one's. */
function clearUniforms(adapting: Adapting, program: number): void {
  const { gl, native } = adapting;
  const setters = zeroSetters(adapting);
  const inUse = native.getParameter(gl.CURRENT_PROGRAM);
  native.useProgram(program);
  for (let index = native.getProgramParameter(program, gl.ACTIVE_UNIFORMS) - 1; index >= 0; index--) {
    const { name, size, type } = native.getActiveUniform(program, index);
    // Every other type is a sampler.
    const setZero = setters.get(type) ?? ((at: number): void => native.uniform1i(at, 0));
    for (let element = 0; element < size; element++) {
      setZero(native.getUniformLocation(program, name.replace(/\[0\]$/, `[${element}]`)));
    }
  }
  native.useProgram(inUse);
}

/** Wraps the `plain` calls for shaders and programs. */
export function programMethods(adapting: Adapting, { byKind }: Handles, plain: Methods): Methods {
  const { gl, native } = adapting;
  const shaders = new WeakMap<Handle, ShaderFacts>();
  const programs = new WeakMap<Handle, ProgramFacts>();
  /** The longest unused comes first. */
  const spares = new Map<string, number>();

  function factsOf(program: Handle): ProgramFacts {
    if (!programs.has(program)) programs.set(program, { shaders: [] });
    return programs.get(program) as ProgramFacts;
  }

  function compileIfDue(shader: Handle): Handle {
    const facts = shaders.get(shader);
    if (facts?.due) native.compileShader(shader.id);
    if (facts) facts.due = false;
    return shader;
  }

  function becomeSpare(program: Handle, spare: number): void {
    native.deleteProgram(program.id);
    byKind.Program.delete(program.id);
    byKind.Program.set(spare, Object.assign(program, { id: spare }));
    clearUniforms(adapting, spare);
  }

  function keep(key: string, id: number): void {
    if (spares.size >= SPARE_PROGRAMS_KEPT) {
      const [[oldest, oldestId]] = spares;
      spares.delete(oldest);
      native.deleteProgram(oldestId);
    }
    spares.set(key, id);
  }

  const makingUnique = ['bindAttribLocation', 'uniformBlockBinding'].map((name) => [
    name,
    (program: Handle, first: unknown, second: unknown) => {
      factsOf(program).unique = true;
      plain[name](program, first, second);
    },
  ]);

  return {
    ...Object.fromEntries(makingUnique),
    shaderSource: (shader, source) => {
      plain.shaderSource(compileIfDue(shader), source);
      shaders.set(shader, { source, due: false });
    },
    compileShader: (shader) => shaders.set(shader, { source: shaders.get(shader)?.source ?? '', due: true }),
    getShaderParameter: (shader, name) => plain.getShaderParameter(compileIfDue(shader), name),
    getShaderInfoLog: (shader) => plain.getShaderInfoLog(compileIfDue(shader)),
    attachShader: (program, shader) => {
      factsOf(program).shaders.push(shader);
      plain.attachShader(program, shader);
    },
    detachShader: () => refuse('detachShader'),
    linkProgram: (program: Handle) => {
      const facts = factsOf(program);
      if (facts.key !== undefined) refuse('linking a program twice');
      facts.key = facts.shaders.map((shader) => shaders.get(shader)?.source).join('\0');
      const spare = facts.unique ? undefined : spares.get(facts.key);
      if (spare === undefined) {
        for (const shader of facts.shaders) compileIfDue(shader);
        plain.linkProgram(program);
      } else {
        spares.delete(facts.key);
        becomeSpare(program, spare);
      }
    },
    deleteProgram: (program: Handle | null) => {
      if (!program || program.deleted) return;
      const { key, unique } = factsOf(program);
      const reusable =
        key !== undefined && !unique && !spares.has(key) && native.getProgramParameter(program.id, gl.LINK_STATUS);
      if (!reusable) return plain.deleteProgram(program);
      program.deleted = true;
      byKind.Program.delete(program.id);
      keep(key, program.id);
    },
  };
}
