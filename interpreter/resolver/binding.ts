// What names mean. The resolver decides it once; the evaluator, `check` and the editor tools only read it.
import type { Source } from '../../lang/source.ts';
import type { FunctionDeclaration, Name, Parameter, Statement } from '../../lang/syntax.ts';
import type { NamedMember, ObjectType } from '../tables/member.ts';

/** One function, or one file's part of the module body. */
export interface Scope {
  source: Source;
  body: Statement[];
  declaration?: FunctionDeclaration;
  /** By their names in folded case: the parameters in order, then the others. The module body has none. */
  locals: Map<string, Variable>;
  /** The special forms `Eval` and `Exec` that it calls, which can reach all its locals. */
  dynamicForms: Set<string>;
}

export interface FunctionScope extends Scope {
  declaration: FunctionDeclaration;
}

/** All mentions of a variable lead to the same object. */
export interface Variable {
  /** As its declaration spells it. */
  name: string;
  /** The function that it is local to; none for a variable of the module. */
  owner?: Scope;
  /** What makes the name a variable. An `argument` is one that the callee may write to. */
  declaredBy: 'host' | 'parameter' | 'var' | 'assignment' | 'argument';
  /** Absent for the host's. */
  declaredAt?: { source: Source; name: Name };
  parameter?: Parameter;
  /** It is passed somewhere as an output or `ByRef`. */
  writtenByCalls: boolean;
}

/** A name outside call brackets. The variable comes first, and the others count while it has no value. */
export interface NameBinding {
  /** Absent when nothing in the script or the host can give the name a value. */
  variable?: Variable;
  /** A type with members of its own, as in `List.Create`. */
  type?: ObjectType;
  /** A constant, a property, or a type's one object. */
  builtin?: NamedMember;
}

/** A `lazy` form works out only some of its arguments, and a `dynamic` one runs text. */
export type Callee =
  | { kind: 'function'; scope: FunctionScope }
  | { kind: 'builtin' | 'lazy' | 'dynamic'; builtin: NamedMember }
  | { kind: 'unknown' };

/** An `output` is a place that a built-in may write to, and a `reference` is one for a `ByRef` parameter. */
export type Passing = 'value' | 'output' | 'reference';
