// The debugger in the editor: breakpoints in the margin, the line of the stop, and values under the mouse.
import type { EditorState, Extension } from '@codemirror/state';
import {
  type BlockInfo,
  Decoration,
  type DecorationSet,
  EditorView,
  GutterMarker,
  gutter,
  hoverTooltip,
  keymap,
  lineNumbers,
  type Tooltip,
} from '@codemirror/view';
import type { Place } from '../../../lang/source.ts';
import { element } from '../../element/dom.ts';
import { filePath } from '../editor/project-analysis.ts';
import type { BreakpointMark, Breakpoints } from './breakpoints.ts';

export interface DebugState {
  readonly breakpoints: Breakpoints;
  /** Where the chosen call stands, in the editor's lines. */
  readonly place: Place | undefined;
  toggleBreakpoint(path: string, line: number): void;
  askCondition(path: string, line: number): void;
  valueOf(expression: string): string | undefined;
}

const STOPPED_LINE = Decoration.line({ class: 'stopped-line' });
const DOTTED_NAMES = /[\p{L}\p{N}_.]*$/u;

class BreakpointDot extends GutterMarker {
  private readonly mark: BreakpointMark;

  constructor(mark: BreakpointMark) {
    super();
    this.mark = mark;
  }

  override eq(other: BreakpointDot): boolean {
    return other.mark === this.mark;
  }

  override toDOM(): HTMLElement {
    const { condition, refusal } = this.mark;
    const kind = refusal ? 'refused' : condition ? 'conditional' : 'plain';
    return element('div', { class: `breakpoint ${kind}`, title: refusal ?? (condition || 'Breakpoint') });
  }
}

export function editorMarks(debug: DebugState): Extension {
  const at =
    (action: 'toggleBreakpoint' | 'askCondition') =>
    ({ state }: EditorView, line?: BlockInfo): boolean => {
      debug[action](state.facet(filePath), state.doc.lineAt(line?.from ?? state.selection.main.head).number);
      return true;
    };
  const domEventHandlers = { click: at('toggleBreakpoint'), contextmenu: at('askCondition') };

  function stoppedLine({ state }: EditorView): DecorationSet {
    const { place } = debug;
    if (place?.file !== state.facet(filePath) || place.line > state.doc.lines) return Decoration.none;
    return Decoration.set(STOPPED_LINE.range(state.doc.line(place.line).from));
  }

  function valueAt(state: EditorState, offset: number): Tooltip | null {
    const word = state.wordAt(offset);
    if (word === null) return null;
    const [name] = DOTTED_NAMES.exec(state.sliceDoc(Math.max(0, word.to - 200), word.to)) ?? [''];
    const value = debug.valueOf(name);
    if (value === undefined || value === name) return null;
    const dom = element(
      'div',
      { class: 'description value' },
      element('code', {}, `${name} = `, element('b', {}, value)),
    );
    return { pos: word.from, end: word.to, above: true, create: () => ({ dom }) };
  }

  return [
    gutter({
      class: 'breakpoints',
      lineMarker({ state }, { from }) {
        const mark = debug.breakpoints.in(state.facet(filePath)).get(state.doc.lineAt(from).number);
        return mark ? new BreakpointDot(mark) : null;
      },
      lineMarkerChange: ({ transactions }) => transactions.length > 0,
      domEventHandlers,
    }),
    lineNumbers({ domEventHandlers }),
    EditorView.decorations.of(stoppedLine),
    hoverTooltip(({ state }, offset) => valueAt(state, offset)),
    keymap.of([{ key: 'F9', run: at('toggleBreakpoint'), shift: at('askCondition') }]),
  ];
}
