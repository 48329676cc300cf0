import { type BuiltInFunction, builtInFunction } from '../built-ins/functions.ts';
import { builtInType, builtInVariable, type Constants } from '../built-ins/variables.ts';
import { fail } from '../errors.ts';
import type { Meter } from '../limits.ts';
import { localName } from '../names.ts';
import type { Token } from '../reading/scanner.ts';
import { Body, type Routine, type Stage, type Variable } from '../shader.ts';
import type { Type } from '../types.ts';

/** What is known while one shader is checked and translated. */
export class Compilation {
  readonly stage: Stage;
  readonly version: number;
  readonly meter: Meter;
  readonly structs = new Map<string, Type>();
  /** By output name. */
  readonly globals = new Map<string, Variable>();
  readonly routines = new Map<string, Routine>();
  /** The author's functions by name. They have names of their own, apart from variables, as in GLSL 1.10. */
  readonly overloads = new Map<string, Routine[]>();
  readonly start = new Body();
  /** Where the code being translated notes what it mentions. */
  body = this.start;
  /** Local arrays that were declared without a size, in the function being translated. */
  lateSized: Variable[] = [];
  private readonly constants: Constants;
  private readonly scopes = [new Map<string, Variable | Type>()];
  private readonly builtInFunctions = new Map<string, BuiltInFunction | undefined>();
  private locals = 0;

  constructor(stage: Stage, version: number, constants: Constants, meter: Meter) {
    this.stage = stage;
    this.version = version;
    this.constants = constants;
    this.meter = meter;
  }

  get atTop(): boolean {
    return this.scopes.length === 1;
  }

  scoped<T>(translate: () => T): T {
    this.scopes.push(new Map());
    const result = translate();
    this.scopes.pop();
    return result;
  }

  newLocal(name: string): string {
    return localName(name, this.locals++);
  }

  declaredHere(name: string): Variable | Type | undefined {
    return this.scopes[this.scopes.length - 1].get(name);
  }

  declare(at: Token, meaning: Variable | Type): void {
    this.checkNewName(at);
    if (this.declaredHere(at.text)) fail(at, `'${at.text}' is already declared`);
    this.scopes[this.scopes.length - 1].set(at.text, meaning);
  }

  checkNewName(at: Token): void {
    if (at.text.startsWith('gl_')) fail(at, "names that start with 'gl_' are reserved");
    const newerType = this.version < 130 && /^(uint|uvec\d|mat\dx\d)$/.test(at.text);
    if (builtInType(at.text) && !newerType) fail(at, `'${at.text}' is the name of a type`);
  }

  findType(name: string): Type | undefined {
    const found = this.find(name);
    if (!found) return builtInType(name);
    return 'storage' in found ? undefined : found;
  }

  builtInFunction(name: string): BuiltInFunction | undefined {
    if (!this.builtInFunctions.has(name)) this.builtInFunctions.set(name, builtInFunction(name));
    return this.builtInFunctions.get(name);
  }

  variable(at: Token): Variable {
    const found = this.find(at.text);
    if (found) return 'storage' in found ? found : fail(at, `'${at.text}' is a type, not a value`);
    const builtIn = builtInVariable(at.text, this.stage, this.constants, at) ?? this.undeclared(at);
    this.scopes[0].set(at.text, builtIn);
    this.globals.set(builtIn.code, builtIn);
    return builtIn;
  }

  private find(name: string): Variable | Type | undefined {
    return this.scopes.findLast((scope) => scope.has(name))?.get(name);
  }

  private undeclared(at: Token): never {
    const other = this.stage === 'vertex' ? 'fragment' : 'vertex';
    if (builtInVariable(at.text, other, this.constants, at)) this.wrongStage(at);
    if (/^gl_(VertexID|ClipDistance|PrimitiveID)$/.test(at.text)) fail(at, `'${at.text}' is not supported`);
    return fail(at, `'${at.text}' is not declared`);
  }

  wrongStage(at: Token): never {
    const other = this.stage === 'vertex' ? 'fragment' : 'vertex';
    return fail(at, `'${at.text}' belongs in a ${other} shader, but this text is compiled as a ${this.stage} shader`);
  }
}
