import { ScriptError, ScriptFailure } from '../interpreter/errors.ts';
import { SettingsError } from '../interpreter/schema/validate.ts';
import { formatDiagnostic } from '../lang/diagnostic.ts';
import { isSystemError } from './system-errors.ts';
import { UsageError } from './usage-error.ts';

/** An error as a user should read it. Only a fault of ours keeps its JavaScript stack. */
export function describeError(error: unknown): string {
  if (error instanceof ScriptFailure) return error.message;
  if (error instanceof ScriptError) return formatDiagnostic(error.toDiagnostic());
  if (error instanceof UsageError || error instanceof SettingsError || isSystemError(error)) {
    return formatDiagnostic({ severity: 'error', code: 'usage', message: error.message });
  }
  return `error: This is a fault in sunflurry-host, not in your script.\n${(error as Error)?.stack ?? error}`;
}
