// Writes the host module that a port starts from: an entry for each thing that its scripts use and we lack.
import { foldCase } from '../../lang/source.ts';
import { type MissingUse, UNTOLD_OWNER, UseChecker } from './builtin-uses.ts';
import { Findings } from './findings.ts';
import type { Model } from './model.ts';
import { VariableChecker } from './variable-uses.ts';

/** The uses of each name, by its folded form. */
type Entries = Map<string, MissingUse[]>;

interface Owner {
  name: string;
  isKnown: boolean;
  statics: Entries;
  members: Entries;
}

/** The types in `BuiltinObjects`. */
const DESCRIBED_TYPES = ['List', 'Buffer', 'FormElement'];

function add(entries: Entries, use: MissingUse): void {
  const uses = entries.get(foldCase(use.name.text)) ?? [];
  entries.set(foldCase(use.name.text), uses);
  uses.push(use);
}

function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

function block(opening: string, lines: readonly string[], closing: string): string[] {
  return lines.length > 0 ? [opening, ...indented(lines), closing] : [];
}

function raising(head: string, title: string): string[] {
  return block(`${head} {`, [`throw new ScriptError('unsupported', '${title} is not written yet.');`], '},');
}

function methodLines(title: string, self: string, uses: readonly MissingUse[]): string[] {
  const counts = [...new Set(uses.map(({ args = [] }) => args.length))].sort((one, other) => one - other);
  const names = Array.from({ length: counts[counts.length - 1] }, (_, position) => `argument${position + 1}`);
  const isAlwaysGiven = (position: number): boolean => uses.every(({ args }) => args?.[position]);
  const params = names.map((name, position) => `params.any('${name}'${isAlwaysGiven(position) ? '' : ', null'})`);
  return [
    `doc: 'Called with ${counts.join(' or ')} argument${counts.join() === '1' ? '' : 's'}.',`,
    "origin: 'ours',",
    `params: [${params.join(', ')}],`,
    ...raising(`run(${[self, ...names].join(', ')})`, title),
  ];
}

function propertyLines(title: string, self: string, uses: readonly MissingUse[]): string[] {
  const isAssigned = uses.some(({ assigned }) => assigned);
  return [
    `doc: '${isAssigned ? 'Assigned' : 'Only read'} by the scripts.',`,
    "origin: 'ours',",
    ...raising(`get(${self})`, title),
    ...(isAssigned ? raising(`set(${self}, value)`, title) : []),
  ];
}

/** `self` is what the first parameter of each entry is called. */
function entryLines(field: string, entries: Entries, prefix: string, self: string): string[] {
  const lines = [...entries.values()].flatMap((uses) => {
    const name = uses[0].name.text;
    const isMethod = uses.some(({ args }) => args) && !uses.some(({ assigned }) => assigned);
    const body = (isMethod ? methodLines : propertyLines)(prefix + name, self, uses);
    return block(`${name}: ${isMethod ? 'method' : 'property'}({`, body, '}),');
  });
  return block(`${field}: {`, lines, '},');
}

function typeVariable({ name }: Owner): string {
  return `${name[0].toLowerCase()}${name.slice(1)}Type`;
}

