// Each built-in is declared once, here; argument checks, `check`, completion and the reference all read it.
import { foldCase } from '../../lang/source.ts';
import type { Runtime } from '../runtime.ts';
import type { Lock } from '../threads/lock.ts';
import type { Task } from '../threads/task.ts';
import type { Value } from '../values/value.ts';
import type { Param } from './params.ts';

/** Where a behaviour comes from: SunFlurry's wiki, its examples, or our own choice. */
export type Origin = 'documented' | 'example' | 'ours';

/** Booleans become 1 and 0, and no result becomes `Nothing`. A member blocks by returning a task. */
// biome-ignore lint/suspicious/noConfusingVoidType: lets a built-in end in a call that returns nothing
export type Result = Value | boolean | void | Task;

/** A built-in's result as a script value. */
export function toValue(result: Exclude<Result, Task>): Value {
  if (typeof result === 'boolean') return result ? 1 : 0;
  return result ?? null;
}

export interface Described {
  /** One line of documentation. */
  doc: string;
  origin: Origin;
  /** The name of the result's object type, when it always has one, so that `check` can follow it. */
  returns?: string;
}

/** With `Self = never` this is a member of any type, as the evaluator and the tools see it. */
export interface Member<Self = never> extends Described {
  /** Present when the member can be called. */
  params?: readonly Param[];
  run?: (self: Self, ...args: never[]) => Result;
  /** `run` gets all its arguments in one array. See `numericMethod`. */
  takesNumbers?: true;
  /** Reading without parentheses. A method with no `get` and no required argument is called instead. */
  get?: (self: Self) => Result;
  /** Converts what is assigned, for `set`. */
  accepts?: Param;
  set?: (self: Self, value: never) => Result;
  constant?: Value;
  /** Why using it raises "not supported". */
  unsupported?: string;
  /** Using the member waits while another thread holds this lock. */
  guard?: (self: Self) => Lock;
  /** What stands in the table in its place, when an earlier library has a member of its name. */
  replacing?: (original: NamedMember) => Member<Self>;
}

export type Members<Self> = Record<string, Member<Self>>;

type Arguments<P extends readonly Param[]> = { -readonly [K in keyof P]: P[K] extends Param<infer T> ? T : never };

export interface MethodDeclaration<Self, P extends readonly Param[], Gives = Result>
  extends Described,
    Pick<Member<Self>, 'guard'> {
  params: P;
  run: (self: Self, ...args: Arguments<P>) => Gives;
  get?: (self: Self) => Gives;
}

export interface PropertyDeclaration<Self, T, Gives = Result> extends Described, Pick<Member<Self>, 'guard'> {
  get: (self: Self) => Gives;
  accepts?: Param<T>;
  set?: (self: Self, value: T) => Gives;
}

/** Declares a method or, with the runtime as `self`, a global function or a member of a type itself. */
export function method<Self, const P extends readonly Param[]>(declared: MethodDeclaration<Self, P>): Member<Self> {
  return declared as unknown as Member<Self>;
}

interface NumericDeclaration<Self> extends Described, Pick<Member<Self>, 'guard'> {
  params: readonly Param<number | undefined>[];
  run: (self: Self, numbers: Float64Array) => Result;
}

/**
 * A method of many reals that is called for every object of a frame. The engine boxes each fraction that is passed as
 * an argument, so they come in an array, with NaN for an omitted one. The next call overwrites it.
 */
export function numericMethod<Self>(declared: NumericDeclaration<Self>): Member<Self> {
  return { ...declared, takesNumbers: true };
}

export function property<Self, T = Value>(declared: PropertyDeclaration<Self, T>): Member<Self> {
  return declared;
}

export function constant(value: Value, origin: Origin, doc: string): Member<unknown> {
  return { constant: value, origin, doc };
}

/** Something that SunFlurry has and we lack: using it raises by name, and `check` finds it. */
export function unsupported(reason: string): Member<unknown> {
  return { unsupported: reason, origin: 'documented', doc: `Not supported: ${reason}` };
}

export interface NamedMember {
  /** As the table spells it. */
  name: string;
  member: Member;
}

