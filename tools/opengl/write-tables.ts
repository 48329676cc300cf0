// Writes the OpenGL tables from Debian's khronos-api and libglu1-mesa-dev.
//   npx tsx tools/opengl/write-tables.ts [GL_XML] [GLU_H]
import { readFileSync, writeFileSync } from 'node:fs';
import { NO_IMAGING, NO_INDICES } from '../../gi-bindings/opengl/state/left-out.ts';
import { familyOf } from './families.ts';
import { type Command, type Parameter, Registry } from './registry.ts';

const CREDIT = `// Written by tools/opengl/write-tables.ts; do not edit.
// From gl.xml, Copyright 2013-2020 The Khronos Group Inc., SPDX-License-Identifier: Apache-2.0,
// and glu.h, Copyright 1991-2000 Silicon Graphics, Inc., SPDX-License-Identifier: SGI-B-2.0.
`;

/** The letters that gi-bindings/members/opengl/signatures.ts reads. */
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

/** The functions that are refused, and why. */
const LEFT_OUT: [names: RegExp, reason: string][] = [
  [/^gl(Index|ClearIndex)/, NO_INDICES],
  [/ColorTable|ColorSubTable|Convolution|SeparableFilter|Histogram|Minmax/, NO_IMAGING],
  [/^glu.*(Nurbs|Curve|Surface|Trim|Sampling)/, 'GLU has no NURBS here'],
];

function whyLeftOut({ name }: Command): string | undefined {
  return LEFT_OUT.find(([names]) => names.test(name))?.[1];
}

function letterOf({ type }: Parameter): string {
  const letter = TYPE_LETTERS.find(([pattern]) => pattern.test(type))?.[1];
  if (!letter) throw new Error(`No letter for the type ${type}.`);
  return letter;
}

/** Nothing for a value, * for what a call reads, and & for what it writes. */
function markOf({ name, type }: Parameter): string {
  if (!type.includes('*') || /GLU[a-z]/.test(type)) return '';
  // GLU's header leaves out `const` on the viewport of gluPickMatrix.
  return type.startsWith('const') || name === 'viewport' ? '*' : '&';
}

/** What gi-bindings/members/opengl/arguments.ts converts the argument to. */
function convertedType(parameter: Parameter): string {
  const [letter, mark] = [letterOf(parameter), markOf(parameter)];
  if (mark === '&') return 'Output';
  if (mark === '') return letter === 'z' ? 'boolean' : 'number';
  return letter === 'v' ? 'Data' : letter === 'c' ? 'string' : 'ArrayLike<number>';
}

function grouped<Item>(items: Item[], keyOf: (item: Item) => string | undefined): [string, Item[]][] {
  const keys = new Set(items.flatMap((item) => keyOf(item) ?? []));
  return [...keys].map((key) => [key, items.filter((item) => keyOf(item) === key)]);
}

function spellConstants(values: [string, number][]): string {
  const sorted = values.toSorted((a, b) => a[1] - b[1]);
  const words = sorted.map(([name, value], index) => {
    const step = value - sorted[index - 1]?.[1];
    return `${step === 0 ? ',' : step === 1 ? ' ' : `\n${value.toString(16)} `}${name.replace(/^GL_/, '')}`;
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

const commands = registry.parts.flatMap((part) => part.commands);
const names = new Set(commands.map(({ name }) => name));
const placed = ({ name }: Command) => familyOf(name, (other) => names.has(other));
const namesOf = ({ name, aliases }: Command): string => [name, ...aliases].join(' ');

function familyLine([family, members]: [string, Command[]]): string {
  const forms = new Set(members.map(({ parameters }) => `[${parameters.map(convertedType).join(', ')}]`));
  return `  ${family}: ${[...forms].join(' | ')};`;
}

function entryLine(command: Command): string {
  const { family, suffix } = placed(command);
  const parameters = command.parameters.map((each) => letterOf(each) + markOf(each) + each.name).join(' ');
  return `    ['${namesOf(command)}', '${family}', '${suffix}', '${parameters}'],`;
}

const allConstants = [...registry.values];
const ownConstants = new Map(registry.parts.flatMap((part) => [...part.constants]));
const isOwnConstant = ([name, value]: [string, number]): boolean =>
  ownConstants.has(name) || ownConstants.get(name.replace(/_(ARB|EXT)$/, '')) === value;

const isKept = (command: Command): boolean => !whyLeftOut(command);
const families = grouped(commands.filter(isKept), (command) => placed(command).family);
const entries = registry.parts
  .filter((part) => part.commands.some(isKept))
  .map(({ title, commands }) => `  '${title}': [\n${commands.filter(isKept).map(entryLine).join('\n')}\n  ],`);
const leftOut = grouped(commands, whyLeftOut).map(
  ([reason, members]) => `  '${reason}': [${members.map((command) => `'${namesOf(command)}'`).join(', ')}],`,
);
const later = [...registry.later].map(([title, names]) => `  '${title}': '${names.join(' ')}',`);

write(
  'members/opengl/entry-points.generated.ts',
  `import type { Output } from '../../../interpreter/tables/params.ts';
import type { Data } from './arguments.ts';

/** The arguments of each family of entry points, as its code gets them. */
export interface Families {
${families.map(familyLine).join('\n')}
}

/** The name with its aliases; the family; what follows its name; each parameter as a type letter, * or &, a name. */
export const ENTRY_POINTS: Record<string, [names: string, family: keyof Families, suffix: string, parameters: string][]> = {
${entries.join('\n')}
};

/** By reason, each refused function with its aliases. */
export const LEFT_OUT: Record<string, string[]> = {
${leftOut.join('\n')}
};

/** The functions of later versions and of other extensions. */
export const LATER: Record<string, string> = {
${later.join('\n')}
};`,
);

write(
  'members/opengl/constants.generated.ts',
  `/** A line is a hexadecimal value, then the names (without GL_) that count up from it. Commas join equal ones. */
export const CONSTANTS: string = \`${spellConstants(allConstants.filter(isOwnConstant))}\`;

/** Those of later versions and of other extensions, likewise. */
export const LATER_CONSTANTS: string = \`${spellConstants(allConstants.filter((each) => !isOwnConstant(each)))}\`;`,
);
