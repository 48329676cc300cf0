import { parser, reparse } from '../../lang/editing.ts';
import type { Source, Span } from '../../lang/source.ts';
import type { ParseLimits } from '../../lang/syntax.ts';
import type { Finding } from '../checker/findings.ts';
import { Analysis, type Edit, type Environment, type Location } from './analysis.ts';
import { type Completions, complete } from './completion.ts';
import { type Hover, hover, type SignatureHelp, signatureHelp } from './descriptions.ts';
import { type Fix, fixes } from './fixes.ts';
import { format } from './format.ts';
import { type Highlight, highlights } from './highlighting.ts';
import { type Reference, references, rename, renameable } from './references.ts';
import { type DeclaredSymbol, type Fold, folds, symbols } from './structure.ts';

function same<T>(one: readonly T[] = [], other: readonly T[] = []): boolean {
  return one.length === other.length && one.every((item, index) => item === other[index]);
}

/**
 * What an editor asks about one module. A file is named as its source is, and a place in it is an offset. Everything
 * but `format` works in text with syntax errors.
 */
export class LanguageService {
  private analysis = new Analysis([], {});

  /** Gives the module's files, in the order that they run. It costs little, so call it before any question. */
  update(sources: readonly Source[], environment: Environment = {}, limits?: ParseLimits): void {
    const before = this.analysis;
    const known = new Map(before.programs.map((program) => [program.source.name, program]));
    const programs = sources.map((source) => {
      const previous = known.get(source.name);
      known.delete(source.name);
      if (previous === undefined) return parser.parse(source, limits);
      return previous.source.text === source.text ? previous : reparse(previous, source, limits);
    });
    const { libraries, hostNames } = before.environment;
    const isSame =
      same(programs, before.programs) &&
      same(libraries, environment.libraries) &&
      same(hostNames, environment.hostNames);
    if (!isSame) this.analysis = new Analysis(programs, environment);
  }

  /** The file as the service last read it. Every answer about a file refers to this object. */
  source(file: string): Source {
    return this.analysis.program(file).source;
  }

  /** What `sunflurry check` finds, in all the files. */
  diagnostics(): Finding[] {
    return this.analysis.findings;
  }

  /** There are no options inside a comment or a literal. */
  complete(file: string, offset: number): Completions {
    return complete(this.analysis, file, offset);
  }

  hover(file: string, offset: number): Hover | undefined {
    return hover(this.analysis, file, offset);
  }

  signatureHelp(file: string, offset: number): SignatureHelp | undefined {
    return signatureHelp(this.analysis, file, offset);
  }

  definition(file: string, offset: number): Location | undefined {
    return this.references(file, offset).find(({ declares }) => declares);
  }

  /** In all the files, the names of handlers inside strings included. */
  references(file: string, offset: number): Reference[] {
    return references(this.analysis, file, offset);
  }

  /** The name that `rename` would change. Throws a `RenameRefusal`. */
  prepareRename(file: string, offset: number): Location {
    return renameable(this.analysis, file, offset);
  }

  /** Throws a `RenameRefusal` rather than change what any name means. */
  rename(file: string, offset: number, name: string): Edit[] {
    return rename(this.analysis, file, offset, name);
  }

  symbols(file: string): DeclaredSymbol[] {
    return symbols(this.analysis, file);
  }

  folds(file: string): Fold[] {
    return folds(this.source(file));
  }

  highlights(file: string, span: Span = { start: 0, end: Infinity }): Highlight[] {
    return highlights(this.analysis, file, span);
  }

  fixes(file: string, span: Span): Fix[] {
    return fixes(this.analysis, file, span);
  }

  /** Gives nothing for a file with a syntax error. `indent` is one level; by default the file's own. */
  format(file: string, indent?: string): Edit[] | undefined {
    return format(this.analysis.program(file), indent);
  }
}
