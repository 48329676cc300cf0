import { type Diagnostic, formatDiagnostic, type StackEntry } from '../lang/diagnostic.ts';
import type { Place } from '../lang/source.ts';

/** The kinds that `PopError` names, by their diagnostic code. */
export const ERROR_KINDS = {
  raised: 'Exception',
  syntax: 'Syntax error',
  name: 'Name error',
  type: 'Type error',
  argument: 'Argument error',
  index: 'Index error',
  division: 'Division error',
  overflow: 'Overflow error',
  file: 'File error',
  graphics: 'Graphics error',
  unsupported: 'Not supported',
  host: 'Host error',
  limit: 'Limit exceeded',
  deadlock: 'Deadlock',
  timeout: 'Timeout',
  abort: 'Aborted',
} as const;

export type ErrorCode = keyof typeof ERROR_KINDS;

/** What a built-in throws. The evaluator adds the place and the script's call stack. */
export class ScriptError extends Error {
  override readonly name = 'ScriptError';
  readonly code: ErrorCode;
  place: Place | undefined;
  /** Whether `Try` can catch it. Timeouts, aborts and deadlocks pass through. */
  catchable: boolean;
  /** Innermost call first. */
  readonly calls: StackEntry[] = [];

  constructor(code: ErrorCode, message: string, options?: ErrorOptions & { place?: Place }) {
    super(message, options);
    this.code = code;
    this.place = options?.place;
    this.catchable = code !== 'timeout' && code !== 'abort' && code !== 'deadlock';
  }

  toDiagnostic(): Diagnostic {
    return { severity: 'error', code: this.code, message: this.message, place: this.place, stack: this.calls };
  }
}

/** What an embedder catches when a script does not parse or ends with an error. */
export class ScriptFailure extends Error {
  override readonly name = 'ScriptFailure';
  readonly diagnostics: Diagnostic[];

  constructor(diagnostics: Diagnostic[], options?: ErrorOptions) {
    super(diagnostics.map(formatDiagnostic).join('\n'), options);
    this.diagnostics = diagnostics;
  }
}

/** What an embedder should catch in place of `error`. */
export function asFailure(error: unknown): unknown {
  return error instanceof ScriptError ? new ScriptFailure([error.toDiagnostic()], { cause: error.cause }) : error;
}
