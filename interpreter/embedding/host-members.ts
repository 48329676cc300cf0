// Members as an embedder declares them. Ours give script values, and theirs may give whatever a host function may.
import type { ScriptBuffer } from '../library/buffer.ts';
import type { List } from '../library/list.ts';
import * as tables from '../tables/member.ts';
import { type OverrideDeclaration, replacement } from '../tables/override.ts';
import type { Param } from '../tables/params.ts';
import { isTask, ownRuntime, settled, type Task } from '../threads/task.ts';
import { ScriptDate, ScriptObject, type Value } from '../values/value.ts';
import { fromHost, fromPrimitive } from './host-values.ts';

/** What a member that is added to one of these types gets as its object. Positions count from 0. */
export interface BuiltinObjects {
  List: Pick<List, 'size' | 'values' | 'at' | 'nameAt' | 'set' | 'add' | 'insert' | 'remove' | 'clear'>;
  Buffer: Pick<ScriptBuffer, 'size' | 'bytes' | 'writable'>;
  FormElement: { readonly name: string };
}

type Implementation = (...args: never[]) => unknown;

const IMPLEMENTATIONS = ['run', 'get', 'set'] as const;

function isOwnObject(result: unknown): result is ScriptObject | ScriptDate {
  return result instanceof ScriptObject || result instanceof ScriptDate;
}

function* copied(result: unknown): Task {
  const given: unknown = isTask(result) ? yield* result : yield* settled(result);
  if (isTask(given)) return yield* copied(given);
  if (isOwnObject(given)) return given;
  if (typeof given !== 'object' || given === null) return fromPrimitive(given);
  return fromHost((yield* ownRuntime()).budget, given);
}

function adapted(implementation: Implementation): Implementation {
  return (...args): Value | Task => {
    const result = implementation(...args);
    if (typeof result !== 'object' || result === null) return fromPrimitive(result);
    return isOwnObject(result) ? result : copied(result);
  };
}

function strict(declared: object): unknown {
  const member: Record<string, unknown> = { ...declared };
  for (const key of IMPLEMENTATIONS) if (member[key]) member[key] = adapted(member[key] as Implementation);
  return member;
}

/** Declares a method or, with the runtime as `self`, a global function or a member of a type itself. */
export function method<Self, const P extends readonly Param[]>(
  declared: tables.MethodDeclaration<Self, P, unknown>,
): tables.Member<Self> {
  return tables.method(strict(declared) as tables.MethodDeclaration<Self, P>);
}

export function property<Self, T = Value>(declared: tables.PropertyDeclaration<Self, T, unknown>): tables.Member<Self> {
  return tables.property(strict(declared) as tables.PropertyDeclaration<Self, T>);
}

/**
 * Declares a function or member in place of the earlier one of its name. It takes any arguments, so it can add a mode
 * that the original refuses. What `original` gives may be a task, to be returned or run with `yield*`.
 */
export function override<Self>(declared: OverrideDeclaration<Self, unknown>): tables.Member<Self> {
  return replacement(strict(declared) as OverrideDeclaration<Self>);
}
