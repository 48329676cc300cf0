import { grammar as compileGrammar, type Grammar } from 'ohm-js';
import { lexiconOf } from './lexicon.ts';
import { quicken } from './quicken.ts';
import { Rules } from './rules.ts';

/** What the two generated modules export. */
export interface Generated {
  /** Ohm's recipe, so that start-up does not compile the grammar. */
  recipe: unknown;
  lexicon: Record<string, unknown>;
}

const BANNER = '// Generated from sunflurry.ohm by `npm run grammar`.\n';

export function generate(grammarText: string): Generated {
  const grammar = compileGrammar(grammarText) as Grammar & { toRecipe(): string };
  // Only Ohm's own messages need the grammar's text, and ours replace them.
  const recipe = JSON.parse(grammar.toRecipe(), (key, value) => (/^source(Interval)?$/.test(key) ? undefined : value));
  const rules = new Rules(grammar);
  return { recipe: quicken(recipe, rules), lexicon: lexiconOf(rules) };
}

function codeFor(value: unknown): string {
  if (value instanceof RegExp) return String(value);
  if (Array.isArray(value)) return `[${value.map(codeFor).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  return `{ ${Object.entries(value)
    .map(([key, each]) => `${key}: ${codeFor(each)}`)
    .join(', ')} }`;
}

/** The text of each generated module, by its name in lang/. */
export function generatedFiles({ recipe, lexicon }: Generated): Record<string, string> {
  const constants = Object.entries(lexicon).map(([name, value]) => `export const ${name} = ${codeFor(value)};\n`);
  return {
    // Engines read JSON much sooner than the same arrays written as code.
    'grammar.generated.ts': `${BANNER}export const RECIPE: unknown = JSON.parse(${JSON.stringify(JSON.stringify(recipe))});\n`,
    'lexicon.generated.ts': BANNER + constants.join(''),
  };
}
