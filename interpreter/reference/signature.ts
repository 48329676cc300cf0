import type { NamedMember } from '../tables/member.ts';
import type { Param } from '../tables/params.ts';
import { toText } from '../values/convert.ts';
import type { Value } from '../values/value.ts';

/** A default or a constant as a script would write it. */
export function literal(value: unknown): string {
  if (typeof value === 'string') return `"${value.replaceAll('"', '""')}"`;
  return toText(typeof value === 'boolean' ? Number(value) : (value as Value));
}

export function parameter(param: Param): string {
  if (param.rest) return `${param.name}...`;
  if (param.kind === 'output') return `ByRef ${param.name}`;
  if (param.required) return param.name;
  const isWritable = ['number', 'string', 'boolean'].includes(typeof param.default);
  return isWritable ? `${param.name}=${literal(param.default)}` : `[${param.name}]`;
}

/** `Find(value, start=1, sorted=0)`; the name alone for what cannot be called. */
export function signature({ name, member }: NamedMember): string {
  return member.params ? `${name}(${member.params.map(parameter).join(', ')})` : name;
}
