// Completions, the text under the mouse, and the parameters of the call being typed.
import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { type EditorState, type Extension, StateEffect, StateField } from '@codemirror/state';
import {
  EditorView,
  hoverTooltip,
  keymap,
  showTooltip,
  type Tooltip,
  ViewPlugin,
  type ViewUpdate,
} from '@codemirror/view';
import type { Description } from '../../../interpreter/language-service/descriptions.ts';
import { SPELLING } from '../../../lang/editing.ts';
import { element } from '../../element/dom.ts';
import { AfterTyping } from './after-typing.ts';
import type { ProjectAnalysis } from './project-analysis.ts';

const MOST_DESCRIPTIONS = 4;
const WORD = /^[\p{L}\p{N}_]*$/u;
const ASKS_FOR_COMPLETION = /[\p{L}\p{N}_.]/u;

function docElement(doc: string): HTMLElement {
  const parts = doc.split('`').map((part, index) => (index % 2 === 1 ? element('code', {}, part) : part));
  return element('div', { class: 'doc' }, ...parts);
}

function codeElement({ code, parameters, active = -1 }: Description & { active?: number }): HTMLElement {
  const span = parameters?.[active];
  if (span === undefined) return element('code', {}, code);
  const parameter = element('b', {}, code.slice(span.start, span.end));
  return element('code', {}, code.slice(0, span.start), parameter, code.slice(span.end));
}

function tooltipOf(pos: number, kind: string, children: HTMLElement[]): Tooltip {
  return { pos, above: true, create: () => ({ dom: element('div', { class: `description ${kind}` }, ...children) }) };
}

export function completions(analysis: ProjectAnalysis): Extension {
  function find(context: CompletionContext): CompletionResult | null {
    if (!context.explicit && !context.matchBefore(ASKS_FOR_COMPLETION)) return null;
    const { service, file } = analysis.about(context.state);
    const { from, options } = service.complete(file, context.pos);
    if (options.length === 0) return null;
    return {
      from,
      options: options.map(({ label, kind, detail, doc }) => ({
        label,
        type: kind,
        detail,
        boost: kind === 'variable' ? 1 : 0,
        info: doc ? (): HTMLElement => docElement(doc) : undefined,
      })),
      validFor: WORD,
    };
  }
  // Among equal matches, GL_LINES comes before GL_LIGHT_MODEL_COLOR_CONTROL.
  const compareCompletions = (a: Completion, b: Completion): number =>
    a.label.length - b.label.length || a.label.localeCompare(b.label);
  return autocompletion({ override: [find], defaultKeymap: false, compareCompletions });
}

export function hover(analysis: ProjectAnalysis): Extension {
  return hoverTooltip(
    ({ state }, offset) => {
      const { service, file } = analysis.about(state);
      const found = service.hover(file, offset);
      if (found === undefined) return null;
      const parts = found.descriptions
        .slice(0, MOST_DESCRIPTIONS)
        .flatMap((each) => [codeElement(each), docElement(each.doc)]);
      return { ...tooltipOf(found.start, 'hover', parts), end: found.end };
    },
    { hideOnChange: true },
  );
}

const setSignature = StateEffect.define<Tooltip | null>();

const signature = StateField.define<Tooltip | null>({
  create: () => null,
  update(tooltip, { effects, changes }) {
    const set = effects.findLast((effect) => effect.is(setSignature));
    if (set) return set.value;
    return tooltip && (changes.empty ? tooltip : { ...tooltip, pos: changes.mapPos(tooltip.pos) });
  },
  provide: (field) => showTooltip.from(field),
});

/** Opens at a bracket or a comma, and follows the cursor until it leaves the call. */
export function signatures(analysis: ProjectAnalysis): Extension {
  function tooltipAt(state: EditorState): Tooltip | null {
    const { service, file } = analysis.about(state);
    const { head } = state.selection.main;
    const found = service.signatureHelp(file, head)?.signatures.slice(0, MOST_DESCRIPTIONS);
    return found?.length ? tooltipOf(head, 'signature', found.map(codeElement)) : null;
  }
  function set(view: EditorView, tooltip: Tooltip | null): boolean {
    view.dispatch({ effects: setSignature.of(tooltip) });
    // Escape goes on to close a completion too.
    return tooltip !== null;
  }
  const show = (view: EditorView): boolean => set(view, view.hasFocus ? tooltipAt(view.state) : null);

  const follower = ViewPlugin.define((view) => {
    const later = new AfterTyping(() => show(view));
    return {
      update({ state, selectionSet, transactions }: ViewUpdate): void {
        const { head } = state.selection.main;
        const typed = transactions.some((each) => each.isUserEvent('input.type')) && state.sliceDoc(head - 1, head);
        if (typed === SPELLING.open || typed === SPELLING.comma || (selectionSet && state.field(signature)))
          later.schedule();
      },
      destroy: (): void => later.cancel(),
    };
  });
  return [
    signature,
    follower,
    EditorView.focusChangeEffect.of((_, focused) => (focused ? null : setSignature.of(null))),
    keymap.of([
      { key: 'Mod-Shift-Space', run: show },
      { key: 'Escape', run: (view) => set(view, null) },
    ]),
  ];
}
