import { type EditorState, Facet, type Text } from '@codemirror/state';
import { graphicsLibrary } from '../../../gi-bindings/members/library.ts';
import { LanguageService } from '../../../interpreter/language-service/language-service.ts';
import type { Diagnostic } from '../../../lang/diagnostic.ts';
import type { Source } from '../../../lang/source.ts';
import { diagnosticsOf, loadModule } from '../project/module.ts';
import type { Project } from '../project/project.ts';
import type { Settings } from '../project/settings.ts';
import { textOf, withPlainLineEnds } from '../project/text-file.ts';

/** The path of the file that an editor's state holds. */
export const filePath = Facet.define<string, string>({ combine: ([path = '']) => path });

/** The language service, told about the open project. Its offsets are the editor's: a line end is one character. */
export class ProjectAnalysis {
  private readonly service = new LanguageService();
  private readonly decoded = new WeakMap<Uint8Array, { encoding: string; text: string }>();
  private readonly joined = new WeakMap<Text, string>();
  private project: Project = { name: '', files: new Map() };
  private settings: Settings | undefined;

  follow(project: Project, settings: Settings | undefined): void {
    this.project = project;
    this.settings = settings;
  }

  /** For questions about the file in `state`, whose text may be a keystroke ahead of the project's. */
  about(state: EditorState): { service: LanguageService; file: string } {
    const file = state.facet(filePath);
    const text = this.joined.get(state.doc) ?? state.doc.toString();
    this.joined.set(state.doc, text);
    const sources = this.sources();
    const index = sources.findIndex(({ name }) => name === file);
    sources[index < 0 ? sources.length : index] = { name: file, text };
    return { service: this.updated(sources), file };
  }

  diagnostics(): Diagnostic[] {
    try {
      loadModule(this.project);
    } catch (error) {
      return diagnosticsOf(error);
    }
    return this.updated(this.sources()).diagnostics();
  }

  private updated(sources: readonly Source[]): LanguageService {
    this.service.update(sources, { libraries: [graphicsLibrary], hostNames: Object.keys(this.settings?.set ?? {}) });
    return this.service;
  }

  private sources(): Source[] {
    return (this.settings?.scripts ?? []).flatMap(({ path, encoding }) => {
      const bytes = this.project.files.get(path);
      if (bytes === undefined) return [];
      let known = this.decoded.get(bytes);
      if (known?.encoding !== encoding) known = { encoding, text: withPlainLineEnds(textOf(bytes, encoding) ?? '') };
      this.decoded.set(bytes, known);
      return { name: path, text: known.text };
    });
  }
}