/** Members, or for a large table a function that makes them when a name is first looked for. */
type Declared<Self> = Members<Self> | (() => Members<Self>[]);

/** Members by name in any letter case. */
export class MemberTable {
  private readonly declared: readonly Declared<never>[];
  private byKey: Map<string, NamedMember> | undefined;
  private loadRare: (() => Members<never>) | undefined;
  private rare: MemberTable | undefined;

  constructor(...declared: Declared<never>[]) {
    this.declared = declared;
  }

  find(name: string): NamedMember | undefined {
    return this.findCommon(name) ?? this.rareTable()?.find(name);
  }

  /** Leaves out the rare members. */
  findCommon(name: string): NamedMember | undefined {
    return this.index().get(foldCase(name));
  }

  all(): NamedMember[] {
    return [...this.index().values(), ...(this.rareTable()?.all() ?? [])];
  }

  /** Adds members that are made only once a name is not among the others. */
  withRare(load: (() => Members<never>) | undefined): this {
    this.loadRare = load;
    return this;
  }

  /** A table in which the members of `later` override these. */
  with(later: MemberTable): MemberTable {
    return new MemberTable(...this.declared, ...later.declared).withRare(this.loadRare);
  }

  private rareTable(): MemberTable | undefined {
    this.rare ??= this.loadRare && new MemberTable(this.loadRare());
    return this.rare;
  }

  private index(): Map<string, NamedMember> {
    if (this.byKey) return this.byKey;
    this.byKey = new Map();
    for (const members of this.declared.flatMap((each) => (typeof each === 'function' ? each() : each))) {
      for (const name of Object.keys(members)) {
        const member = members[name];
        const original = member.replacing && this.byKey.get(foldCase(name));
        this.byKey.set(foldCase(name), { name, member: (original && member.replacing?.(original)) ?? member });
      }
    }
    return this.byKey;
  }
}

/** `object[...]`. The setter's last argument is the assigned value. Neither may return a task. */
export interface Indexer<Self = never> {
  doc: string;
  /** How many indexes may stand in the brackets. */
  maxIndexes: 1 | 2;
  get(self: Self, first: Value, second: Value | undefined): Value;
  set?(self: Self, first: Value, second: Value | undefined, value: Value): void;
}

export interface TypeDeclaration<Self> extends Described {
  name: string;
  /** Members of the type itself, such as `List.Create`. */
  statics?: Declared<Runtime>;
  members?: Declared<Self>;
  /** Further ones, so many and so seldom used that they are made only when they are looked for. */
  rareStatics?: () => Members<Runtime>;
  rareMembers?: () => Members<Self>;
  indexer?: Indexer<Self>;
  /** Makes a member for a name that `members` lacks, such as a script's own field. A call site asks once. */
  fallback?: (name: string) => Member<Self>;
  /** For a type with one object in a script, such as Form: the type's name stands for that object. */
  instance?: (runtime: Runtime) => Self;
  /** Events for `LinkEvent`: the object type of each handler parameter, or `null`, so that `check` can follow them. */
  events?: Record<string, (string | null)[]>;
}

export interface ObjectType
  extends Omit<TypeDeclaration<never>, 'statics' | 'members' | 'rareStatics' | 'rareMembers' | 'instance'> {
  statics: MemberTable;
  members: MemberTable;
  instance?: (runtime: Runtime) => unknown;
}

export function objectType<Self>(declared: TypeDeclaration<Self>): ObjectType {
  return {
    ...declared,
    statics: new MemberTable(declared.statics ?? {}).withRare(declared.rareStatics),
    members: new MemberTable(declared.members ?? {}).withRare(declared.rareMembers),
  };
}

/** A set of built-ins. Ours and an embedder's are declared alike; a later library overrides an earlier one. */
export interface Library {
  functions?: Members<Runtime>;
  /** Names that read like variables: constants, or properties of the runtime. */
  values?: Members<Runtime>;
  /** Every type whose objects scripts may meet. One with the name of an earlier type adds its members to that. */
  types?: ObjectType[];
}
