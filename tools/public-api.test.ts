import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { packagePath } from '../node-host/package-root.ts';
import { exports } from '../package.json' with { type: 'json' };

function withoutNoise(declarations: string): string {
  return declarations
    .replace(/\/\*\*[\s\S]*?\*\/|^\s*(private|import) .*|^export \{\};/gm, '')
    .replace(/\n\s*\n/g, '\n')
    .trim();
}

/** An entry's own declarations, and those of each name that it passes on from another file. */
function surfaceOf(path: string, wanted?: string[]): string[] {
  const text = readFileSync(path, 'utf8');
  const statements = withoutNoise(text).split(/^(?=export |declare |interface |type )/m);
  const sourceOf = (from: string) => join(dirname(path), from.replace(/\.ts$/, '.d.ts'));
  const imports = [...text.matchAll(/^import (?:type )?\{(.*)\} from '(\..*)'/gm)];
  return statements.flatMap((statement) => {
    const [, list, from] = /^export (?:type )?(\{.*\}|\*(?: as \w+)?)(?: from '(.*)')?;/.exec(statement) ?? [];
    if (list === undefined) {
      const name = /(?:class|interface|type|function|const) (\w+)/.exec(statement)?.[1];
      return !wanted || wanted.includes(name) ? statement.trim() : [];
    }
    if (list.startsWith('*')) return [`export ${list}`, ...surfaceOf(sourceOf(from), wanted)];
    return [...list.matchAll(/(?:type )?(\w+)(?: as (\w+))?/g)].flatMap(([, name, alias]) => {
      const source = from ?? imports.find(([, names]) => names.match(/\w+/g).includes(name))?.[2];
      if (source === undefined || (wanted && !wanted.includes(alias ?? name))) return [];
      return surfaceOf(sourceOf(source), [name]).map((found) => found.replace(name, alias ?? name));
    });
  });
}

const entries = Object.entries(exports).filter(([, target]) => typeof target === 'object');

it('builds every file that package.json exports', () => {
  const files = entries.flatMap(([, target]) => Object.values(target));
  expect(files.filter((file) => !existsSync(packagePath(file)))).toEqual([]);
});

// A change here is a change for users. Accept it with `npx vitest run tools/public-api.test.ts --update`.
it('keeps the public API as it is recorded', async () => {
  const parts = entries.map(
    ([name, { types }]) => `// ${join('sunflurry-host', name)}\n${surfaceOf(packagePath(types)).join('\n')}\n`,
  );
  await expect(parts.join('\n')).toMatchFileSnapshot('public-api.generated.txt');
});
