import { existsSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
import { type Machine, thisMachine } from '../machine.ts';
import { realProcess } from '../real-process.ts';
import type { Fault } from './advice.ts';
import { type Addon, findAddonFolder, loadAddon, type Native } from './native.ts';
import { type PrivateDisplay, startPrivateDisplay } from './private-display.ts';

/** The addon, connected. It belongs to the process, and no script can see any of it. */
export interface Driver {
  addon: Addon;
  display?: PrivateDisplay;
  /** The context that proved the connection, until it is taken. */
  unused: Native[];
}

/** Spares the driver's complaints about a display that is plainly not there. */
function mayHaveDisplay(): boolean {
  const display = realProcess.env.DISPLAY;
  const local = /^:(\d+)/.exec(display ?? '');
  return local ? existsSync(`/tmp/.X11-unix/X${local[1]}`) : Boolean(display);
}

/** The first context connects to the display, so only it needs the variable. Child processes do not inherit ours. */
function connect(addon: Addon, display?: PrivateDisplay): Driver | Fault {
  const { env } = realProcess;
  const before = env.DISPLAY;
  if (display) env.DISPLAY = display.name;
  try {
    const unused = [addon.createContext()];
    // Xlib ends a process that speaks to a display which is gone.
    realProcess.once('exit', () => display?.isGone() || addon.disconnect());
    return { addon, display, unused };
  } catch (error) {
    addon.disconnect();
    const detail = (error as Error).message.replace('Error creating WebGLContext: ', '').replace(/\.$/, '');
    return /shared library/.test(detail) ? { kind: 'libraries', detail: addon.folder } : { kind: 'no-driver', detail };
  } finally {
    if (before === undefined) delete env.DISPLAY;
    else env.DISPLAY = before;
  }
}

async function startDriver(folder: string | undefined, machine: Machine): Promise<Driver | Fault> {
  if (!isMainThread) return { kind: 'thread' };
  if (process.versions.bun) return { kind: 'bun' };
  const addon = loadAddon(folder, machine);
  if ('kind' in addon) return addon;
  if (machine.platform !== 'linux') return connect(addon);
  const direct = mayHaveDisplay() ? connect(addon) : undefined;
  if (direct && !('kind' in direct)) return direct;
  return startPrivateDisplay().then(
    (display) => connect(addon, display),
    (error) => ({ kind: 'no-xvfb', detail: error.message }),
  );
}

/** Kept on the process, since Jest loads this module anew for each test file, and the addon connects only once. */
export function sharedDriver(): Promise<Driver | Fault> {
  const folder = findAddonFolder();
  const drivers = realProcess as unknown as Record<symbol, Promise<Driver | Fault>>;
  const key = Symbol.for(`sunflurry-host driver ${folder}`);
  drivers[key] ??= startDriver(folder, thisMachine());
  return drivers[key];
}
