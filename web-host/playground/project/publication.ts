// What of a project goes out to other people. Files that merely lie in its folder stay private.
import { toBase64 } from '@exodus/bytes/base64.js';
import { FileTree } from '../../../gi-bindings/project/file-tree.ts';
import { overridden, PROJECT_FILE } from '../../../gi-bindings/project/project-file.ts';
import { NamedFiles } from '../../../gi-bindings/project/published-files.ts';
import { Budget } from '../../../interpreter/budget.ts';
import type { Diagnostic } from '../../../lang/diagnostic.ts';
import { parser } from '../../../lang/parser.ts';
import type { Program } from '../../../lang/syntax.ts';
import type { Page } from '../../page/render-page.ts';
import { storedOptions } from '../../project-options.ts';
import { loadModule, missingHost } from './module.ts';
import { downloadName, type Project, type ProjectFiles } from './project.ts';
import type { Settings } from './settings.ts';

/** A project's scripts, with the files that they name or that its `assets` lists. */
export class Publication {
  readonly programs: Program[];
  readonly assets: string[];
  /** About files that will be missing. */
  readonly warnings: Diagnostic[];
  private readonly project: Project;
  private readonly settings: Settings;
  private readonly needsParser: boolean;

  /** Throws when the project file has a mistake, or a script is not text. */
  constructor(project: Project) {
    const { settings, sources } = loadModule(project);
    const { limits } = new Budget(settings.limit);
    this.project = project;
    this.settings = settings;
    this.programs = sources.map((source) => parser.parse(source, limits));
    const names = new NamedFiles(this.programs, Object.keys(settings.set ?? {}));
    this.needsParser = names.needsParser;
    ({ paths: this.assets, warnings: this.warnings } = names.publish(
      FileTree.of(project.files.keys()),
      settings.assets,
    ));
  }

  /** Enough to open and run the project in another playground. */
  get files(): ProjectFiles {
    const wanted = new Set([PROJECT_FILE, ...this.settings.scripts.map(({ path }) => path), ...this.assets]);
    return new Map([...this.project.files].filter(([path]) => wanted.has(path)));
  }

  /** Throws for a project that needs a host module. */
  get page(): Page {
    const { project, settings, programs, needsParser } = this;
    const lack = missingHost(settings);
    if (lack) throw new Error(`No page was made. ${lack}`);
    const addressOf = (path: string): string => `data:;base64,${toBase64(project.files.get(path) as Uint8Array)}`;
    const assets = Object.fromEntries(this.assets.map((path) => [path, addressOf(path)]));
    const options = { ...storedOptions(overridden(settings, {})), messages: settings.messages, assets };
    return { title: downloadName(project, ''), data: { programs, options }, needsParser };
  }
}
