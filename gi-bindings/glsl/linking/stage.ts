// Joins the shaders of one stage, keeping only what `main` can reach.
import type { Lookup } from '../built-ins/textures.ts';
import { sizedArray } from '../checking/expressions.ts';
import { matching } from '../checking/prototypes.ts';
import { fail, type Place } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import type { Body, CompiledShader, Routine, Stage, Variable } from '../shader.ts';
import { isUnsized, type Type } from '../types.ts';

/** Code, and which of the program's shaders it came from. */
export interface Piece {
  code: string;
  shader: number;
}

export class LinkedStage {
  readonly stage: Stage;
  readonly structs = new Map<string, Type>();
  /** Every global of the stage, by output name. These are copies: a compiled shader can serve many programs. */
  readonly globals = new Map<string, Variable>();
  readonly used = new Set<Variable>();
  /** Each comes after those that it calls. */
  readonly functions: Piece[] = [];
  readonly starts: Piece[] = [];
  readonly lookups = new Map<string, Lookup>();
  readonly main: Routine;
  private readonly definitions = new Map<string, { routine: Routine; shader: number }>();
  /** The inlined length of each routine that was reached; `undefined` while it is being visited. */
  private readonly lengths = new Map<Routine, number | undefined>();

  constructor(stage: Stage, shaders: CompiledShader[]) {
    this.stage = stage;
    shaders.forEach((shader, index) => {
      if (shader.stage === stage) this.add(shader, index);
    });
    this.main =
      [...this.definitions.values()].find(({ routine }) => routine.name === 'main')?.routine ??
      fail(undefined, `the ${stage} shader has no 'main'`);
    shaders.forEach(({ stage: other, start }, shader) => {
      if (other !== stage || !start.code) return;
      this.visitBody(start, 0);
      this.starts.push({ code: start.code, shader });
    });
    this.visit(this.main, this.main.at, 0);
  }

  /** The variables that `main` can reach, in the order of their declarations. */
  inUse(storage?: Variable['storage']): Variable[] {
    return [...this.globals.values()].filter(
      (variable) => this.used.has(variable) && (!storage || variable.storage === storage),
    );
  }

  private add({ structs, globals, routines }: CompiledShader, shader: number): void {
    for (const type of structs) this.structs.set(type.key, type);
    for (const variable of globals) {
      const known = this.globals.get(variable.code);
      if (known) merge(known, variable);
      else this.globals.set(variable.code, { ...variable });
    }
    for (const routine of routines) {
      if (!routine.body) continue;
      if (this.definitions.has(routine.code) && !routine.generated)
        fail(routine.at, `'${routine.name}' is defined in two shaders`);
      this.definitions.set(routine.code, { routine, shader });
    }
  }

  private visit(called: Routine, at: Place, depth: number): number {
    const { routine, shader } =
      this.definitions.get(called.code) ?? fail(at, `'${called.name}' is declared but never defined`);
    matching(routine, called);
    if (this.lengths.has(routine))
      return this.lengths.get(routine) ?? fail(at, `'${routine.name}' calls itself, which GLSL forbids`);
    if (depth > LIMITS.nesting) fail(at, `calls are nested more than ${LIMITS.nesting} deep`);
    this.lengths.set(routine, undefined);
    const body = routine.body as Body;
    const length = this.visitBody(body, depth);
    this.lengths.set(routine, length);
    this.functions.push({ code: body.code, shader });
    return length;
  }

  private visitBody({ code, variables, lookups, calls }: Body, depth: number): number {
    for (const variable of variables) this.used.add(this.globals.get(variable.code) as Variable);
    for (const lookup of lookups) this.lookups.set(lookup.code, lookup);
    let length = code.length;
    for (const { routine, at } of calls) {
      length += this.visit(routine, at, depth + 1);
      if (length > LIMITS.inlinedLength)
        fail(at, `with every call written out, the shader passes ${LIMITS.inlinedLength} characters`);
    }
    return length;
  }
}

/** Makes `known` agree with another declaration of the same variable. */
export function merge(known: Variable, other: Variable): void {
  const { name, at } = other;
  if (known.storage !== other.storage) fail(at, `'${name}' has another qualifier in another shader`);
  mergeTypes(known, other);
  if (known.storage === 'const' || !other.initialised) return;
  if (known.initialised && (!known.value || String(known.value) !== String(other.value))) {
    fail(at, `'${name}' has another initialiser in another shader`);
  }
  known.initialised = true;
  known.value = other.value;
}

export function mergeTypes(known: Variable, other: Variable): void {
  const [a, b] = [known.type, other.type];
  const open =
    a.kind === 'array' && b.kind === 'array' && a.element?.key === b.element?.key && (isUnsized(a) || isUnsized(b));
  if (!open && a.key !== b.key)
    fail(
      other.at,
      `'${other.name}' is ${b.name} here, but ${a.name === b.name ? 'another ' : ''}${a.name} in another shader`,
    );
  if (isUnsized(a)) known.type = b;
  known.reach = Math.max(known.reach, other.reach);
  known.invariant ||= other.invariant;
  if (open && !isUnsized(known.type) && known.reach > known.type.columns) {
    fail(other.at, `index ${known.reach - 1} of '${other.name}' is outside ${known.type.name}`);
  }
}

/** An array that never got a size is as long as its highest index needs. */
export function settleSize(variable: Variable): void {
  if (isUnsized(variable.type))
    variable.type = sizedArray(variable.type.element as Type, variable.reach || 1, variable.at);
}
