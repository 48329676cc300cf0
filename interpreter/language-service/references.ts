// Definition, references and rename.
import { isValidName, parser } from '../../lang/editing.ts';
import { foldCase } from '../../lang/source.ts';
import type { Mention } from '../resolver/mentions.ts';
import { Analysis, applyEdits, type Edit, type Location, touches } from './analysis.ts';

export interface Reference extends Location {
  declares: boolean;
}

/** A rename that cannot be done. Its message says why. */
export class RenameRefusal extends Error {
  override readonly name = 'RenameRefusal';
}

function mentionAt({ mentions }: Analysis, file: string, offset: number): Mention | undefined {
  return mentions.find((mention) => touches(mention, offset) && mention.source.name === file);
}

export function references(analysis: Analysis, file: string, offset: number): Reference[] {
  const target = mentionAt(analysis, file, offset)?.target;
  const own = analysis.mentions.filter((mention) => mention.target === target);
  return own.map(({ source, start, end, declares }) => ({ source, start, end, declares }));
}

/** The name at an offset, if the script declares it. Throws a `RenameRefusal`. */
export function renameable(analysis: Analysis, file: string, offset: number): Location {
  const mention = mentionAt(analysis, file, offset);
  if (mention === undefined) throw new RenameRefusal("Only the script's own variables and functions can be renamed.");
  const { source, start, end, target } = mention;
  if ('declaredBy' in target && target.declaredBy === 'host') {
    throw new RenameRefusal(`${target.name} is supplied by the host or the project, so it cannot be renamed here.`);
  }
  return { source, start, end };
}

/** Which mentions mean the same thing. A rename must leave it as it is. */
function grouping({ mentions }: Analysis): string {
  const firsts = new Map<Mention['target'], number>();
  for (const [index, { target }] of mentions.entries()) if (!firsts.has(target)) firsts.set(target, index);
  return mentions.map(({ target }) => firsts.get(target)).join();
}

function syntaxErrors({ programs }: Analysis): number {
  return programs.flatMap(({ diagnostics }) => diagnostics).length;
}

/** Throws a `RenameRefusal` rather than change what any name means. */
export function rename(analysis: Analysis, file: string, offset: number, name: string): Edit[] {
  const { source, start, end } = renameable(analysis, file, offset);
  if (!isValidName(name)) {
    throw new RenameRefusal(
      `${name} cannot be a name. A name is letters, digits and _, does not start with a digit, and is not a keyword.`,
    );
  }
  const edits = references(analysis, file, offset).map(({ source, start, end }) => ({
    source,
    start,
    end,
    text: name,
  }));
  if (foldCase(name) === foldCase(source.text.slice(start, end))) return edits;
  const programs = analysis.programs.map((program) => parser.parse(applyEdits(program.source, edits)));
  const renamed = new Analysis(programs, analysis.environment);
  if (syntaxErrors(renamed) > syntaxErrors(analysis) || grouping(renamed) !== grouping(analysis)) {
    throw new RenameRefusal(`The name ${name} is already in use, and renaming would change what the script does.`);
  }
  return edits;
}
