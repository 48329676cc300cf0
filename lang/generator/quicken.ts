// Most of Ohm's time goes on applying rules, and most applications fail at their first character. Two rewrites of the
// recipe spare them, so that the grammar can stay plain. Neither changes what matches.
import { keywordOf, type Rules } from './rules.ts';

/** A parsing expression in a recipe: its form, its place in the grammar's text, and its parts. */
type Item = [form: string, place: object, ...parts: unknown[]];
type Recipe = [
  form: 'grammar',
  place: object,
  name: string,
  parent: null,
  start: string,
  rules: Record<string, unknown[]>,
];

/** Rules that match one character, and whose nodes nothing reads. */
const CHARACTER_RULES = ['wordStart', 'wordPart', 'blank', 'digit', 'letter'];

export function quicken(recipe: Recipe, rules: Rules): Recipe {
  const bodyOf = (name: string): Item =>
    (rules.body(name) as { outputRecipe(formals: string[]): Item }).outputRecipe([]);
  const rewrite = (item: unknown): unknown => {
    if (!Array.isArray(item)) return item;
    const [form, , name] = item;
    if (form !== 'app') return item.map(rewrite);
    if (CHARACTER_RULES.includes(name)) return rewrite(bodyOf(name));
    if (!name.endsWith('_')) return item.map(rewrite);
    const texts = rules.leading(rules.body(name)).map((expr) => keywordOf(expr) ?? (expr.obj as string));
    const starts = new Set(texts.flatMap(([first]) => [first.toLowerCase(), first.toUpperCase()]));
    const start = ['alt', {}, ...[...starts].map((character) => ['terminal', {}, character])];
    return ['seq', {}, ['not', {}, ['not', {}, start]], item];
  };
  const quickened = Object.entries(recipe[5]).map(([name, rule]) => [name, rewrite(rule)]);
  return recipe.with(5, Object.fromEntries(quickened)) as Recipe;
}
