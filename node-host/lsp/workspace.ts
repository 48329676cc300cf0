// Which module each open document belongs to, and that module's text as the editor and the disk have it now.
import { statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { graphicsLibrary } from '../../gi-bindings/members/library.ts';
import type { ScriptFile } from '../../gi-bindings/project/project-file.ts';
import { Budget } from '../../interpreter/budget.ts';
import { hostFunctions } from '../../interpreter/embedding/host-functions.ts';
import type { HostModule } from '../../interpreter/embedding/host-module.ts';
import { ScriptFailure } from '../../interpreter/errors.ts';
import { LanguageService } from '../../interpreter/language-service/language-service.ts';
import type { Library } from '../../interpreter/tables/member.ts';
import type { Diagnostic } from '../../lang/diagnostic.ts';
import { parser } from '../../lang/parser.ts';
import { locate, type Place, type Source } from '../../lang/source.ts';
import { limitsForHeap } from '../heap-limits.ts';
import { moduleOf } from '../project/module-of.ts';
import { type Project, projectFileAbove, readScript } from '../project/project.ts';

/** A file is named by its path, and a document that is not a file by its URI. */
export function nameOf(uri: string): string {
  return uri.startsWith('file:') ? fileURLToPath(uri) : uri;
}

export interface OpenModule {
  service: LanguageService;
  /** The files that could be read. */
  files: string[];
  /** Why the project or one of its files could not be read, so that the service has only part of the module. */
  faults: Diagnostic[];
}

function startOf(file: string): Place {
  return locate({ name: file, text: '' }, { start: 0, end: 0 });
}

function faultsOf(error: unknown, file: string): Diagnostic[] {
  if (error instanceof ScriptFailure) return error.diagnostics.map((each) => ({ place: startOf(file), ...each }));
  return [{ severity: 'error', code: 'unreadable', message: (error as Error).message, place: startOf(file) }];
}

/** An editor that reads Windows-1251 as UTF-8 shows U+FFFD for each Cyrillic letter, and would save it so. */
function misread(source: Source, encoding: string | undefined): Diagnostic[] {
  const start = source.text.indexOf('\uFFFD');
  if (start < 0 || encoding === undefined || /^utf/i.test(encoding)) return [];
  const message = `This file is in ${encoding}, but the editor has read it in another encoding. Reopen it as ${encoding} before you save it.`;
  return [{ severity: 'error', code: 'encoding', message, place: locate(source, { start, end: start + 1 }) }];
}

export function diagnosticsOf({ service, files, faults }: OpenModule): Diagnostic[] {
  if (faults.length === 0) return service.diagnostics();
  // What an unread file declares would seem unknown in the others.
  const readable = files.filter((file) => !faults.some(({ place }) => place?.file === file));
  return [...faults, ...readable.flatMap((file) => parser.parse(service.source(file)).diagnostics)];
}

export class Workspace {
  private readonly documents: () => TextDocument[];
  private libraries: Library[] = [graphicsLibrary];
  private hostNames: string[] = [];
  /** By the project's file, or else by the script's. */
  private readonly services = new Map<string, LanguageService>();
  private readonly onDisk = new Map<string, { stamp: string; source: Source }>();

  constructor(documents: () => TextDocument[]) {
    this.documents = documents;
  }

  useHost({ functions = {}, globals = {}, libraries = [] }: HostModule): void {
    this.libraries = [graphicsLibrary, ...libraries, hostFunctions(functions)];
    this.hostNames = Object.keys(globals);
  }

  /** As the editor spells it, if the file is open. */
  uriOf(file: string): string {
    return this.document(file)?.uri ?? pathToFileURL(file).href;
  }

  document(file: string): TextDocument | undefined {
    return this.documents().find(({ uri }) => nameOf(uri) === file);
  }

  /** The project file and the disk are consulted each time, so nothing depends on the editor's reports of changes. */
  moduleAt(uri: string): OpenModule {
    const file = nameOf(uri);
    const faults: Diagnostic[] = [];
    let project: Project = { folder: '', scripts: [{ path: file }], settings: {} };
    try {
      if (file !== uri) project = moduleOf(file);
    } catch (error) {
      faults.push(...faultsOf(error, projectFileAbove(dirname(file)) ?? file));
    }
    const sources = project.scripts.flatMap(({ path, encoding = project.settings.encoding }) => {
      const name = file === uri ? path : resolve(path);
      const open = this.document(name);
      try {
        const source = open ? { name, text: open.getText() } : this.read({ path: name, encoding }, project);
        if (open) faults.push(...misread(source, encoding));
        return source;
      } catch (error) {
        faults.push(...faultsOf(error, name));
        return [];
      }
    });
    const key = project.file ?? file;
    const service = this.services.get(key) ?? new LanguageService();
    this.services.set(key, service);
    const hostNames = [...this.hostNames, ...Object.keys(project.settings.set ?? {})];
    service.update(
      sources,
      { libraries: this.libraries, hostNames },
      new Budget(limitsForHeap(project.settings.limit)).limits,
    );
    return { service, files: sources.map(({ name }) => name), faults };
  }

  /** The modules of the open documents. Those of closed ones are forgotten. */
  openModules(): OpenModule[] {
    const modules: OpenModule[] = [];
    for (const { uri } of this.documents()) {
      if (!modules.some(({ files }) => files.includes(nameOf(uri)))) modules.push(this.moduleAt(uri));
    }
    for (const [key, kept] of this.services)
      if (!modules.some(({ service }) => service === kept)) this.services.delete(key);
    const used = new Set(modules.flatMap(({ files }) => files));
    for (const path of this.onDisk.keys()) if (!used.has(path)) this.onDisk.delete(path);
    return modules;
  }

  private read(script: ScriptFile, { settings }: Project): Source {
    const { mtimeMs, size } = statSync(script.path);
    const stamp = `${mtimeMs} ${size} ${script.encoding}`;
    const known = this.onDisk.get(script.path);
    const source = known?.stamp === stamp ? known.source : readScript(script, settings);
    this.onDisk.set(script.path, { stamp, source });
    return source;
  }
}
