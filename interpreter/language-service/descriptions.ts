// Hover and signature help.
import { isClosing, isOpening, MARKS, SPELLING, startsPiece, type Token } from '../../lang/editing.ts';
import type { Span } from '../../lang/source.ts';
import { MARKS as ORIGIN_MARKS } from '../reference/markdown.ts';
import { literal, parameter, signature } from '../reference/signature.ts';
import type { FunctionScope, Scope, Variable } from '../resolver/binding.ts';
import type { Described, Origin } from '../tables/member.ts';
import type { Analysis } from './analysis.ts';
import { type Builtin, type Meaning, nameAt } from './meanings.ts';

export interface Description {
  /** As a script would write it: `List.Find(value, start=1)`. */
  code: string;
  /** Plain text, which may be the script's own comment. A built-in's may hold `code` in backticks. */
  doc: string;
  /** Where each parameter lies in `code`, for what can be called. */
  parameters?: Span[];
}

export interface Hover extends Span {
  descriptions: Description[];
}

export interface SignatureHelp {
  /** `active` is the index of the parameter that the cursor is in, if there is such a parameter. */
  signatures: (Description & { active?: number })[];
}

const ORIGINS: Record<Origin, string> = {
  documented: "SunFlurry's wiki documents it.",
  example: "The wiki's examples show it.",
  ours: 'Our choice, where the wiki is silent.',
};

export function docOf({ doc, origin }: Described): string {
  return origin ? `${doc}\n\n${ORIGIN_MARKS[origin]} ${ORIGINS[origin]}` : doc;
}

function callable(name: string, written: string[], doc: string): Description {
  let end = name.length - 1;
  const parameters = written.map((each) => {
    const start = end + 2;
    end = start + each.length;
    return { start, end };
  });
  return { code: `${name}(${written.join(', ')})`, doc, parameters };
}

function describeBuiltin({ name, member, owner }: Builtin): Description {
  const full = owner ? `${owner.name}.${name}` : name;
  if (member.params) return callable(full, member.params.map(parameter), docOf(member));
  const value = member.constant === undefined ? '' : ` = ${literal(member.constant)}`;
  return { code: signature({ name: full, member }) + value, doc: docOf(member) };
}

/** The line comments directly above an offset that starts its line. */
function commentAbove(text: string, offset: number): string {
  const lines = text
    .slice(Math.max(0, offset - 4000), offset)
    .split(/\r\n?|\n/)
    .slice(0, -1)
    .map((line) => line.trim());
  const first = lines.findLastIndex((line) => !line.startsWith(MARKS.lineComment)) + 1;
  return lines
    .slice(first)
    .map((line) => line.slice(MARKS.lineComment.length).trim())
    .join('\n');
}

export function describeFunction({ source: { text }, declaration }: FunctionScope): Description {
  const written = declaration.parameters.map(({ name, byRef, default: value }) => {
    const fallback = value ? SPELLING.equals + text.slice(value.start, value.end) : '';
    return `${byRef ? `${SPELLING.byref} ` : ''}${name.text}${fallback}`;
  });
  return callable(declaration.name.text, written, commentAbove(text, declaration.start));
}

function describeVariable({ model }: Analysis, scope: Scope, { name, owner, declaredBy }: Variable): Description {
  const type = model.typeOf(scope, { kind: 'variable', text: name, start: 0, end: 0 });
  const role = declaredBy === 'parameter' ? 'A parameter' : 'A local variable';
  const outside =
    declaredBy === 'host' ? 'A variable that the host or the project supplies.' : 'A variable of the module.';
  return {
    code: typeof type === 'string' ? name : `${name}: ${type.name}`,
    doc: owner ? `${role} of ${owner.declaration?.name.text}.` : outside,
  };
}

function describe(analysis: Analysis, meaning: Meaning): Description[] {
  switch (meaning.kind) {
    case 'variable':
      return [describeVariable(analysis, meaning.scope, meaning.variable)];
    case 'function':
      return [describeFunction(meaning.scope)];
    case 'builtin':
      return meaning.candidates.map(describeBuiltin);
    case 'type':
      return [{ code: meaning.type.name, doc: docOf(meaning.type) }];
    case 'field':
      return [];
  }
}

export function hover(analysis: Analysis, file: string, offset: number): Hover | undefined {
  const use = nameAt(analysis, file, offset);
  const descriptions = use ? describe(analysis, use.meaning) : [];
  return use && descriptions.length > 0 ? { start: use.start, end: use.end, descriptions } : undefined;
}

/** The innermost call that is still open after these tokens: its name, and the commas that it has so far. */
function openCall(tokens: Token[]): { name: Token; commas: number } | undefined {
  let [depth, commas] = [0, 0];
  for (let at = tokens.length - 1; at > 0; at--) {
    const [name, token] = [tokens[at - 1], tokens[at]];
    if (token.kind === 'semicolon' || startsPiece(token)) break;
    if (token.kind === 'comma' && depth === 0) commas++;
    if (isClosing(token)) depth++;
    if (!isOpening(token)) continue;
    if (depth > 0) depth--;
    else if (token.kind === 'open' && (name.kind === 'name' || name.kind === 'choice')) return { name, commas };
    else commas = 0;
  }
  return undefined;
}

export function signatureHelp(analysis: Analysis, file: string, offset: number): SignatureHelp | undefined {
  const call = openCall(analysis.tokensBefore(file, offset).filter(({ kind }) => kind !== 'comment'));
  const use = call && nameAt(analysis, file, call.name.start);
  if (call === undefined || use === undefined || use.declares) return undefined;
  const { meaning } = use;
  const signatures = describe(analysis, meaning).flatMap((description, index) => {
    const { length } = description.parameters ?? [];
    const takesRest = meaning.kind === 'builtin' && meaning.candidates[index].member.params?.at(-1)?.rest;
    const active = call.commas < length ? call.commas : takesRest ? length - 1 : undefined;
    return description.parameters ? { ...description, active } : [];
  });
  return signatures.length > 0 ? { signatures } : undefined;
}
