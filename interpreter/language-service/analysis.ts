import { type Token, tokensIn } from '../../lang/editing.ts';
import type { Source, Span } from '../../lang/source.ts';
import type { Program } from '../../lang/syntax.ts';
import { findProblems } from '../checker/check.ts';
import type { Finding } from '../checker/findings.ts';
import { Model } from '../checker/model.ts';
import type { Scope } from '../resolver/binding.ts';
import { type Mention, mentionsIn } from '../resolver/mentions.ts';
import type { Library } from '../tables/member.ts';

/** What a module runs with, besides the standard library. */
export interface Environment {
  libraries?: readonly Library[];
  /** The variables that the host supplies. */
  hostNames?: readonly string[];
}

/** A stretch of one of the module's files. */
export interface Location extends Span {
  source: Source;
}

/** Replaces a stretch of a file. */
export interface Edit extends Location {
  text: string;
}

/** A cursor is in a span when it stands inside it or at either end. */
export function touches({ start, end }: Span, offset: number): boolean {
  return start <= offset && offset <= end;
}

/** The edits of one file do not overlap, and are in the order of the text. */
export function applyEdits({ name, text }: Source, edits: readonly Edit[]): Source {
  const own = edits.filter(({ source }) => source.name === name);
  const parts = own.map((edit, index) => text.slice(own[index - 1]?.end ?? 0, edit.start) + edit.text);
  return { name, text: parts.join('') + text.slice(own.at(-1)?.end ?? 0) };
}

/** One state of a module's text. Each thing is worked out when it is first asked for. */
export class Analysis {
  readonly programs: readonly Program[];
  readonly environment: Environment;
  private knownModel: Model | undefined;
  private knownFindings: Finding[] | undefined;
  private knownMentions: Mention[] | undefined;

  constructor(programs: readonly Program[], environment: Environment) {
    this.programs = programs;
    this.environment = environment;
  }

  get model(): Model {
    const { libraries = [], hostNames = [] } = this.environment;
    this.knownModel ??= new Model(this.programs, libraries, hostNames);
    return this.knownModel;
  }

  get findings(): Finding[] {
    this.knownFindings ??= findProblems(this.programs, () => this.model);
    return this.knownFindings;
  }

  /** By file, and in the order of the text. */
  get mentions(): Mention[] {
    const order = ({ source }: Mention): number => this.programs.findIndex((program) => program.source === source);
    this.knownMentions ??= mentionsIn(this.model.resolved).sort((one, other) =>
      one.source === other.source ? one.start - other.start : order(one) - order(other),
    );
    return this.knownMentions;
  }

  program(file: string): Program {
    const program = this.programs.find(({ source }) => source.name === file);
    if (program === undefined) throw new RangeError(`${file} is not one of the module's files.`);
    return program;
  }

  /** The file's part of the module body, and then its functions that touch the span. */
  scopesIn(file: string, { start, end }: Span): Scope[] {
    return this.model.resolved.scopes.filter(
      ({ source, declaration: span }) => source.name === file && (!span || (span.start <= end && start <= span.end)),
    );
  }

  scopeAt(file: string, offset: number): Scope {
    const [body, ...functions] = this.scopesIn(file, { start: offset, end: offset });
    return functions.find(({ declaration }) => declaration?.start !== offset) ?? body;
  }

  /** The tokens and comments that start before the offset, back to the start of a statement or further. */
  tokensBefore(file: string, offset: number): Token[] {
    return tokensIn(this.program(file), { start: offset, end: offset }).filter(({ start }) => start < offset);
  }
}
