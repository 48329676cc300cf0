// What a use of a built-in in the text means. The evaluator and `check` both go by this.
import type { NamedMember } from './member.ts';
import { any, type Param } from './params.ts';
import { argumentCountProblem, notSupported } from './wording.ts';

export type UseKind = 'read' | 'call' | 'assign';

export interface Implemented {
  run: unknown;
  params: readonly Param[];
  takesNumbers?: boolean;
}

/** Why the use raises whatever its arguments' values are. */
export interface Misuse {
  problem: 'unsupported' | 'read-only' | 'argument-count';
  message: string;
}

/** `args` has `null` for a blank. */
export function resolveUse(found: NamedMember, kind: UseKind, args: readonly unknown[]): Implemented | Misuse {
  const { name, member } = found;
  if (member.unsupported !== undefined) return { problem: 'unsupported', message: notSupported(found) };
  if (kind === 'assign') {
    if (member.set) return { run: member.set, params: [member.accepts ?? any('value')] };
    return { problem: 'read-only', message: `${name} cannot be assigned.` };
  }
  if (member.params && (kind === 'call' || !member.get)) {
    const message = argumentCountProblem(name, member.params, args);
    if (message !== undefined) return { problem: 'argument-count', message };
    return { run: member.run, params: member.params, takesNumbers: member.takesNumbers };
  }
  if (args.length === 0) return { run: member.get ?? (() => member.constant), params: [] };
  return { problem: 'argument-count', message: `${name} is not a function, so it takes no arguments.` };
}
