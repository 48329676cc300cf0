import type { DebugFrame, DebugThread } from '../../../interpreter/debugging/types.ts';
import { element } from '../../element/dom.ts';
import { control } from '../views/controls.ts';

const MOST_CALLS = 50;
const MOST_THREADS = 50;

export interface Call {
  thread: number;
  frame: DebugFrame;
}

export interface ThreadCalls extends DebugThread {
  frames: DebugFrame[];
}

function note(text: string): HTMLElement {
  return element('h2', {}, text);
}

/** Shows each thread's calls, innermost first. */
export function showCalls(
  threads: readonly ThreadCalls[],
  chosen: DebugFrame | undefined,
  choose: (call: Call) => void,
): void {
  const list = control('calls');
  function row(thread: number, frame: DebugFrame): HTMLElement {
    const { functionName, place } = frame;
    const button = element(
      'button',
      { type: 'button', title: frame.arguments, 'aria-current': `${frame === chosen}` },
      `${functionName || 'module body'} `,
      element('small', {}, `${place.file}:${place.line}`),
    );
    button.addEventListener('click', () => {
      for (const other of list.querySelectorAll('button')) other.ariaCurrent = `${other === button}`;
      choose({ thread, frame });
    });
    return button;
  }
  const rest = (count: number, noun: string): HTMLElement[] => (count > 0 ? [note(`${count} more ${noun}`)] : []);
  const rows = threads
    .slice(0, MOST_THREADS)
    .flatMap(({ id, name, frames }) => [
      note(`Thread ${id}: ${name}`),
      ...frames.slice(0, MOST_CALLS).map((frame) => row(id, frame)),
      ...rest(frames.length - MOST_CALLS, 'calls'),
    ]);
  list.replaceChildren(...rows, ...rest(threads.length - MOST_THREADS, 'threads'));
}
