import type { InterpreterOptions } from '../options.ts';

export function requireOption(name: string, fits: boolean, expects: string): void {
  if (!fits) throw new RangeError(`The option ${name} must be ${expects}.`);
}

/** Refuses what would otherwise be ignored, or be blamed on the script later. The Budget checks the limits. */
export function checkOptions({ timeout, seed, clock, encoding, functions = {} }: InterpreterOptions): void {
  requireOption('timeout', timeout === undefined || timeout > 0, 'a number of seconds above 0');
  requireOption('seed', seed === undefined || Number.isSafeInteger(seed), 'a whole number');
  const isClock = clock === undefined || clock === 'virtual' || typeof clock.now === 'function';
  requireOption('clock', isClock, "'virtual', a Clock or, in createScript and runScript, 'real'");
  for (const [name, run] of Object.entries(functions)) {
    requireOption(`functions.${name}`, typeof run === 'function', 'a function');
  }
  // Throws a RangeError that names an unknown label.
  if (encoding !== undefined) new TextDecoder(encoding);
}
