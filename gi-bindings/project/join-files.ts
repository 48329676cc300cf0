// Tells which loose files need each other, and so are one module.
import type { Finding } from '../../interpreter/checker/findings.ts';
import { eachStatement } from '../../interpreter/resolver/traverse.ts';
import { foldCase } from '../../lang/source.ts';
import type { Program } from '../../lang/syntax.ts';

/** A file with what `check` finds in it alone. */
export interface LooseFile {
  program: Program;
  findings: readonly Finding[];
}

const NEEDS_FUNCTION = new Set(['unknown-function', 'unknown-handler']);
const NEEDS_VARIABLE = new Set(['unassigned-variable', 'unknown-type', 'unknown-constant']);

class Part {
  readonly file: LooseFile;
  /** Its functions, as `name()`, and its module variables. */
  readonly offers = new Set<string>();
  readonly wants = new Set<string>();
  /** How many of its module body's statements do more than set a variable. */
  actions = 0;
  /** The parts that it needs, and those among them whose variables it uses. */
  readonly needs = new Set<Part>();
  readonly reads = new Set<Part>();
  readonly neededBy = new Set<Part>();
  isCalled = false;

  constructor(file: LooseFile) {
    this.file = file;
    const { functions, body } = file.program;
    for (const { name } of functions) this.offers.add(`${foldCase(name.text)}()`);
    eachStatement(body, (statement) => {
      if (statement.kind === 'var') for (const { text } of statement.names) this.offers.add(foldCase(text));
      if (statement.kind === 'assign' && statement.target.kind === 'variable')
        this.offers.add(foldCase(statement.target.text));
      if (statement.kind === 'evaluate' || (statement.kind === 'assign' && statement.value.kind === 'call'))
        this.actions++;
    });
    if (this.offers.has('onopen()')) this.actions++;
    for (const { code, subject = '' } of file.findings) {
      if (NEEDS_FUNCTION.has(code)) this.wants.add(`${foldCase(subject)}()`);
      if (NEEDS_VARIABLE.has(code)) this.wants.add(foldCase(subject));
    }
  }
}

/** A name that several files have could mean any of them, and joins none. */
function link(parts: readonly Part[]): void {
  const offeredBy = new Map<string, Part | undefined>();
  for (const part of parts) for (const name of part.offers) offeredBy.set(name, offeredBy.has(name) ? undefined : part);
  for (const part of parts) {
    for (const name of part.wants) {
      const other = offeredBy.get(name);
      if (other === undefined || other === part) continue;
      // Between two scripts that each run by themselves, one shared name is more likely a slip than a need.
      if (
        !name.endsWith('()') &&
        other.actions > 0 &&
        part.actions > 0 &&
        part.wants.size === 1 &&
        other.wants.size === 0
      )
        continue;
      part.needs.add(other);
      other.neededBy.add(part);
      if (name.endsWith('()')) other.isCalled = true;
      else part.reads.add(other);
    }
  }
}

function reachedFrom(start: Part, next: (part: Part) => Iterable<Part>): Part[] {
  const reached = new Set([start]);
  for (const part of reached) for (const other of next(part)) reached.add(other);
  return [...reached];
}

function hasClash(parts: readonly Part[]): boolean {
  const functions = parts.flatMap(({ offers }) => [...offers].filter((name) => name.endsWith('()')));
  return new Set(functions).size < functions.length;
}

/** Each file after those whose variables it uses, and the one that does most last. */
function inRunningOrder(parts: readonly Part[]): LooseFile[] {
  const isFree = (part: Part): number => Number(!part.isCalled && part.actions > 0);
  const main = parts.reduce((best, part) =>
    (isFree(part) - isFree(best) || part.needs.size - best.needs.size) > 0 ? part : best,
  );
  const met = new Set([main]);
  const ordered: Part[] = [];
  const place = (part: Part): void => {
    if (met.has(part)) return;
    met.add(part);
    part.reads.forEach(place);
    ordered.push(part);
  };
  parts.forEach(place);
  return [...ordered, main].map(({ file }) => file);
}

/** The modules of two or more files, each in an order that it can run in. A library may be in several. */
export function joinFiles(files: readonly LooseFile[]): LooseFile[][] {
  const parts = files.map((file) => new Part(file));
  link(parts);
  const left = new Set(parts);
  const modules: Part[][] = [];
  for (const part of left) {
    const group = reachedFrom(part, ({ needs, neededBy }) => [...needs, ...neededBy]);
    for (const member of group) left.delete(member);
    const programs = group.filter(({ neededBy, actions }) => neededBy.size === 0 && actions > 0);
    if (programs.length < 2) modules.push(group);
    else modules.push(...programs.map((program) => reachedFrom(program, ({ needs }) => needs)));
  }
  const places = new Map(parts.map((part, index) => [part, index]));
  return modules
    .filter((module) => module.length > 1 && !hasClash(module))
    .map((module) => inRunningOrder(module.sort((one, other) => (places.get(one) ?? 0) - (places.get(other) ?? 0))));
}
