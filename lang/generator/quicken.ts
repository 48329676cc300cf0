// Most of Ohm's time goes on trying rules and terminals that fail at their first character. Two rewrites of the recipe
// spare them, so that the grammar can stay plain. Neither changes what matches.
import { type Item, testOfFirstCharacter } from './first-characters.ts';
import type { Expr, Rules } from './rules.ts';

type Recipe = [
  form: 'grammar',
  place: object,
  name: string,
  parent: null,
  start: string,
  rules: Record<string, unknown[]>,
];

/** Rules that give one node, which nothing reads. Their bodies take the place of their names. */
const INLINED = ['wordStart', 'wordPart', 'space', 'blank', 'digit', 'letter'];
/** With the keywords, the rules that are often tried in vain. Their first character is tested before they are applied. */
const SELDOM_MATCHED = ['reserved', 'comment', 'letter', 'based'];
/** These are applied where spaces are skipped, so the test is quicker inside them. */
const LONG_CHOICES = ['additive', 'multiplicative'];

/** For a rule that is extended with `+=`, Ohm's own recipe would have only the new alternatives. */
function itemOf(expr: Expr): Item {
  if (expr.terms) return ['alt', {}, ...expr.terms.map(itemOf)];
  return (expr as { outputRecipe(formals: string[]): Item }).outputRecipe([]);
}

export function quicken(recipe: Recipe, rules: Rules): Recipe {
  const bodyOf = (name: string): Item => itemOf(rules.body(name));
  const guarded = (name: string, item: unknown): Item => ['seq', {}, testOfFirstCharacter(rules, name), item];
  const rewrite = (item: unknown): unknown => {
    if (!Array.isArray(item)) return item;
    const [form, , name] = item;
    if (form !== 'app') return item.map(rewrite);
    const applied = INLINED.includes(name) ? rewrite(bodyOf(name)) : item.map(rewrite);
    return name.endsWith('_') || SELDOM_MATCHED.includes(name) ? guarded(name, applied) : applied;
  };
  const withSpaces = { ...recipe[5], spaces: ['override', {}, null, [], bodyOf('spaces')] };
  const quickened = Object.entries(withSpaces).map(([name, rule]) => {
    const body = rewrite(rule.at(-1));
    return [name, [...rule.slice(0, -1), LONG_CHOICES.includes(name) ? guarded(name, body) : body]];
  });
  return recipe.with(5, Object.fromEntries(quickened)) as Recipe;
}
