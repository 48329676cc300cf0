import { ERROR_KINDS, type ErrorCode, ScriptError } from './errors.ts';

/** Whatever a built-in threw, as a script error. An error may name its kind in a `reason` field. */
export function toScriptError(thrown: unknown): ScriptError {
  if (thrown instanceof ScriptError) return thrown;
  const { reason, message } = Object(thrown) as { reason?: unknown; message?: unknown };
  const code = typeof reason === 'string' && Object.hasOwn(ERROR_KINDS, reason) ? (reason as ErrorCode) : 'host';
  return new ScriptError(code, String(message ?? thrown), { cause: thrown });
}
