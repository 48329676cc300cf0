// The fields and methods that a script adds to objects. An object has its own, then its class object's, and so on.
import { ScriptError } from '../../../interpreter/errors.ts';
import { didYouMean } from '../../../interpreter/tables/near-name.ts';
import { call, type ScriptFunction, type Task } from '../../../interpreter/threads/task.ts';
import type { Value } from '../../../interpreter/values/value.ts';
import { ENTRY_BYTES, type SceneObject } from './scene-object.ts';

/** Clones share these, so one is replaced and never changed. */
export interface OwnMember {
  readonly name: string;
  readonly value: Value;
  /** Present for a method. */
  readonly callee: ScriptFunction | undefined;
}

/** `key` is the folded name. */
export function findOwnMember(object: SceneObject, key: string): OwnMember | undefined {
  for (let owner: SceneObject | undefined = object; owner; owner = owner.classObject) {
    const member = owner.ownMembers?.get(key);
    if (member) return member;
    object.gi.runtime.budget.work(1);
  }
  return undefined;
}

export function requireOwnMember(object: SceneObject, key: string, name: string): OwnMember {
  const member = findOwnMember(object, key);
  if (member) return member;
  const known = object.type.members.all().map((builtIn) => builtIn.name);
  for (let owner: SceneObject | undefined = object; owner; owner = owner.classObject) {
    for (const own of owner.ownMembers?.values() ?? []) known.push(own.name);
  }
  throw new ScriptError('name', `${object.type.name} has no member ${name}.${didYouMean(name, known)}`);
}

export function setOwnMember(object: SceneObject, key: string, member: OwnMember): void {
  object.ownMembers ??= new Map();
  if (!object.ownMembers.has(key)) object.gi.runtime.budget.allocate(ENTRY_BYTES + 2 * key.length);
  object.ownMembers.set(key, member);
}

export function* callOwnMethod(object: SceneObject, { name, callee }: OwnMember, args: Value[]): Task<Value> {
  if (callee === undefined) throw new ScriptError('type', `${name} is a field of this object, not a method.`);
  return yield call(callee, [object, ...args]);
}
