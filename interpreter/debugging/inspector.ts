// Shows values as trees of variables. It reads properties, and never calls a method.
import { foldCase } from '../../lang/source.ts';
import { ScriptError } from '../errors.ts';
import type { Cell } from '../evaluator/cell.ts';
import type { Frame } from '../evaluator/frame.ts';
import type { Module } from '../evaluator/module.ts';
import { ScriptBuffer } from '../library/buffer.ts';
import { List } from '../library/list.ts';
import { ScriptText } from '../library/text-object.ts';
import { type Indexer, type Member, type Result, toValue } from '../tables/member.ts';
import { wrongArgument } from '../tables/wording.ts';
import { isTask } from '../threads/task.ts';
import { toText } from '../values/convert.ts';
import { ScriptDate, ScriptObject, typeName, type Value } from '../values/value.ts';
import type { Evaluation } from './evaluation.ts';
import type { DebugScope, DebugVariable } from './types.ts';

const LONGEST_TEXT = 1000;

/** A named value in a scope or an object. */
export interface Part {
  name: string;
  read(): Value | undefined;
  write?(value: Value): Result;
}

/** What a library shows besides its tables. */
export interface LibraryView {
  /** What an object holds besides the properties in its type's table, such as fields and children. */
  partsOf(object: ScriptObject): Part[];
  /** Its own scopes, given the variables that are in sight. */
  scopesFor(variables: Part[]): DebugScope[];
}

function sizeOf(value: Value | undefined): number | undefined {
  if (value instanceof ScriptText) return value.lines.size;
  return value instanceof List || value instanceof ScriptBuffer ? value.size : undefined;
}

function show(value: Value | undefined): string {
  if (value === undefined) return 'no value';
  if (value === null) return 'Nothing';
  if (value instanceof ScriptObject)
    return sizeOf(value) === undefined ? value.type.name : `${value.type.name}(${sizeOf(value)})`;
  if (typeof value !== 'string') return value instanceof ScriptDate ? `'${toText(value)}'` : toText(value);
  const shown = `"${value
    .slice(0, LONGEST_TEXT)
    .replaceAll('"', '""')
    .replace(/\r\n?|\n/g, '↵')}"`;
  return value.length > LONGEST_TEXT ? `${shown}... (${value.length} characters)` : shown;
}

function cellPart(name: string, cell: () => Cell): Part {
  return { name, read: () => cell().peek(), write: (value) => cell().write(value) };
}

function entryPart(object: ScriptObject, position: number): Part {
  const indexer = object.type.indexer as Indexer<ScriptObject>;
  const index = object instanceof ScriptBuffer ? position : position + 1;
  const name = object instanceof List ? object.nameAt(position) : '';
  return {
    name: name === '' ? `[${index}]` : `[${index}] ${name}`,
    read: () => indexer.get(object, index, undefined),
    write: indexer.set && ((value) => indexer.set?.(object, index, undefined, value)),
  };
}

function propertyPart(object: ScriptObject, name: string, { get, set, accepts }: Member<ScriptObject>): Part {
  const read = (): Value | undefined => {
    const result = get?.(object);
    return isTask(result) ? undefined : toValue(result);
  };
  const write = (value: Value): Result => {
    const converted = accepts ? accepts.convert(value) : value;
    if (accepts && converted === undefined) throw new ScriptError('argument', wrongArgument(name, accepts, value));
    return set?.(object, converted as never);
  };
  return { name, read, write: set && write };
}

export class Inspector {
  private readonly module: Module;
  private readonly evaluation: Evaluation;
  private readonly view: LibraryView | undefined;

  constructor(module: Module, evaluation: Evaluation, view: LibraryView | undefined) {
    this.module = module;
    this.evaluation = evaluation;
    this.view = view;
  }

  /** The locals of a function's frame, the module's variables, and the library's scopes. */
  scopes(frame: Frame | undefined): DebugScope[] {
    const { module } = this;
    const scope = (name: string, parts: Part[]): DebugScope => ({
      name,
      variables: () => parts.map((part) => this.variable(part, frame)),
    });
    const names = [...module.resolved.variables.values()].map(({ name }) => name);
    // The host may have set a name that the script only reads.
    for (const [key, cell] of module.variables)
      if (!module.resolved.variables.has(key) && cell.get() !== undefined) names.push(key);
    names.sort((one, other) => foldCase(one).localeCompare(foldCase(other)));
    const ofModule = names.map((name) => cellPart(name, () => module.variable(name)));
    const locals =
      frame?.routine.scope.declaration &&
      [...frame.routine.scope.locals.values()].map(({ name }, position) => cellPart(name, () => frame.local(position)));
    return [
      ...(locals ? [scope('Locals', locals)] : []),
      scope('Module', ofModule),
      ...(this.view?.scopesFor([...(locals ?? []), ...ofModule]) ?? []),
    ];
  }

  /** An expression that is assigned to it sees the locals of `frame`. */
  variable(part: Part, frame: Frame | undefined): DebugVariable {
    const { name } = part;
    let value: Value | undefined;
    try {
      value = part.read();
    } catch (error) {
      return { name, value: (error as Error).message, type: '', size: 0 };
    }
    const variable: DebugVariable = {
      name,
      value: show(value),
      type: value === undefined ? '' : typeName(value),
      size: sizeOf(value) ?? 0,
    };
    if (part.write) variable.assign = (expression) => this.assign(part, expression, frame);
    if (!(value instanceof ScriptObject)) return variable;
    const object = value;
    const { size } = variable;
    if (size > 0) {
      variable.entries = (start = 0, count = size) =>
        Array.from({ length: Math.min(count, size - start) }, (_, offset) =>
          this.variable(entryPart(object, start + offset), frame),
        );
    }
    if (sizeOf(object) === undefined)
      variable.members = () => this.membersOf(object).map((member) => this.variable(member, frame));
    return variable;
  }

  private membersOf(object: ScriptObject): Part[] {
    const properties = object.type.members.all().filter(({ member }) => member.get);
    return [
      ...(this.view?.partsOf(object) ?? []),
      ...properties.map(({ name, member }) => propertyPart(object, name, member as Member<ScriptObject>)),
    ];
  }

  private assign(part: Part, expression: string, frame: Frame | undefined): DebugVariable {
    const { evaluation } = this;
    const value = evaluation.evaluate(`(${expression})`, frame);
    evaluation.reporting(() => {
      const result = part.write?.(value);
      if (isTask(result)) evaluation.finish(result);
    });
    return this.variable(part, frame);
  }
}
