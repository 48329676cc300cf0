import type { Expression, Program } from '../../lang/syntax.ts';
import { signature } from '../reference/signature.ts';
import type { Scope } from '../resolver/binding.ts';
import type { Library, MemberTable, NamedMember } from '../tables/member.ts';
import { Model } from './model.ts';

export interface Completion {
  label: string;
  kind: 'variable' | 'function' | 'method' | 'property' | 'constant' | 'type';
  /** The parameters, in brackets. */
  detail?: string;
  doc?: string;
}

export interface Completions {
  /** Where the word being typed starts. The editor filters the options by it. */
  from: number;
  options: Completion[];
}

const NAME_PART = /[\p{L}\d_]/u;
const LONGEST_RECEIVER = 500;

/** What may be written at an offset of a program, which need not be free of syntax errors. */
export function complete(
  program: Program,
  offset: number,
  libraries: readonly Library[] = [],
  hostNames: readonly string[] = [],
): Completions {
  const model = new Model([program], libraries, hostNames);
  const all = model.resolved.scopes;
  const { text } = program.source;
  const scope = all.find(({ declaration: span }) => span && span.start < offset && offset <= span.end) ?? all[0];
  const from = wordStart(text, offset);
  if (text[from - 1] !== '.') return { from, options: namesInScope(model, scope) };
  const receiver = receiverAtEnd(text.slice(Math.max(0, from - LONGEST_RECEIVER), from - 1));
  const options = receiver ? membersOf(model, scope, receiver) : [];
  return { from, options: [...new Map(options.map((option) => [option.label, option])).values()] };
}

function wordStart(text: string, end: number): number {
  let start = end;
  while (start > 0 && NAME_PART.test(text[start - 1])) start--;
  return start;
}

/** The statement being typed is not in the tree yet, so the names before the dot are read backwards from the text. */
function receiverAtEnd(text: string): Expression | undefined {
  let end = text.length;
  if (text.endsWith(')') || text.endsWith(']')) {
    let depth = 0;
    do depth += Number(')]'.includes(text[--end])) - Number('(['.includes(text[end]));
    while (depth > 0 && end > 0);
  }
  const start = wordStart(text, end);
  const name = { text: text.slice(start, end), start, end };
  if (text[end] === '[') return { kind: 'index', object: { kind: 'variable', ...name }, indexes: [], start, end };
  if (!/^\D/.test(name.text)) return undefined;
  const object = text[start - 1] === '.' ? receiverAtEnd(text.slice(0, start - 1)) : undefined;
  if (object) return { kind: 'member', object, name, start, end };
  return text[end] === '(' ? { kind: 'call', name, args: [], start, end } : { kind: 'variable', ...name };
}

function optionFor({ name, member }: NamedMember, callable: 'function' | 'method'): Completion {
  const { params, doc } = member;
  if (params === undefined) return { label: name, kind: member.constant === undefined ? 'property' : 'constant', doc };
  return { label: name, kind: callable, detail: signature({ name, member }).slice(name.length), doc };
}

function optionsIn(table: MemberTable, callable: 'function' | 'method'): Completion[] {
  const usable = table.all().filter(({ member }) => member.unsupported === undefined);
  return usable.map((entry) => optionFor(entry, callable));
}

function membersOf(model: Model, scope: Scope, receiver: Expression): Completion[] {
  const named = model.staticType(scope, receiver);
  if (named) return optionsIn(named.statics, 'method');
  const inferred = model.typeOf(scope, receiver);
  const types = typeof inferred === 'string' ? model.builtins.types : [inferred];
  const fields = types.some((type) => type.fallback) ? [...model.fields.values()] : [];
  const typeName = receiver.kind === 'variable' ? model.builtins.findType(receiver.text) : undefined;
  return [
    ...fields.map((label): Completion => ({ label, kind: 'property' })),
    ...(typeName ? optionsIn(typeName.statics, 'method') : []),
    ...types.flatMap((type) => optionsIn(type.members, 'method')),
  ];
}

function namesInScope({ resolved, builtins }: Model, scope: Scope): Completion[] {
  const ownFunctions = [...resolved.functions.values()].map(({ declaration }): Completion => {
    const detail = `(${declaration.parameters.map(({ name }) => name.text).join(', ')})`;
    return { label: declaration.name.text, kind: 'function', detail };
  });
  return [
    ...resolved.visibleVariables(scope).map(({ name }): Completion => ({ label: name, kind: 'variable' })),
    ...ownFunctions,
    ...optionsIn(builtins.functions, 'function').filter(
      ({ label }) => label !== '?' && resolved.callee(label).kind !== 'function',
    ),
    ...optionsIn(builtins.values, 'function'),
    ...builtins.types.map(({ name, doc }): Completion => ({ label: name, kind: 'type', doc })),
  ];
}
