import { existsSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
import { ScriptError } from '../../interpreter/errors.ts';
import { type AdaptedContext, adapt } from './adapter.ts';
import { type Addon, loadAddon, type Native } from './native.ts';
import { startPrivateDisplay } from './private-display.ts';

const IDLE_CONTEXTS_KEPT = 2;
const INSTALL_DRIVER = 'On Debian or Ubuntu, run: sudo apt-get install xvfb libgl1 libgl1-mesa-dri';
const INSTALL_ADDON =
  'It is optional, so npm leaves it out when it cannot be built. On Debian or Ubuntu, run: ' +
  'sudo apt-get install build-essential python3 libx11-6 libxext6 libdrm2 && npm install gl@9.0.0-rc.10';

// The driver and its display belong to the process. No script can see any of this.
let driver: Promise<Addon> | undefined;
const idle: AdaptedContext[] = [];
const inUse = new WeakMap<WebGL2RenderingContext, AdaptedContext>();

function unavailable(cause: string, remedy: string): ScriptError {
  return new ScriptError('graphics', `Cannot make an OpenGL context. ${cause} ${remedy}`);
}

function firstLine(error: unknown): string {
  return (error as Error).message.split('\n')[0];
}

function wrap(addon: Addon, native: Native): AdaptedContext {
  return adapt(native, (error) => addon.setError(native, error));
}

/** Spares the driver's complaints about a display that is plainly not there. */
function mayHaveDisplay(): boolean {
  const display = process.env.DISPLAY;
  const local = /^:(\d+)/.exec(display ?? '');
  return local ? existsSync(`/tmp/.X11-unix/X${local[1]}`) : Boolean(display);
}

/** The first context connects to the display, so only it needs the variable. Child processes do not inherit ours. */
function connect(addon: Addon, display: string | undefined): void {
  const before = process.env.DISPLAY;
  if (display !== undefined) process.env.DISPLAY = display;
  try {
    idle.push(wrap(addon, addon.createContext()));
  } finally {
    if (before === undefined) delete process.env.DISPLAY;
    else process.env.DISPLAY = before;
  }
}

async function startDriver(): Promise<Addon> {
  if (!isMainThread) {
    throw unavailable('The gl package does not work in worker threads.', "Use processes (in Vitest, pool: 'forks').");
  }
  let addon: Addon;
  try {
    addon = loadAddon();
  } catch (error) {
    throw unavailable(`The gl package did not load (${firstLine(error)}).`, INSTALL_ADDON);
  }
  const usesX = process.platform === 'linux';
  if (!usesX || mayHaveDisplay()) {
    try {
      connect(addon, undefined);
      return addon;
    } catch (error) {
      addon.disconnect();
      if (!usesX) throw unavailable(firstLine(error), 'Update the graphics driver: OpenGL ES 3.0 is needed.');
    }
  }
  const display = await startPrivateDisplay().catch((error) => {
    throw unavailable(`There is no working X display, and ${error.message}`, INSTALL_DRIVER);
  });
  try {
    connect(addon, display);
  } catch (error) {
    throw unavailable(`Xvfb runs, but has no OpenGL driver (${firstLine(error)}).`, INSTALL_DRIVER);
  }
  return addon;
}

/** Starts the driver ahead of the first `openContext`, which reports any failure. */
export function warmUp(): void {
  driver ??= startDriver();
  driver.catch(() => {});
}

/** A WebGL 2 context in the default state. Its own drawing buffer is one pixel: draw into framebuffers. */
export async function openContext(): Promise<WebGL2RenderingContext> {
  driver ??= startDriver();
  const addon = await driver;
  const context = idle.pop() ?? wrap(addon, addon.createContext());
  inUse.set(context.gl, context);
  return context.gl;
}

/** Takes back a context in the default state for the next `openContext`. One that still has objects is destroyed. */
export function closeContext(gl: WebGL2RenderingContext): void {
  const context = inUse.get(gl);
  if (context === undefined) return;
  inUse.delete(gl);
  if (context.liveObjects() > 0 || idle.length >= IDLE_CONTEXTS_KEPT) context.destroy();
  else {
    while (gl.getError() !== gl.NO_ERROR);
    idle.push(context);
  }
}

/** How many objects of an open context were created and not deleted. */
export function liveObjects(gl: WebGL2RenderingContext): number {
  return inUse.get(gl)?.liveObjects() ?? 0;
}
