// Messages that the evaluator and `check` word alike.

import type { Expression, Name } from '../../lang/syntax.ts';
import { countOf } from '../count-of.ts';
import type { Scope } from '../resolver/binding.ts';
import type { ResolvedModule } from '../resolver/resolve.ts';
import { describe } from '../values/convert.ts';
import type { Value } from '../values/value.ts';
import type { Builtins } from './builtins.ts';
import type { MemberTable, NamedMember, ObjectType } from './member.ts';
import { didYouMean } from './near-name.ts';
import type { Param } from './params.ts';

export function namesIn(...tables: MemberTable[]): string[] {
  return tables.flatMap((table) => table.all().map((entry) => entry.name));
}

export function noSuchMember(type: ObjectType, name: string): string {
  return `${type.name} has no member ${name}.${didYouMean(name, namesIn(type.members, type.statics))}`;
}

/** A member as messages call it. */
export function qualified(type: ObjectType, { name, member }: NamedMember): NamedMember {
  return { name: `${type.name}.${name}`, member };
}

export function needsObject(type: ObjectType, member: string): string {
  return `${member} needs a ${type.name} object, and no variable called ${type.name} has one.`;
}

/** For a name that is used as a variable but belongs to a type, a function or another language. */
export function notAVariable(builtins: Builtins, name: string, isScriptFunction: boolean): string | undefined {
  if (builtins.findType(name)) return ` ${name} is a type, and needs a member after it.`;
  if (/^(true|false|истина|ложь)$/i.test(name)) return ' Truth is written 1 and 0.';
  if (/^(null|nil|undefined)$/i.test(name)) return ' The empty value is written Nothing.';
  return isScriptFunction || builtins.functions.find(name) ? ` To call the function, write ${name}().` : undefined;
}

export function wrongArgument(callee: string, param: Param, value: Value): string {
  return `${callee}: "${param.name}" must be ${param.expects}, not ${describe(value)}.`;
}

export function noSuchFunction(name: string, known: Iterable<string>): string {
  return `There is no function ${name}.${didYouMean(name, known)}`;
}

export function notSupported({ name, member }: NamedMember): string {
  return `${name} is not supported: ${member.unsupported?.replace(/\.$/, '')}.`;
}

export function tooManyArguments(callee: string, most: number, given: number): string {
  const allowed = most === 0 ? 'no arguments' : `at most ${countOf(most, 'argument')}`;
  return `${callee} takes ${allowed}, but got ${given}.`;
}

/** What is wrong with the number of arguments, if anything. `given` has `null` for a blank. */
export function argumentCountProblem(
  callee: string,
  params: readonly Param[],
  given: readonly unknown[],
): string | undefined {
  const last = params.at(-1);
  if (!last?.rest && given.slice(params.length).some((argument) => argument !== null)) {
    return tooManyArguments(callee, params.length, given.length);
  }
  const missing = params.find((param, position) => param.required && !param.rest && !given[position]);
  if (missing) return `${callee} needs its argument "${missing.name}".`;
  const blankInRest = last?.rest && last.required && given.includes(null, params.length - 1);
  return blankInRest ? `${callee} takes no blanks among its "${last.name}".` : undefined;
}

/** Why `not` is refused on this operand, if it names a built-in constant. */
export function notOnConstant(resolved: ResolvedModule, scope: Scope, operand: Expression): string | undefined {
  const refusal = ({ text }: Name): string =>
    `"not" is logical: on the constant ${text} it could only give 0 or 1. To turn its bits over, write BitNot(${text}).`;
  if (operand.kind === 'variable') {
    const { variable, builtin } = resolved.name(scope, operand.text);
    return variable || builtin?.member.constant === undefined ? undefined : refusal(operand);
  }
  if (operand.kind !== 'member') return undefined;
  const isConstant = resolved.builtinsFor(operand).some(({ member }) => member.constant !== undefined);
  return isConstant ? refusal(operand.name) : undefined;
}
