// Which files a script asks for. docs/pages.md has the rule.
import type { Scope } from '../../interpreter/resolver/binding.ts';
import type { ResolvedModule } from '../../interpreter/resolver/resolve.ts';
import { eachExpressionOf } from '../../interpreter/resolver/traverse.ts';
import type { Param } from '../../interpreter/tables/params.ts';
import type { Source } from '../../lang/source.ts';
import type { Expression } from '../../lang/syntax.ts';
import { TextFlow } from './text-flow.ts';

/**
 * What is done with a text: what a built-in's parameter declares, or showing it. A `foreign` text goes to a function
 * that is the host's, which may load it. An `unknown` one is lost from sight, and may come to any other use.
 */
type Purpose = NonNullable<Param['file']> | 'shows' | 'foreign' | 'unknown';

export interface FileUse {
  purpose: Purpose;
  /** What it may be, with a `GAP` for each part that cannot be told. */
  texts: readonly string[];
  source: Source;
  value: Expression;
}

const MAY_GIVE_TEXT = new Set<Expression['kind']>(['string', 'chain', 'variable', 'call', 'member', 'index']);

/** Each place where a text ends up. */
export function fileUses(module: ResolvedModule): FileUse[] {
  const flow = new TextFlow(module);
  const uses: FileUse[] = [];
  const use = (purpose: Purpose, scope: Scope, value: Expression): void =>
    void uses.push({ purpose, texts: flow.textsOf({ scope, value }), source: scope.source, value });
  const purposes = new Map<Expression, Purpose>();
  const later: Parameters<typeof use>[] = [];
  for (const scope of module.scopes) {
    eachExpressionOf(scope, (value) => {
      const purpose = purposes.get(value) ?? (flow.isCarriedOrSet(value) ? undefined : 'unknown');
      if (purpose === 'loads' || purpose === 'saves' || purpose === 'probes') use(purpose, scope, value);
      else if (purpose && MAY_GIVE_TEXT.has(value.kind)) later.push([purpose, scope, value]);
      if (value.kind !== 'call' && value.kind !== 'member') return;
      const builtins = module.builtinsFor(value);
      if (builtins.length === 0 && (value.kind === 'member' || module.callee(value.name.text).kind === 'unknown')) {
        for (const argument of value.args ?? []) if (argument) purposes.set(argument, 'foreign');
      }
      for (const { name, member } of builtins) {
        value.args?.forEach((argument, position) => {
          const declared = name === 'Message' ? 'shows' : member.params?.[position]?.file;
          if (argument && declared) purposes.set(argument, declared);
        });
      }
    });
  }
  // The flow's effort is bounded, and goes first to the names of files.
  for (const each of later) use(...each);
  // A value that the script never reads may be meant for `Eval` or for the host. Later ones are made of earlier ones.
  for (const [value, scope] of [...flow.carried].sort(
    ([one], [other]) => other.end - one.end || one.start - other.start,
  )) {
    if (MAY_GIVE_TEXT.has(value.kind) && !flow.wasReached(value)) use('unknown', scope, value);
  }
  return uses;
}