function typeLines(owner: Owner, inTypeScript: boolean): string[] {
  const { name, isKnown, statics, members } = owner;
  const variable = typeVariable(owner);
  const fields = [
    `name: '${name}',`,
    `doc: '${isKnown ? `More members of ${name}.` : 'Supplied by the host.'}',`,
    "origin: 'ours',",
    ...entryLines('statics', statics, `${name}.`, 'runtime'),
    ...entryLines('members', members, `${name}.`, 'self'),
  ];
  if (isKnown || name === UNTOLD_OWNER) {
    const remark = isKnown ? `These are added to the built-in ${name}.` : 'Move each of these to the type that has it.';
    const typed = `objectType<import('sunflurry-host').BuiltinObjects['${name}']>`;
    const described = inTypeScript ? typed : `/** @type {typeof ${typed}} */ (objectType)`;
    const maker = DESCRIBED_TYPES.includes(name) ? described : 'objectType';
    return [`// ${remark}`, ...block(`const ${variable} = ${maker}({`, fields, '});'), ''];
  }
  const instance = `${name[0].toUpperCase()}${name.slice(1)}Object`;
  return [
    `// Give scripts one with: return new ${instance}();`,
    ...block(`export class ${instance} extends ScriptObject {`, ['constructor() {', `  super(${variable});`, '}'], '}'),
    '',
    ...(inTypeScript
      ? block(`const ${variable}: ObjectType = objectType<${instance}>({`, fields, '});')
      : [
          "/** @type {import('sunflurry-host').ObjectType} */",
          ...block(`const ${variable} = /** @type {typeof objectType<${instance}>} */ (objectType)({`, fields, '});'),
        ]),
    '',
  ];
}

/** Gathers what one or more modules lack. */
export class Stubs {
  private readonly functions: Entries = new Map();
  private readonly constants: Entries = new Map();
  private readonly owners = new Map<string, Owner>();

  get count(): number {
    const members = [...this.owners.values()].reduce(
      (sum, { statics, members }) => sum + statics.size + members.size,
      0,
    );
    return this.functions.size + this.constants.size + members;
  }

  addModule(model: Model): void {
    const findings = new Findings();
    const uses = new UseChecker(model, findings);
    uses.checkAll();
    new VariableChecker(model, findings).checkAll();
    const subjects = (wanted: string): string[] =>
      findings.all.flatMap(({ code, subject }) => (code === wanted && subject) || []);
    for (const text of subjects('unknown-constant'))
      add(this.constants, { name: { text, start: 0, end: 0 }, assigned: false });
    // These are the script's own slips, and no types.
    const variables = new Set(subjects('unassigned-variable').map(foldCase));
    for (const use of uses.missing) {
      if (use.owner === undefined) add(this.functions, use);
      else if (!variables.has(foldCase(use.owner)))
        add(this.ownerNamed(use.owner, model)[use.isStatic ? 'statics' : 'members'], use);
    }
  }

  /** The module's text, in TypeScript or in JavaScript with its types in comments. */
  toModule(inTypeScript: boolean): string {
    const owners = [...this.owners.values()];
    const library = [
      ...entryLines('functions', this.functions, '', 'runtime'),
      ...entryLines('values', this.constants, '', 'runtime'),
      ...(owners.length > 0 ? [`types: [${owners.map(typeVariable).join(', ')}],`] : []),
    ];
    const body = [
      ...owners.flatMap((owner) => typeLines(owner, inTypeScript)),
      ...(inTypeScript ? [] : ["/** @type {import('sunflurry-host').HostModule} */"]),
      ...block(
        'export default {',
        block('libraries: [', ['{', ...indented(library), '},'], '],'),
        inTypeScript ? '} satisfies HostModule;' : '};',
      ),
    ].join('\n');
    const names = ['method', 'objectType', 'params', 'property', 'ScriptError', 'ScriptObject'];
    const imports = [...names, ...(inTypeScript ? ['type HostModule', 'type ObjectType'] : [])].filter((name) =>
      new RegExp(`\\b${name.replace('type ', '')}\\b(?!:)`).test(body),
    );
    return [
      ...(inTypeScript ? [] : ['// @ts-check']),
      '// What the scripts use and sunflurry-host lacks. Fill in each entry, and name this file with --host.',
      `import { ${imports.join(', ')} } from 'sunflurry-host';`,
      '',
      `${body}\n`,
    ].join('\n');
  }

  private ownerNamed(name: string, { builtins }: Model): Owner {
    const isKnown = builtins.findType(name) !== undefined;
    const owner = this.owners.get(foldCase(name)) ?? { name, isKnown, statics: new Map(), members: new Map() };
    this.owners.set(foldCase(name), owner);
    return owner;
  }
}
