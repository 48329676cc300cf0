/** A mistake in what was asked for, as opposed to one in a script. The command exits with 2. */
export class UsageError extends Error {
  override readonly name = 'UsageError';
}
