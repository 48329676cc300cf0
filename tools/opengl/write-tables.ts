// Writes the OpenGL tables from Debian's khronos-api and libglu1-mesa-dev.
//   npx tsx tools/opengl/write-tables.ts [GL_XML] [GLU_H]
import { readFileSync, writeFileSync } from 'node:fs';
import { whyLeftOut } from '../../gi-bindings/script/opengl/unsupported.ts';
import { type Command, type Parameter, Registry } from './registry.ts';

const CREDIT = `// Written by tools/opengl/write-tables.ts; do not edit.
// From gl.xml, Copyright 2013-2020 The Khronos Group Inc., SPDX-License-Identifier: Apache-2.0,
// and glu.h, Copyright 1991-2000 Silicon Graphics, Inc., SPDX-License-Identifier: SGI-B-2.0.
`;

/** The letters that gi-bindings/script/opengl/signatures.ts reads. */
const TYPE_LETTERS: [RegExp, string][] = [
  [/GLU[a-z]|_GLUfuncptr/, 'I'],
  [/GL(enum|bitfield|uint|handleARB)/, 'I'],
  [/GL(int|sizei)/, 'i'],
  [/GL(float|clampf)/, 'f'],
  [/GL(double|clampd)/, 'd'],
  [/GLboolean/, 'z'],
  [/GLbyte/, 'b'],
  [/GLubyte/, 'B'],
  [/GLshort/, 's'],
  [/GLushort/, 'S'],
  [/GLchar/, 'c'],
  [/void/, 'v'],
];

function spellParameter({ name, type }: Parameter): string {
  const letter = TYPE_LETTERS.find(([pattern]) => pattern.test(type))?.[1];
  if (!letter) throw new Error(`No letter for the type ${type}.`);
  const isPointer = type.includes('*') && !/GLU[a-z]/.test(type);
  return `${letter}${isPointer ? (type.startsWith('const') ? '*' : '&') : ''}${name}`;
}

function spellCommand({ name, parameters, aliases }: Command): string {
  const names = [name.slice(2), ...aliases.map((alias) => alias.replace(name, ''))];
  return [names.join(','), ...(whyLeftOut(name) ? [] : parameters.map(spellParameter))].join(' ');
}

function spellConstants(registry: Registry): string {
  const constants = registry.parts.flatMap((part) => [...part.constants]).sort((a, b) => a[1] - b[1]);
  const words = constants.map(([name, value], index) => {
    const suffixes = (registry.constantSuffixes.get(name) ?? []).map((suffix) => `,${suffix}`).join('');
    const follows = index > 0 && value === constants[index - 1][1] + 1;
    return `${follows ? ' ' : `\n${value.toString(16)} `}${name.replace(/^GL_/, '')}${suffixes}`;
  });
  return words.join('').trim();
}

const [glXml = '/usr/share/khronos-api/gl.xml', gluHeader = '/usr/include/GL/glu.h'] = process.argv.slice(2);
const registry = new Registry(readFileSync(glXml, 'utf8'), readFileSync(gluHeader, 'utf8'));
const write = (path: string, text: string): void =>
  writeFileSync(new URL(`../../gi-bindings/${path}`, import.meta.url), `${CREDIT}\n${text}\n`);

write(
  'opengl/constants.generated.ts',
  registry.parts
    .flatMap((part) => [...part.constants])
    .map(([name, value]) => `export const ${name.replace(/^GL(?=_\d)|^GL_/, '')} = 0x${value.toString(16)};`)
    .join('\n'),
);

const commandParts = registry.parts
  .filter((part) => part.commands.length > 0)
  .map((part) => `  '${part.title}': \`${part.commands.map(spellCommand).join('\n')}\`,`);
write(
  'script/opengl/registry.generated.ts',
  `/** A line is a hexadecimal value, then the names (without GL_) that count up from it, each with its alias suffixes. */
export const CONSTANTS: string = \`${spellConstants(registry)}\`;

/** A line is a name (without gl) with its aliases, then each parameter: a type letter, * or & for a pointer, a name.
 * What is left out has only its names. */
export const COMMANDS: Record<string, string> = {
${commandParts.join('\n')}
};`,
);
