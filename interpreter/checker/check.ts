import type { Program } from '../../lang/syntax.ts';
import type { Library } from '../tables/member.ts';
import { UseChecker } from './builtin-uses.ts';
import { checkConfusableNames } from './confusable-names.ts';
import { type Finding, Findings } from './findings.ts';
import { Model } from './model.ts';
import { VariableChecker } from './variable-uses.ts';

/** After these the rest of a file was not read, so what it declares would seem unknown. */
const CUT_SHORT = new Set(['limit', 'too-many-errors']);

/**
 * Everything that can be found wrong with one module without running it, syntax errors included, in the order of the
 * text. The standard library is always there. `hostNames` are the variables that the host supplies.
 */
export function check(
  programs: readonly Program[],
  libraries: readonly Library[] = [],
  hostNames: readonly string[] = [],
): Finding[] {
  return findProblems(programs, () => new Model(programs, libraries, hostNames));
}

/** `check`, for a caller that keeps the model. */
export function findProblems(programs: readonly Program[], modelOf: () => Model): Finding[] {
  const syntax = programs.flatMap((program) => program.diagnostics);
  if (programs.length === 0 || syntax.some(({ code }) => CUT_SHORT.has(code))) return syntax;
  const model = modelOf();
  const findings = new Findings();
  new UseChecker(model, findings).checkAll();
  new VariableChecker(model, findings).checkAll();
  checkConfusableNames(model, findings);
  const fileOrder = new Map(programs.map(({ source }, index) => [source.name, index]));
  const orderOf = (file: string): number => fileOrder.get(file) ?? 0;
  return [...syntax, ...model.resolved.diagnostics, ...findings.all].sort(({ place: a }, { place: b }) =>
    a && b ? orderOf(a.file) - orderOf(b.file) || a.line - b.line || a.column - b.column : 0,
  );
}
