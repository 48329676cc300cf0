import { isClosing, isKeyword, isOpening, KEYWORD_SPELLINGS, MARKS, SPELLING, type Token } from '../../lang/editing.ts';
import type { Expression } from '../../lang/syntax.ts';
import type { Model } from '../checker/model.ts';
import { signature } from '../reference/signature.ts';
import type { Scope } from '../resolver/binding.ts';
import { eachExpressionOf } from '../resolver/traverse.ts';
import type { MemberTable, NamedMember } from '../tables/member.ts';
import type { Analysis } from './analysis.ts';
import { describeFunction, docOf } from './descriptions.ts';

export interface Completion {
  label: string;
  kind: 'variable' | 'function' | 'method' | 'property' | 'constant' | 'type' | 'keyword';
  /** The parameters, in brackets. */
  detail?: string;
  doc?: string;
}

export interface Completions {
  /** Where the word being typed starts. The editor filters the options by it. */
  from: number;
  /** The script's own names come first. */
  options: Completion[];
}

const HAS_MEMBERS = new Set<Expression['kind']>(['variable', 'call', 'member', 'index']);

function optionFor({ name, member }: NamedMember, callable: 'function' | 'method'): Completion {
  const doc = docOf(member);
  if (!member.params) return { label: name, kind: member.constant === undefined ? 'property' : 'constant', doc };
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
    // An object answers for its type's constants, as in `aGI.GL_LINES`.
    ...types.flatMap((type) => optionsIn(type.statics, 'method').filter(({ kind }) => kind === 'constant')),
  ];
}

function namesInScope({ resolved, builtins }: Model, scope: Scope): Completion[] {
  const ownFunctions = [...resolved.functions.values()].map((each): Completion => {
    const [{ code, doc }, label] = [describeFunction(each), each.declaration.name.text];
    return { label, kind: 'function', detail: code.slice(label.length), doc };
  });
  const isOffered = ({ label }: Completion): boolean =>
    label !== SPELLING.choice && resolved.callee(label).kind !== 'function';
  return [
    ...resolved.visibleVariables(scope).map(({ name }): Completion => ({ label: name, kind: 'variable' })),
    ...ownFunctions,
    ...KEYWORD_SPELLINGS.map((label): Completion => ({ label, kind: 'keyword' })),
    ...optionsIn(builtins.functions, 'function').filter(isOffered),
    ...optionsIn(builtins.values, 'function'),
    ...builtins.types.map((type): Completion => ({ label: type.name, kind: 'type', doc: docOf(type) })),
  ];
}

/** Whether the cursor is in a comment or a literal, which may not be closed yet. */
function isInText({ kind, text, end }: Token, offset: number): boolean {
  const isOpen = kind === 'invalid' && [MARKS.string, MARKS.blockComment].some((mark) => text.startsWith(mark));
  if (isOpen || kind === 'number' || (kind === 'comment' && text.startsWith(MARKS.lineComment))) return offset <= end;
  return offset < end && (kind === 'comment' || kind === 'string' || kind === 'date');
}

/** Whether the word after these tokens names a new function, parameter or variable. */
function makesUpName(tokens: Token[]): boolean {
  const start = tokens.findLastIndex(({ kind }) => kind === 'function' || kind === 'var' || kind === 'semicolon');
  const [first, ...rest] = tokens.slice(Math.max(start, 0));
  if (first?.kind !== 'function' && first?.kind !== 'var') return false;
  const last = rest.at(-1);
  const isInList = !rest.some(isClosing) && rest.filter(isOpening).length === (first.kind === 'function' ? 1 : 0);
  return last === undefined || (isInList && ['open', 'comma', 'byref'].includes(last.kind));
}

function operandEndingAt(scope: Scope, end: number): Expression | undefined {
  let found: Expression | undefined;
  eachExpressionOf(scope, (expression) => {
    if (expression.end === end && HAS_MEMBERS.has(expression.kind)) found = expression;
    // An object in brackets, as in `(a).b`, ends before them.
    if (expression.kind === 'member' && expression.object.end <= end && end < expression.name.start)
      found = expression.object;
  });
  return found;
}

export function complete(analysis: Analysis, file: string, offset: number): Completions {
  const before = analysis.tokensBefore(file, offset);
  const last = before.at(-1);
  if (last && isInText(last, offset)) return { from: offset, options: [] };
  const word = last && last.end >= offset && (last.kind === 'name' || isKeyword(last)) ? before.pop() : undefined;
  const from = word?.start ?? offset;
  const code = before.filter(({ kind }) => kind !== 'comment');
  if (makesUpName(code)) return { from, options: [] };
  const [previous, earlier] = code.toReversed();
  const { model } = analysis;
  const scope = analysis.scopeAt(file, offset);
  if (previous?.kind !== 'dot') return { from, options: namesInScope(model, scope) };
  const receiver = earlier && operandEndingAt(scope, earlier.end);
  const options = receiver && HAS_MEMBERS.has(receiver.kind) ? membersOf(model, scope, receiver) : [];
  return { from, options: [...new Map(options.map((option) => [option.label, option])).values()] };
}
