import { ScriptError } from '../errors.ts';
import { type Member, type NamedMember, type ObjectType, type Result, toValue } from '../tables/member.ts';
import { resolveUse, type UseKind } from '../tables/uses.ts';
import { needsObject, noSuchMember, qualified } from '../tables/wording.ts';
import { isTask, type Task } from '../threads/task.ts';
import { describe } from '../values/convert.ts';
import { ScriptObject, type Value } from '../values/value.ts';
import { Argument, takeAll, writeOutputs } from './builtin-arguments.ts';
import type { Machine } from './machine.ts';
import type { Module } from './module.ts';
import type { Node } from './node.ts';

/** One use of a built-in in the text. */
export interface Use {
  kind: UseKind;
  /** `null` is a blank. An assignment has its value here. */
  args: readonly (Node | null)[];
}

type Implementation = (self: unknown, ...args: unknown[]) => Result;

const ERROR_CODES = { unsupported: 'unsupported', 'read-only': 'type', 'argument-count': 'argument' } as const;

/** A built-in bound to the arguments of one use. Everything that can be settled once is settled here. */
export class BoundBuiltin {
  /** Its `self` is the runtime, and no object. */
  readonly isStatic: boolean;
  readonly guard: Member<unknown>['guard'];
  private readonly implementation: Implementation;
  /** The arguments, when all are numbers in the text. Long runs of such calls are held up by memory, and this is less. */
  private readonly literals: readonly unknown[] | null;
  /** Whether the one parameter takes all of `literals`. */
  private readonly gathers: boolean;
  private readonly args: readonly Argument[];
  private readonly hasOutputs: boolean;
  /** For a member that `takesNumbers`. */
  private readonly numbers: Float64Array | null;
  /** Carries a long list of arguments, and is empty between calls. */
  private carrier: unknown[] | null = null;

  /** Throws when this use cannot work. */
  constructor(module: Module, builtin: NamedMember, { kind, args }: Use, isStatic: boolean) {
    const resolved = resolveUse(builtin, kind, args);
    if ('problem' in resolved) throw new ScriptError(ERROR_CODES[resolved.problem], resolved.message);
    const { run, params } = resolved;
    // Trailing parameters that would only be given `undefined` are left out.
    const last = params.findLastIndex(
      (param, position) => args[position] || param.rest || param.kind === 'output' || param.default !== undefined,
    );
    this.isStatic = isStatic;
    this.guard = (builtin.member as Member<unknown>).guard;
    this.implementation = run as Implementation;
    const taking = params
      .slice(0, last + 1)
      .map((param, at) => new Argument(module, builtin.name, param, param.rest ? args.slice(at) : (args[at] ?? null)));
    this.gathers = params.length === 1 && params[0].rest === true;
    this.numbers = resolved.takesNumbers ? new Float64Array(params.length).fill(Number.NaN) : null;
    this.literals =
      this.numbers === null && args.length > 0 && args.every((arg) => arg?.isNumberLiteral)
        ? takeNumbers(taking, this.gathers)
        : null;
    this.hasOutputs = params.some((param) => param.kind === 'output');
    this.args = taking;
  }

  /** Does the work of `node`. */
  run(node: Node, machine: Machine, object: unknown): Node | null {
    const self = this.isStatic === true ? machine.runtime : object;
    if (machine.contended === true && this.guard?.(self).heldByOther) return this.waitForGuard(node, machine, self);
    if (this.hasOutputs === true) return this.runWithOutputs(node, machine, self);
    const result = this.invoke(self);
    if (typeof result === 'number' || typeof result === 'string') return node.give(result);
    return blocks(result) ? block(node, machine, result) : node.give(toValue(result));
  }

  /** Short lists of arguments are spelled out, which saves an array for each call. */
  invoke(self: unknown): Result {
    const { implementation, literals } = this;
    if (literals !== null)
      return this.gathers ? implementation(self, literals.slice()) : implementation(self, ...literals);
    if (this.numbers !== null) return this.invokeWithNumbers(self, this.numbers);
    const { args } = this;
    const count = args.length;
    if (count === 0) return implementation(self);
    if (count > 4) return this.invokeWithMany(self);
    const first = args[0].take();
    if (count === 1) return implementation(self, first);
    const second = args[1].take();
    if (count === 2) return implementation(self, first, second);
    const third = args[2].take();
    return count === 3
      ? implementation(self, first, second, third)
      : implementation(self, first, second, third, args[3].take());
  }

  private invokeWithNumbers(self: unknown, numbers: Float64Array): Result {
    const { args, implementation } = this;
    for (let index = 0; index < args.length; index++) args[index].takeInto(numbers, index);
    return implementation(self, numbers);
  }

  private invokeWithMany(self: unknown): Result {
    const { args } = this;
    this.carrier ??= [undefined, ...args];
    const { carrier } = this;
    carrier[0] = self;
    for (let index = 0; index < args.length; index++) carrier[index + 1] = args[index].take();
    const result: Result = Reflect.apply(this.implementation, undefined, carrier);
    for (let index = 0; index < carrier.length; index++) carrier[index] = undefined;
    return result;
  }

  private runWithOutputs(node: Node, machine: Machine, self: unknown): Node | null {
    const taken = takeAll(this.args);
    const result = this.implementation.call(undefined, self, ...taken);
    return blocks(result)
      ? block(node, machine, result, withOutputs.bind(null, node, taken))
      : withOutputs(node, taken, toValue(result));
  }

  private waitForGuard(node: Node, machine: Machine, self: unknown): null {
    return block(node, machine, this.guard?.(self).whenFree() as Task, () => this.run(node, machine, self));
  }
}

/** Any other result of a conversion may be an object that each call must have anew. */
function takeNumbers(args: readonly Argument[], gathers: boolean): unknown[] | null {
  const taken = gathers ? (args[0].take() as unknown[]) : takeAll(args);
  return taken.every((value) => typeof value === 'number') ? taken : null;
}

function withOutputs(node: Node, taken: readonly unknown[], result: Value): Node {
  writeOutputs(taken);
  return node.give(result);
}

function blocks(result: Result): result is Task {
  return typeof result === 'object' && result !== null && !(result instanceof ScriptObject) && isTask(result);
}

function block(node: Node, machine: Machine, task: Task, finish?: (result: Value) => Node | null): null {
  return machine.block({ task, finish, operands: node.children.map(({ value }) => value.get()) });
}

/** The value before `.member`. */
export function requireObject(receiver: Node, member: string): ScriptObject {
  const value = receiver.read();
  if (value instanceof ScriptObject) return value;
  throw new ScriptError('type', `An object is needed before .${member}, not ${describe(value)}.`);
}

/** `Type.Name`. */
export function bindStatic(module: Module, type: ObjectType, name: string, use: Use): BoundBuiltin {
  const found = type.statics.find(name);
  if (found) return new BoundBuiltin(module, qualified(type, found), use, true);
  throw new ScriptError('name', type.members.find(name) ? needsObject(type, name) : noSuchMember(type, name));
}

/** `object.Name`, for objects of one type. */
export function bindMember(module: Module, declared: ObjectType, name: string, use: Use): BoundBuiltin {
  const type = module.resolved.builtins.complete(declared);
  const own = type.members.find(name);
  if (own) return new BoundBuiltin(module, qualified(type, own), use, false);
  // An object also answers for its type, so `List.Create()` still works once `list` holds a List.
  if (type.statics.find(name) || type.fallback === undefined) return bindStatic(module, type, name, use);
  return new BoundBuiltin(module, { name, member: type.fallback(name) }, use, false);
}
