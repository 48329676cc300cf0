import type { Extension, Transaction } from '@codemirror/state';
import { attachDebugger } from '../../../gi-bindings/debugging/attach.ts';
import type { Debugger } from '../../../interpreter/debugging/debugger.ts';
import type { DebugStop, DebugVariable } from '../../../interpreter/debugging/types.ts';
import type { Place } from '../../../lang/source.ts';
import type { EditorAddition, SourcePanel } from '../editor/source-panel.ts';
import { diagnosticsOf } from '../project/module.ts';
import type { RunPanel } from '../run/run-panel.ts';
import { control, notify, onClick } from '../views/controls.ts';
import { type BreakpointMark, Breakpoints } from './breakpoints.ts';
import { type Call, showCalls } from './call-list.ts';
import { type DebugState, editorMarks } from './editor-marks.ts';
import { VariableTree } from './variable-tree.ts';

const STATUS_MILLISECONDS = 250;

/** By the id of its button. */
const STEPS = {
  'step-over': 'stepOver',
  'step-in': 'stepIn',
  'step-out': 'stepOut',
  'step-frame': 'stepFrame',
} as const;
const BUTTON_FOR_KEY: Record<string, string> = {
  F5: 'go-on',
  F6: 'step-frame',
  F10: 'step-over',
  F11: 'step-in',
  'Shift+F11': 'step-out',
};

const REASONS: Record<DebugStop['reason'], string> = {
  breakpoint: 'At a breakpoint',
  step: 'After a step',
  frame: 'After a frame',
  pause: 'Stopped',
  error: 'At an error',
};

/** Breakpoints, steps, calls and variables. Only while it is open has the script a debugger, which slows it. */
export class DebugPanel implements DebugState, EditorAddition {
  readonly breakpoints = new Breakpoints();
  readonly extension: Extension = editorMarks(this);
  private readonly source: SourcePanel;
  private readonly picture: RunPanel;
  private readonly variables = new VariableTree((variable) => this.assign(variable));
  private debugger: Debugger | undefined;
  private chosen: Call | undefined;

  constructor(source: SourcePanel, picture: RunPanel) {
    this.source = source;
    this.picture = picture;
    onClick('debug', () => this.setOpen(control('debugger').hidden === true));
    onClick('go-on', () => this.continueOrStop());
    for (const [id, step] of Object.entries(STEPS))
      onClick(id, () => this.goOn((attached) => attached[step](this.chosen?.thread)));
    control('evaluate').addEventListener('submit', (event) => {
      event.preventDefault();
      this.evaluate(control<HTMLInputElement>('expression'));
    });
    addEventListener('keydown', (event) => this.pressButtonFor(event), { capture: true });
    // Nothing tells of the end of a run.
    setInterval(() => this.debugger && this.showStatus(), STATUS_MILLISECONDS);
  }

  get place(): Place | undefined {
    return this.chosen && this.source.edits.inEditor(this.chosen.frame.place);
  }

  /** The last run is gone. If the next has begun, it has not yet run a statement. */
  runChanged(): void {
    this.debugger = undefined;
    const { script } = this.picture;
    if (script && !script.ended && !control('debugger').hidden) {
      this.debugger = attachDebugger(script, { onStop: () => this.showStop() });
      for (const path of this.breakpoints.paths) this.placeBreakpoints(path);
    }
    this.showStop();
  }

  linesMoved(path: string, transaction: Transaction): void {
    if (this.breakpoints.in(path).size === 0 && this.chosen === undefined) return;
    this.breakpoints.followEdit(path, transaction);
    queueMicrotask(() => this.source.redrawMarks());
  }

  toggleBreakpoint(path: string, line: number): void {
    this.setBreakpoint(path, line, this.breakpoints.in(path).has(line) ? undefined : { condition: '' });
  }

  askCondition(path: string, line: number): void {
    const condition = prompt(`Stop at line ${line} only when:`, this.breakpoints.in(path).get(line)?.condition);
    if (condition !== null) this.setBreakpoint(path, line, { condition: condition.trim() });
  }

  valueOf(expression: string): string | undefined {
    try {
      return this.debugger?.stop && this.debugger.look(expression, this.chosen?.frame).value;
    } catch {
      return undefined;
    }
  }

  private setOpen(isOpen: boolean): void {
    control('debugger').hidden = !isOpen;
    control('debug').ariaPressed = `${isOpen}`;
    this.debugger?.detach();
    this.runChanged();
  }

