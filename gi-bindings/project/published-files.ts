// Chooses the files that go out with a script, so that what merely lies beside it stays private.

import { standardLibrary } from '../../interpreter/library/standard-library.ts';
import { ResolvedModule } from '../../interpreter/resolver/resolve.ts';
import { Builtins } from '../../interpreter/tables/builtins.ts';
import type { Diagnostic } from '../../lang/diagnostic.ts';
import { locate } from '../../lang/source.ts';
import type { Program } from '../../lang/syntax.ts';
import { graphicsLibrary } from '../members/library.ts';
import { foldName, pathParts } from '../script/paths.ts';
import { byName, type FileTree, globMatcher } from './file-tree.ts';
import { type FileUse, fileUses } from './file-uses.ts';
import { GAP, isPattern } from './text-flow.ts';

/** A path or a pattern in folded case, with forward slashes and this for each gap. */
type Name = string;
const ANY = '\uFFFF';

export interface Published {
  /** In name order. */
  paths: string[];
  /** Loading calls that will find nothing, or whose file cannot be told. */
  warnings: Diagnostic[];
}

function nameOf(text: string): Name | undefined {
  // The script's own folder is often worked out, and then joined to a whole path.
  const told = /^\0[^\0]+$/.test(text) ? text.slice(1) : text;
  if (told.includes(GAP) && !isPattern(told)) return undefined;
  try {
    const name = foldName(pathParts(told.replaceAll(GAP, ANY)).join('/'));
    // `..` may have taken the literal start away.
    return name.startsWith(ANY) ? undefined : name;
  } catch {
    return undefined;
  }
}

function isUntold(text: string): boolean {
  return text.includes(GAP) && nameOf(text) === undefined;
}

function patternOf(name: Name): RegExp {
  return new RegExp(`^${name.replace(/[$()+.[\]^{}]/g, '\\$&').replaceAll(ANY, '[^/]*')}$`);
}

function filesNamed(name: Name, tree: FileTree): string[] {
  return tree.find(name.split('/').map((step) => (step.includes(ANY) ? patternOf(step) : step)));
}

/** The names of files in a module's text. Finding them takes the time; they can then be looked up again and again. */
export class NamedFiles {
  /** Whether the script uses `Eval` or `Exec`. */
  readonly needsParser: boolean;
  private readonly wanted: Set<Name>;
  private readonly loads: FileUse[];
  /** What the script makes itself, or asks about first. */
  private readonly mayBeAbsent: RegExp[];

  /** `hostNames` are the variables that it is given. */
  constructor(programs: readonly Program[], hostNames: readonly string[] = []) {
    const module = new ResolvedModule(programs, new Builtins([standardLibrary, graphicsLibrary]), hostNames);
    this.needsParser = module.scopes.some(({ dynamicForms }) => dynamicForms.size > 0);
    const uses = fileUses(module);
    const namesFor = (wanted: FileUse['purpose']): Set<Name> => {
      const texts = new Set(uses.flatMap(({ purpose, texts }) => (purpose === wanted ? texts : [])));
      return new Set([...texts].flatMap((text) => nameOf(text) ?? []));
    };
    const [saved, probed] = [namesFor('saves'), namesFor('probes')];
    const takesUntold = (wanted: FileUse['purpose']): boolean =>
      uses.some(({ purpose, texts }) => purpose === wanted && texts.some(isUntold));
    // A name that was lost from sight can turn up again only where a name cannot be told.
    const strayIsSaved = takesUntold('saves') && !takesUntold('loads') && !takesUntold('foreign') && !this.needsParser;
    const mentioned = [...probed, ...namesFor('foreign'), ...(strayIsSaved ? [] : namesFor('unknown'))];
    this.wanted = new Set([...namesFor('loads'), ...mentioned.filter((name) => !saved.has(name))]);
    this.loads = uses.filter(({ purpose }) => purpose === 'loads');
    this.mayBeAbsent = [...saved, ...probed].map(patternOf);
  }

  /** Each name that has files in `tree`, with those files. */
  lookUp(tree: FileTree): Map<Name, string[]> {
    return new Map(
      [...this.wanted].map((name) => [name, filesNamed(name, tree)] as const).filter(([, files]) => files.length > 0),
    );
  }

  /** The files that the script names, and those that `assets`, a project's list of globs, adds or keeps back. */
  publish(tree: FileTree, assets?: readonly string[]): Published {
    const found = this.lookUp(tree);
    const { paths, warnings } = listedFiles(tree, assets ?? [], [...found.values()].flat());
    return { paths, warnings: [...warnings, ...this.loads.flatMap((load) => this.warningFor(load, found, assets))] };
  }

  /** The warnings for a script whose files may be in any of `trees`. */
  warnings(trees: readonly FileTree[]): Diagnostic[] {
    const found = new Map(trees.flatMap((tree) => [...this.lookUp(tree)]));
    return this.loads.flatMap((load) => this.warningFor(load, found));
  }

  private warningFor(
    { texts, source, value }: FileUse,
    found: Map<Name, string[]>,
    assets?: readonly string[],
  ): Diagnostic[] {
    const warn = (code: string, message: string): Diagnostic[] => [
      { severity: 'warning', code, message, place: locate(source, value) },
    ];
    const lacking = texts.filter((text) => {
      const name = nameOf(text);
      if (name === undefined) return text.includes(GAP);
      return !found.has(name) && !this.mayBeAbsent.some((pattern) => pattern.test(name));
    });
    const absent = lacking.filter((text) => !text.startsWith(GAP) && nameOf(text) !== undefined);
    // A join's parts are also tried in pairs that the script never makes.
    const isSurelyAbsent = absent.length > 0 && (absent.length === texts.length || value.kind !== 'chain');
    if (isSurelyAbsent) {
      const names = absent.slice(0, 3).map((text) => `"${text.replaceAll(GAP, '*')}"`);
      return warn('absent-file', `There is no file ${names.join(' or ')} to publish, so loading it will fail.`);
    }
    if (lacking.length === absent.length || assets) return [];
    return warn(
      'untold-file',
      'Which file this loads cannot be told, so it may be missing from the page. List such files under "assets" in sunflurry.json.',
    );
  }
}

/** What `globs` match, together with `named`. A glob that starts with `!` takes files out of both. */
export function listedFiles(tree: FileTree, globs: readonly string[], named: readonly string[] = []): Published {
  const isKeptBack = globMatcher(
    globs.flatMap((glob) => (glob.startsWith('!') ? [glob.slice(1), `${glob.slice(1)}/**`] : [])),
  );
  const matches = globs
    .filter((glob) => !glob.startsWith('!'))
    .map((glob) => ({ glob, files: tree.glob(glob).filter(isUsable) }));
  const paths = new Set([...named, ...matches.flatMap(({ files }) => files)]);
  return {
    paths: [...paths].filter((path) => isUsable(path) && !isKeptBack(path)).sort(byName),
    warnings: matches
      .filter(({ files }) => files.length === 0)
      .map(({ glob }) => ({
        severity: 'warning',
        code: 'absent-file',
        message: `The assets ${glob} match no file in the script's folder.`,
      })),
  };
}

/** Whether a script could ask for it. */
function isUsable(path: string): boolean {
  return nameOf(path) === foldName(path);
}
