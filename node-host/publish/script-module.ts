import { sep } from 'node:path';
import type { Asset } from './publication.ts';

const quote = JSON.stringify;

/** Code for a Vite module that declares `name`: the fields of `data`, and `assets` with each file's address. */
export function objectWithAssets(name: string, data: object, assets: readonly Asset[]): string {
  const imports = assets.map(({ file }, i) => `import ${name}_${i} from ${quote(`${file.split(sep).join('/')}?url`)};`);
  const addresses = assets.map(({ path }, i) => `[${quote(path)}]: ${name}_${i}`);
  return [...imports, `const ${name} = { ...JSON.parse(${quote(quote(data))}), assets: { ${addresses} } };`].join('\n');
}
