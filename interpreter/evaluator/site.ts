import { locate, type Place, type Source, type Span } from '../../lang/source.ts';
import { ERROR_KINDS, type ErrorCode, ScriptError } from '../errors.ts';

/** Whatever a built-in threw, as a script error. An error may name its kind in a `reason` field. */
export function toScriptError(thrown: unknown): ScriptError {
  if (thrown instanceof ScriptError) return thrown;
  const { reason, message } = Object(thrown) as { reason?: unknown; message?: unknown };
  const code = typeof reason === 'string' && Object.hasOwn(ERROR_KINDS, reason) ? (reason as ErrorCode) : 'host';
  return new ScriptError(code, String(message ?? thrown), { cause: thrown });
}

/** A piece of a function's text that can fail. An error passes one site in each call that it leaves. */
export class Site {
  readonly functionName: string;
  private readonly source: Source;
  private readonly span: Span;
  private located: Place | undefined;

  constructor(functionName: string, source: Source, span: Span) {
    this.functionName = functionName;
    this.source = source;
    this.span = span;
  }

  get place(): Place {
    this.located ??= locate(this.source, this.span);
    return this.located;
  }

  /** Adds this site to an error's stack. */
  blame(thrown: unknown): ScriptError {
    const error = toScriptError(thrown);
    const { functionName, place } = this;
    error.place ??= place;
    error.calls.push({ functionName, place });
    return error;
  }

  error(code: ErrorCode, message: string): ScriptError {
    return this.blame(new ScriptError(code, message));
  }
}
