import type { Place } from './source.ts';

/** One call that was under way when an error arose. */
export interface StackEntry {
  /** A function's name, or an empty string for the module body. */
  functionName: string;
  /** Its parameters with their values at that moment, shortened: `n=3, title="abc"`. Absent when it has none. */
  arguments?: string;
  place: Place;
}

/** A problem in a script, as plain JSON. */
export interface Diagnostic {
  severity: 'error' | 'warning';
  /** A stable kebab-case name for tools, such as `missing-end`. */
  code: string;
  message: string;
  place?: Place;
  /** Innermost call first; run-time errors only. */
  stack?: StackEntry[];
}

const EXCERPT_WIDTH = 160;
const STACK_ENDS_SHOWN = 8;

function position(place: Place): string {
  return `${place.file}:${place.line}:${place.column}`;
}

function excerpt({ lineText, column, length }: Place): string[] {
  const from = column > EXCERPT_WIDTH ? column - EXCERPT_WIDTH / 2 : 0;
  const shown = lineText.slice(from, from + EXCERPT_WIDTH);
  // Tabs are kept so that the caret lines up at any tab width.
  const indent = shown.slice(0, column - 1 - from).replace(/[^\t]/g, ' ');
  return [`  ${shown}`, `  ${indent}${'^'.repeat(Math.max(1, Math.min(length, shown.length - indent.length)))}`];
}

function stackLines(stack: StackEntry[]): string[] {
  const lines = stack.map(({ functionName, arguments: args, place }) => {
    return `  at ${functionName || 'the module body'}${args ? `(${args})` : ''} (${position(place)})`;
  });
  const hidden = lines.length - 2 * STACK_ENDS_SHOWN;
  if (hidden > 1) lines.splice(STACK_ENDS_SHOWN, hidden, `  ... ${hidden} more calls`);
  return lines;
}

/** `file:line:column`, the message, the source line, a caret and the script's call stack. */
export function formatDiagnostic({ severity, message, place, stack = [] }: Diagnostic): string {
  const lines = place
    ? [`${position(place)}: ${severity}: ${message}`, ...excerpt(place)]
    : [`${severity}: ${message}`];
  if (stack.some((entry) => entry.functionName !== '')) lines.push(...stackLines(stack));
  // A script must not be able to send escape sequences to a terminal through its error text.
  return lines.join('\n').replace(/[^\P{Cc}\t\n]/gu, '\uFFFD');
}
