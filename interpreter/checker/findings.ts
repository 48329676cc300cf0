import type { Diagnostic } from '../../lang/diagnostic.ts';
import { locate, type Span } from '../../lang/source.ts';
import type { Scope } from '../resolver/binding.ts';
import { eachExpressionOf } from '../resolver/traverse.ts';
import { didYouMean } from '../tables/near-name.ts';
import { lookAlikeHint } from './look-alikes.ts';

/** A diagnostic of `check`. */
export interface Finding extends Diagnostic {
  /** The function, member, type or variable that is unknown or not supported. */
  subject?: string;
}

/** A hint compares a name with all others, which a file of thousands of unknown names could not afford. */
const MOST_HINTS = 300;

function brokenPartsOf(scope: Scope): Span[] {
  const parts: Span[] = [];
  eachExpressionOf(scope, (expression) => {
    if (expression.kind === 'broken') parts.push(expression);
  });
  return parts;
}

export class Findings {
  readonly all: Finding[] = [];
  private readonly hints = new Map<string, string>();
  private readonly brokenParts = new Map<Scope, Span[]>();

  error(scope: Scope, span: Span, code: string, message: string, subject?: string): void {
    this.add(scope, span, { severity: 'error', code, message, ...(subject && { subject }) });
  }

  warning(scope: Scope, span: Span, code: string, message: string): void {
    this.add(scope, span, { severity: 'warning', code, message });
  }

  /** A look-alike or the nearest name, as a sentence after a space, or nothing. `among` names the candidates. */
  hint(name: string, among: string, candidates: () => string[]): string {
    const key = `${among} ${name}`;
    if (!this.hints.has(key) && this.hints.size < MOST_HINTS) {
      const names = candidates();
      this.hints.set(key, lookAlikeHint(name, names) || didYouMean(name, names));
    }
    return this.hints.get(key) ?? '';
  }

  /** What could still be read of a broken statement may be misread, and has its syntax error already. */
  private add(scope: Scope, span: Span, finding: Finding): void {
    const broken = this.brokenParts.get(scope) ?? brokenPartsOf(scope);
    this.brokenParts.set(scope, broken);
    if (broken.some(({ start, end }) => start <= span.start && span.start < end)) return;
    this.all.push({ ...finding, place: locate(scope.source, span) });
  }
}
