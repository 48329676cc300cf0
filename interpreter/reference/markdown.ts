// Renders tables of built-ins as the reference. Embedders' libraries render like ours.
import {
  type Library,
  type Member,
  MemberTable,
  type NamedMember,
  type ObjectType,
  type Origin,
} from '../tables/member.ts';
import { literal, signature } from './signature.ts';

/** Chooses the members to show, by name. */
export type Filter = (name: string) => boolean;

export const MARKS: Record<Origin, string> = { documented: '[D]', example: '[E]', ours: '[C]' };

export const LEGEND = [
  "The origin is **[D]** when SunFlurry's wiki documents the entry, **[E]** when the wiki's examples show it, and",
  '**[C]** when it is our choice. Details of a [D] or [E] entry may still be ours: see [Compatibility](compatibility.md).',
  'A parameter in square brackets may be left out, `ByRef` marks an output, and `...` takes any number of arguments.',
].join('\n');

function row(...cells: string[]): string {
  return `| ${cells.map((cell) => cell.replaceAll('|', '\\|').replace(/\s+/g, ' ')).join(' | ')} |`;
}

function description(member: Member): string {
  const modes = [...(member.params ?? []), member.accepts ?? []]
    .flat()
    .filter(({ expects }) => expects.startsWith('one of'));
  return [
    member.doc,
    ...modes.map(({ name, expects }) => `\`${name}\` is ${expects}.`),
    ...(member.set ? ['Can be assigned.'] : []),
  ].join(' ');
}

function label(prefix: string, entry: NamedMember): string {
  const { constant } = entry.member;
  return `\`${prefix}${signature(entry)}\`${typeof constant === 'number' ? ` = ${literal(constant)}` : ''}`;
}

/** Neighbouring constants that are described alike share a row. */
function rows(prefix: string, entries: NamedMember[]): string[] {
  const groups: NamedMember[][] = [];
  for (const entry of entries) {
    const { member } = entry;
    const previous = groups.at(-1)?.[0].member;
    const isAlike = member.constant !== undefined && member.doc === previous?.doc && member.origin === previous.origin;
    if (isAlike) groups.at(-1)?.push(entry);
    else groups.push([entry]);
  }
  return groups.map((group) =>
    row(
      group.map((entry) => label(prefix, entry)).join(', '),
      MARKS[group[0].member.origin],
      description(group[0].member),
    ),
  );
}

function table(body: string[]): string[] {
  return body.length === 0 ? [] : [[row('Name', 'Origin', 'Description'), '|---|---|---|', ...body].join('\n')];
}

function entriesOf(library: Library): NamedMember[] {
  return [library.functions, library.values].flatMap((members) => new MemberTable(members ?? {}).all());
}

function shown(members: MemberTable, include: Filter): NamedMember[] {
  return members.all().filter(({ name }) => include(name));
}

/** A library's functions and values under a heading, or nothing when it has none. */
export function topicSection(heading: string, library: Library): string {
  const body = rows('', entriesOf(library));
  return body.length === 0 ? '' : [`### ${heading}`, ...table(body)].join('\n\n');
}

export function typeSection(type: ObjectType, include: Filter = () => true): string {
  const body = [...rows(`${type.name}.`, shown(type.statics, include)), ...rows('', shown(type.members, include))];
  const indexing = type.indexer ? [type.indexer.doc] : [];
  return [`### ${type.name}`, `${MARKS[type.origin]} ${type.doc}`, ...indexing, ...table(body)].join('\n\n');
}

/** The names in a library or type that `select` picks, each once. */
export function namesWhere(owner: Library | ObjectType, select: (entry: NamedMember) => boolean): string[] {
  const entries = 'members' in owner ? [...owner.statics.all(), ...owner.members.all()] : entriesOf(owner);
  return [...new Set(entries.filter(select).map(({ name }) => name))];
}

/** Replaces what stands between `<!-- reference -->` and `<!-- /reference -->`. */
export function withReference(page: string, reference: string): string {
  const marked = /(<!-- reference\b.*-->)[\s\S]*(<!-- \/reference -->)/;
  if (!marked.test(page)) throw new Error('The page has no <!-- reference --> and <!-- /reference --> comments.');
  return page.replace(marked, (_whole, opening, closing) => `${opening}\n\n${reference}\n\n${closing}`);
}
