import { type Extension, StateEffect } from '@codemirror/state';
import { Decoration, type DecorationSet, type EditorView, ViewPlugin, type ViewUpdate } from '@codemirror/view';
import { TOKEN_TYPES } from '../../../interpreter/language-service/highlighting.ts';
import { AfterTyping } from './after-typing.ts';
import type { ProjectAnalysis } from './project-analysis.ts';

/** What is typed at the end of a token has its colour until the text is read again. */
const MARKS = new Map(
  TOKEN_TYPES.map((type) => [type, Decoration.mark({ class: `token-${type}`, inclusiveEnd: true })]),
);

const readAgain = StateEffect.define();

/** Colours the tokens in sight by what they mean. */
export function highlighting(analysis: ProjectAnalysis): Extension {
  function colours({ state, viewport }: EditorView): DecorationSet {
    const { service, file } = analysis.about(state);
    const tokens = service.highlights(file, { start: viewport.from, end: viewport.to });
    return Decoration.set(tokens.map(({ type, start, end }) => (MARKS.get(type) as Decoration).range(start, end)));
  }

  return ViewPlugin.define(
    (view) => {
      const later = new AfterTyping(() => view.dispatch({ effects: readAgain.of(null) }));
      return {
        decorations: colours(view),
        update({ docChanged, viewportChanged, changes, transactions }: ViewUpdate): void {
          if (docChanged) {
            this.decorations = this.decorations.map(changes);
            later.schedule();
          } else if (
            viewportChanged ||
            transactions.some(({ effects }) => effects.some((each) => each.is(readAgain)))
          ) {
            this.decorations = colours(view);
          }
        },
        destroy: (): void => later.cancel(),
      };
    },
    { decorations: (plugin) => plugin.decorations },
  );
}