  private setBreakpoint(path: string, line: number, mark: BreakpointMark | undefined): void {
    this.breakpoints.set(path, line, mark);
    if (mark && control('debugger').hidden) this.setOpen(true);
    else this.placeBreakpoints(path);
    const refusal = this.breakpoints.in(path).get(line)?.refusal;
    if (refusal) notify(refusal);
    this.source.redrawMarks();
  }

  /** Gives the run a file's breakpoints. In a file that is as it was run, each moves to the statement it stops at. */
  private placeBreakpoints(path: string): void {
    if (this.debugger === undefined) return;
    const { edits } = this.source;
    const marks = [...this.breakpoints.in(path)];
    const wanted = marks.map(([line, { condition }]) => ({ line: edits.lineInRun(path, line), condition }));
    const placed = this.debugger.setBreakpoints(path, wanted);
    this.breakpoints.replace(
      path,
      marks.map(([line, { condition }], index) => [
        edits.touch(path) ? line : (placed[index].line ?? line),
        { condition, refusal: placed[index].message },
      ]),
    );
  }

  private pressButtonFor(event: KeyboardEvent): void {
    const id = BUTTON_FOR_KEY[`${event.shiftKey ? 'Shift+' : ''}${event.key}`];
    if (id === undefined || control('debugger').hidden || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    control(id).click();
  }

  private continueOrStop(): void {
    const wasStopped = this.debugger?.stop !== undefined;
    this.goOn((attached) => (wasStopped ? attached.continue() : attached.pause()));
    if (!wasStopped) return;
    this.showStop();
    this.picture.focus();
  }

  /** What was shown stays, dimmed, so that a quick step does not flicker. */
  private goOn(command: (attached: Debugger) => void): void {
    if (this.debugger === undefined) return;
    this.picture.setPaused(false);
    command(this.debugger);
    // A picture that is out of sight, as on a phone, has paused its script.
    this.picture.script?.resume();
    this.chosen = undefined;
    control('inspection').inert = true;
    this.source.redrawMarks();
  }

  private showStop(): void {
    const { debugger: attached } = this;
    const stop = attached?.stop;
    const threads = (stop ? attached.threads() : [])
      .sort((a, b) => Number(b.id === stop?.thread) - Number(a.id === stop?.thread))
      .map((thread) => ({ ...thread, frames: attached?.stack(thread.id) ?? [] }));
    const frame = threads[0]?.frames[0];
    showCalls(threads, frame, (call) => this.choose(call));
    this.choose(frame && { thread: threads[0].id, frame });
    this.picture.showStill(stop !== undefined);
    control('inspection').inert = stop === undefined;
    if (stop?.error) notify(stop.error.message);
    this.showStatus();
  }

  private choose(call: Call | undefined): void {
    this.chosen = call;
    this.showVariables();
    if (this.place) this.source.scrollTo(this.place);
    this.source.redrawMarks();
  }

  private showVariables(): void {
    this.variables.show(this.debugger?.stop ? (this.chosen?.frame ?? this.debugger).scopes() : []);
  }

  private showStatus(): void {
    const stop = this.debugger?.stop;
    const isLive = this.picture.script?.ended === false;
    if (stop === undefined && control('calls').hasChildNodes()) this.showStop();
    control('debug-status').textContent = stop ? REASONS[stop.reason] : isLive ? 'Running' : 'Ended: press Run';
    control('go-on').textContent = stop ? 'Continue' : 'Break';
    control<HTMLButtonElement>('go-on').disabled = !isLive;
    for (const id of Object.keys(STEPS)) control<HTMLButtonElement>(id).disabled = stop === undefined;
  }

  private assign(variable: DebugVariable): void {
    const expression = prompt(`New value of ${variable.name}, as an expression:`, variable.value);
    if (expression === null || expression === variable.value) return;
    this.attempt(`${variable.name}:=${expression}`, () => variable.assign?.(expression));
  }

  private evaluate(input: HTMLInputElement): void {
    if (input.value.trim() === '') return;
    this.attempt(input.value, () => this.debugger?.evaluate(input.value, this.chosen?.frame));
    input.select();
  }

  /** Prints the result among the messages. It may have changed any variable, and the picture. */
  private attempt(text: string, work: () => DebugVariable | undefined): void {
    try {
      this.picture.log.add(`${text} → ${work()?.value}`, 'neutral');
    } catch (error) {
      this.picture.log.add(`${text} → ${diagnosticsOf(error)[0].message}`, 'error');
    }
    this.showVariables();
    this.picture.showStill(true);
  }
}
