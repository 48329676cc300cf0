import { ScriptError } from '../../errors.ts';
import type { NamedMember, ObjectType } from '../../tables/member.ts';
import { needsObject, noSuchMember, qualified } from '../../tables/wording.ts';
import { describe } from '../../values/convert.ts';
import { ScriptObject, type Value } from '../../values/value.ts';
import type { Machine, Step } from '../machine.ts';
import { action, type Node } from '../node.ts';
import type { Operand } from '../operand.ts';
import type { Slot } from '../slot.ts';
import { BoundCall, type Use } from './builtin-call.ts';

/** A use of a built-in whose `self` is the runtime. It is bound when first reached, since a wrong use raises only then. */
export function globalUse(machine: Machine, find: () => NamedMember, use: Use): Node {
  let bound: BoundCall | null = null;
  return action(() => {
    bound ??= bindAt(machine, find, use);
    return bound.run(machine.runtime);
  });
}

function bindAt(machine: Machine, find: () => NamedMember, use: Use): BoundCall {
  try {
    return new BoundCall(machine, find(), use);
  } catch (thrown) {
    throw use.site.blame(thrown);
  }
}

/** `Type.Name`. */
export function staticUse(machine: Machine, type: ObjectType, name: string, use: Use): Node {
  const find = (): NamedMember => {
    const found = type.statics.find(name);
    if (found) return qualified(type, found);
    throw new ScriptError('name', type.members.find(name) ? needsObject(type, name) : noSuchMember(type, name));
  };
  return globalUse(machine, find, use);
}

/** `object.Name`, with the member cached for each type that this site has met. */
export class MemberUse {
  private readonly machine: Machine;
  private readonly receiver: Operand;
  private readonly slot: Slot;
  private readonly name: string;
  private readonly use: Use;
  private lastType: ObjectType | null = null;
  private lastCall: BoundCall | null = null;
  private others: Map<ObjectType, BoundCall | Step> | null = null;

  constructor(machine: Machine, receiver: Operand, name: string, use: Use) {
    this.machine = machine;
    this.receiver = receiver;
    this.slot = receiver.slot;
    this.name = name;
    this.use = use;
  }

  toNode(): Node {
    return action(() => {
      const { slot, lastCall } = this;
      const object = slot.other as ScriptObject | null | undefined;
      const same = lastCall !== null && Number.isNaN(slot.number) && object?.type === this.lastType;
      return same ? lastCall.run(object) : this.runForNewType();
    });
  }

  private runForNewType(): ReturnType<Step> {
    const object = this.readObject();
    const { type } = object;
    const bound = this.others?.get(type) ?? this.bind(type);
    if (typeof bound === 'function') return bound();
    this.lastType = type;
    this.lastCall = bound;
    return bound.run(object);
  }

  private readObject(): ScriptObject {
    try {
      const value: Value = this.receiver.read();
      if (value instanceof ScriptObject) return value;
      throw new ScriptError('type', `An object is needed before .${this.name}, not ${describe(value)}.`);
    } catch (thrown) {
      throw this.use.site.blame(thrown);
    }
  }

  private bind(type: ObjectType): BoundCall | Step {
    const { machine, name, use } = this;
    const own = type.members.find(name);
    const find = (): NamedMember => {
      if (own) return qualified(type, own);
      if (type.fallback) return { name, member: type.fallback(name) };
      throw new ScriptError('name', noSuchMember(type, name));
    };
    // An object also answers for its type, so `List.Create()` still works once `list` holds a List.
    const bound =
      !own && type.statics.find(name) ? staticUse(machine, type, name, use).general : bindAt(machine, find, use);
    // Most sites meet one type, and need no map.
    if (this.lastCall !== null || typeof bound === 'function') {
      this.others ??= new Map();
      this.others.set(type, bound);
    }
    return bound;
  }
}
