// Rewrites the modules that are generated from lang/sunflurry.ohm.
import { readFileSync, writeFileSync } from 'node:fs';
import { generate, generatedFiles } from '../lang/generator/generate.ts';
import { packagePath } from '../node-host/package-root.ts';

const files = generatedFiles(generate(readFileSync(packagePath('lang/sunflurry.ohm'), 'utf8')));
for (const [name, text] of Object.entries(files)) writeFileSync(packagePath('lang', name), text);
