import { ScriptError } from '../../interpreter/errors.ts';
import type { Stage } from '../glsl/shader.ts';
import type { Type } from '../glsl/types.ts';
import * as GL from '../opengl/constants.generated.ts';
import * as gl from '../opengl/shaders/commands.ts';
import type { Executable } from '../opengl/shaders/executable.ts';
import { Program, Shader } from '../opengl/shaders/program-object.ts';
import { peek, ShaderObjects } from '../opengl/shaders/shader-objects.ts';
import type { Gi, GiPart } from './gi.ts';

/** The types that `ShaderAddVariable` gave, by name. */
type Variables = Map<string, Type>;

/** The shaders and programs that a GI's own members made, and the variables that the GI fills. */
export class Shaders implements GiPart {
  private readonly gi: Gi;
  private shaders: Shader[] = [];
  private programs: Program[] = [];
  private readonly variables = new WeakMap<Shader, Variables>();
  private readonly pair = [0, 0];

  constructor(gi: Gi) {
    this.gi = gi;
  }

  /** In the order made. A raw `glDeleteShader` removes one too. */
  get liveShaders(): Shader[] {
    this.shaders = this.shaders.filter(({ doomed }) => !doomed);
    return this.shaders;
  }

  get livePrograms(): Program[] {
    this.programs = this.programs.filter(({ doomed }) => !doomed);
    return this.programs;
  }

  addShader(stage: Stage, source: string): number {
    const shader = this.compiled(stage, source);
    if (shader.compiled) {
      this.liveShaders.push(shader);
      return shader.name;
    }
    const other = this.compiled(stage === 'vertex' ? 'fragment' : 'vertex', source);
    for (const { name } of [shader, other]) gl.deleteShader(this.gi.context, name);
    const hint = other.compiled
      ? `This text is a ${other.stage} shader, which is type ${other.stage === 'vertex' ? 0 : 1}. `
      : '';
    throw new ScriptError('graphics', `${hint}The ${stage} shader does not compile: ${shader.log}`);
  }

  addProgram(shaderNames: number[]): number {
    const { context } = this.gi;
    const shaders = [...new Set(shaderNames)].map((name) => this.shader(name));
    if (shaders.length === 0) throw new ScriptError('argument', 'A program needs at least one shader.');
    const program = peek(context, Program, gl.createProgram(context)) as Program;
    for (const { name } of shaders) gl.attachShader(context, program.name, name);
    gl.linkProgram(context, program.name);
    if (!program.linked) {
      gl.deleteProgram(context, program.name);
      throw new ScriptError('graphics', `The shaders do not link: ${program.log}`);
    }
    this.livePrograms.push(program);
    return program.name;
  }

  shader(name: number): Shader {
    const shader = peek(this.gi.context, Shader, name);
    if (!shader || shader.doomed) throw new ScriptError('argument', `There is no shader ${name}.`);
    return shader;
  }

  program(name: number): Program {
    const program = peek(this.gi.context, Program, name);
    if (!program || program.doomed) throw new ScriptError('argument', `There is no shader program ${name}.`);
    return program;
  }

  executable(name: number): Executable {
    const { linked, executable, log } = this.program(name);
    if (linked && executable) return executable;
    throw new ScriptError('graphics', `Shader program ${name} is not linked${log ? `: ${log}` : '.'}`);
  }

  variablesOf(shader: Shader): Variables {
    const variables = this.variables.get(shader) ?? new Map();
    this.variables.set(shader, variables);
    return variables;
  }

  /** The type that `ShaderAddVariable` gave the name in one of the program's shaders. */
  addedType(program: Program, name: string): Type | undefined {
    for (const shader of program.shaders) {
      const type = this.variables.get(shader)?.get(name);
      if (type) return type;
    }
    return undefined;
  }

  use(name: number): void {
    if (name !== 0) this.executable(name);
    gl.useProgram(this.gi.context, name);
    if (name !== 0) this.fill(this.program(name));
  }

  /** Fills every program, since a model can switch to any of them. */
  refresh(): void {
    if (this.gi.context.insideBeginEnd) return;
    for (const object of this.gi.context.part(ShaderObjects).byName.values()) {
      if (object instanceof Program) this.fill(object);
    }
  }

  private fill(program: Program): void {
    const { gi } = this;
    this.fillVariable(program, 'u_time', gi.worldTime, 0);
    this.fillVariable(program, 'u_resolution', gi.width, gi.height);
    this.fillVariable(program, 'u_mouse', gi.mouseX, gi.height - gi.mouseY);
  }

  /** A script that sets the variable itself keeps its value, unless it also asked for the standard one. */
  private fillVariable(program: Program, name: string, x: number, y: number): void {
    const uniform = program.executable?.byName.get(name);
    if (!uniform || (uniform.assigned && !this.addedType(program, name))) return;
    this.pair[0] = x;
    this.pair[1] = y;
    gl.setVariable(this.gi.context, program.name, name, this.pair);
  }

  private compiled(stage: Stage, source: string): Shader {
    const { context } = this.gi;
    const name = gl.createShader(context, stage === 'vertex' ? GL.VERTEX_SHADER : GL.FRAGMENT_SHADER);
    gl.shaderSource(context, name, source);
    gl.compileShader(context, name);
    return this.shader(name);
  }
}
