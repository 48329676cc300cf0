// `sunflurry check` and completion, in CodeMirror's terms.
import type { CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import type { Diagnostic as Marker } from '@codemirror/lint';
import type { Text } from '@codemirror/state';
import { graphicsLibrary } from '../../gi-bindings/script/library.ts';
import { check } from '../../interpreter/checker/check.ts';
import { complete } from '../../interpreter/checker/complete.ts';
import { parser } from '../../lang/parser.ts';
import type { Program } from '../../lang/syntax.ts';

function parse(document: Text): Program {
  return parser.parse({ name: 'script', text: document.toString() });
}

export function findProblems(document: Text, hostNames: string[]): Marker[] {
  return check([parse(document)], [graphicsLibrary], hostNames).map(({ severity, message, place }) => {
    const line = document.line(Math.min(place?.line ?? 1, document.lines));
    const from = Math.min(line.from + (place?.column ?? 1) - 1, line.to);
    return { severity, message, from, to: Math.min(from + (place?.length ?? 0), line.to) };
  });
}

export function findCompletions(context: CompletionContext, hostNames: string[]): CompletionResult | null {
  if (!context.explicit && !context.matchBefore(/(?<![\p{L}\p{N}_$])[\p{L}_][\p{L}\p{N}_]*\.?|[)\]]\./u)) return null;
  const { from, options } = complete(parse(context.state.doc), context.pos, [graphicsLibrary], hostNames);
  return {
    from,
    options: options.map(({ label, kind, detail, doc }) => ({ label, type: kind, detail, info: doc })),
    validFor: /^[\p{L}\p{N}_]*$/u,
  };
}
