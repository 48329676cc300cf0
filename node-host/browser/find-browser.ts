import { findCommand, type Machine, pathsOn } from '../machine.ts';
import { UsageError } from '../usage-error.ts';

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'microsoft-edge',
  'msedge',
];
const WINDOWS_PROGRAMS = [
  'Google/Chrome/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
  'Chromium/Application/chrome.exe',
];
const MAC_PROGRAMS = ['Google Chrome', 'Microsoft Edge', 'Chromium'].map(
  (name) => `${name}.app/Contents/MacOS/${name}`,
);

/** Where installers put a browser, which is off PATH. */
function usualPlaces(machine: Machine): string[] {
  const { platform, env } = machine;
  const { join } = pathsOn(machine);
  const under = (folders: (string | undefined)[], programs: string[]): string[] =>
    programs.flatMap((program) => folders.flatMap((folder) => (folder ? join(folder, program) : [])));
  if (platform === 'win32')
    return under([env.ProgramFiles, env['ProgramFiles(x86)'], env.LOCALAPPDATA], WINDOWS_PROGRAMS);
  return platform === 'darwin'
    ? under(['/Applications', env.HOME && join(env.HOME, 'Applications')], MAC_PROGRAMS)
    : [];
}

/** The program of an installed Chrome, Edge or Chromium. Throws a `UsageError` when there is none. */
export function findBrowser(machine: Machine): string {
  const named = machine.env.CHROMIUM_PATH;
  if (named && !machine.exists(named)) throw new UsageError(`CHROMIUM_PATH names ${named}, which does not exist.`);
  const found =
    named ||
    (usualPlaces(machine).find(machine.exists) ?? COMMANDS.map((name) => findCommand(machine, name)).find(Boolean));
  if (found) return found;
  throw new UsageError('No Chrome, Edge or Chromium was found. Install one, or set CHROMIUM_PATH to its program.');
}
