// Commands for the user to paste into a terminal.
import { installationOn, type Machine, type PackageManager, pathsOn } from './machine.ts';

const LAUNCHERS: Record<PackageManager, string> = { npm: 'npx', pnpm: 'pnpm exec', bun: 'bunx', yarn: 'yarn' };

/** On Windows, double quotes suit cmd and PowerShell both, unless PowerShell would expand something in them. */
export function quote(word: string, { platform }: Pick<Machine, 'platform'> = process): string {
  if (platform !== 'win32')
    return /^[\p{L}\p{N}_+,./:=@%-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  if (/^[\p{L}\p{N}_./\\:-]+$/u.test(word)) return word;
  return /[$`"]/.test(word) ? `'${word.replaceAll("'", "''")}'` : `"${word}"`;
}

/** A program of an installed package, with its arguments. */
export function packageCommand(words: readonly string[], machine: Machine): string {
  const { kind, manager } = installationOn(machine);
  const text = words.map((word) => quote(word, machine)).join(' ');
  return kind === 'global' ? text : `${LAUNCHERS[manager]} ${text}`;
}

/** This command with these arguments, started as the user starts it. */
export function ownCommand(args: readonly string[], machine: Machine): string {
  if (installationOn(machine).kind !== 'clone') return packageCommand(['sunflurry', ...args], machine);
  const program = pathsOn(machine).join(machine.packageRoot, 'dist', 'node', 'cli.js');
  const start = machine.env.npm_lifecycle_event === 'start' ? ['npm', 'start', '--'] : ['node', program];
  return [...start, ...args].map((word) => quote(word, machine)).join(' ');
}
