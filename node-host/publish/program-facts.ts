// What a build has to know about a script without running it.
import { foldCase } from '../../lang/source.ts';
import type { Expression, Program } from '../../lang/syntax.ts';

function* expressions(programs: readonly Program[]): Generator<Expression> {
  const pending: unknown[] = [...programs];
  while (pending.length > 0) {
    const node = pending.pop();
    if (typeof node !== 'object' || node === null) continue;
    if ('kind' in node) yield node as Expression;
    for (const child of Object.values(node)) pending.push(child);
  }
}

export function needsParser(programs: readonly Program[]): boolean {
  for (const node of expressions(programs)) {
    if (node.kind === 'call' && ['eval', 'exec'].includes(foldCase(node.name.text))) return true;
  }
  return false;
}

export function stringLiterals(programs: readonly Program[]): string[] {
  return [...expressions(programs)].flatMap((node) => (node.kind === 'string' ? [node.value] : []));
}
