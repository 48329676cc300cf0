// `sunflurry check` and completion, in CodeMirror's terms.
import { autocompletion, type CompletionContext, type CompletionResult } from '@codemirror/autocomplete';
import { syntaxTree } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { graphicsLibrary } from '../../../gi-bindings/script/library.ts';
import { check } from '../../../interpreter/checker/check.ts';
import { complete } from '../../../interpreter/checker/complete.ts';
import { standardLibrary } from '../../../interpreter/library/standard-library.ts';
import { Builtins } from '../../../interpreter/tables/builtins.ts';
import type { Diagnostic } from '../../../lang/diagnostic.ts';
import { parser } from '../../../lang/parser.ts';
import { diagnosticsOf, loadModule } from '../project/module.ts';
import type { Project } from '../project/project.ts';
import { sunflurryLanguage } from './highlighting.ts';

export function findProblems(project: Project): Diagnostic[] {
  try {
    const { sources, settings } = loadModule(project);
    return check(
      sources.map((source) => parser.parse(source)),
      [graphicsLibrary],
      Object.keys(settings.set ?? {}),
    );
  } catch (error) {
    return diagnosticsOf(error);
  }
}

function findCompletions(context: CompletionContext): CompletionResult | null {
  if (/comment|string/.test(syntaxTree(context.state).resolveInner(context.pos, -1).name)) return null;
  if (!context.explicit && !context.matchBefore(/(?<![\p{L}\p{N}_$])[\p{L}_][\p{L}\p{N}_]*\.?|[)\]]\./u)) return null;
  const program = parser.parse({ name: 'script', text: context.state.doc.toString() });
  const { from, options } = complete(program, context.pos, [graphicsLibrary]);
  return {
    from,
    options: options.map(({ label, kind, detail, doc }) => ({ label, type: kind, detail, info: doc })),
    validFor: /^[\p{L}\p{N}_]*$/u,
  };
}

export const scriptLanguage: Extension = [
  sunflurryLanguage(new Builtins([standardLibrary, graphicsLibrary])),
  autocompletion({ override: [findCompletions], defaultKeymap: false }),
];
