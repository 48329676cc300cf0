import { SpareRenderbuffers } from '../../gi-bindings/opengl/images/spare-renderbuffers.ts';
import { ScriptError } from '../../interpreter/errors.ts';
import { systemMemoryCap } from '../heap-limits.ts';
import { thisMachine } from '../machine.ts';
import { type AdaptedContext, adapt } from './adapter.ts';
import { cannotDraw } from './advice.ts';
import { type Driver, sharedDriver } from './driver.ts';

const IDLE_CONTEXTS_KEPT = 2;
/** Enough for a multisampled window of 1200x630. Where sizes never repeat, it is all waste. */
const IDLE_IMAGE_BYTES = 32 * 2 ** 20;

let opening: Promise<Driver> | undefined;
let connected: Driver | undefined;
const idle: AdaptedContext[] = [];
const inUse = new Map<WebGL2RenderingContext, AdaptedContext>();

function displayGone(): ScriptError {
  const remedy = 'It was killed, or ran out of memory. Start the program again.';
  const error = new ScriptError('graphics', `Xvfb, the X server that this process draws through, has ended. ${remedy}`);
  error.catchable = false;
  return error;
}

async function openDriver(): Promise<Driver> {
  const driver = await sharedDriver();
  if ('kind' in driver) throw driver;
  driver.display?.gone.then(() => {
    for (const context of inUse.values()) context.lose(displayGone);
  });
  connected = driver;
  return driver;
}

/** Whether this process could draw, and no longer can. */
export function hasLostDisplay(): boolean {
  return connected?.display?.isGone() ?? false;
}

/** Starts the driver ahead of the first `openContext`, which reports any failure. */
export function warmUp(): void {
  sharedDriver();
}

/** A WebGL 2 context in the default state. Its own drawing buffer is one pixel: draw into framebuffers. */
export async function openContext(): Promise<WebGL2RenderingContext> {
  opening ??= openDriver();
  const { addon, unused } = await opening.catch((fault) =>
    Promise.reject(cannotDraw(fault, thisMachine(), systemMemoryCap())),
  );
  if (hasLostDisplay()) throw displayGone();
  let context = idle.pop();
  if (context === undefined) {
    const native = unused.pop() ?? addon.createContext();
    context = adapt(native, (error) => addon.setError(native, error));
  }
  inUse.set(context.gl, context);
  return context.gl;
}

/** Takes back a context in the default state for the next `openContext`. One that still has objects is destroyed. */
export function closeContext(gl: WebGL2RenderingContext): void {
  const context = inUse.get(gl);
  const hasObjects = liveObjects(gl) > 0;
  inUse.delete(gl);
  if (context === undefined || hasLostDisplay()) return;
  if (hasObjects || idle.length >= IDLE_CONTEXTS_KEPT) context.destroy();
  else {
    SpareRenderbuffers.of(gl).shrinkTo(IDLE_IMAGE_BYTES);
    while (gl.getError() !== gl.NO_ERROR);
    idle.push(context);
  }
}

/** How many objects of an open context were created and not deleted, spare images apart. */
export function liveObjects(gl: WebGL2RenderingContext): number {
  const context = inUse.get(gl);
  return context ? context.liveObjects() - SpareRenderbuffers.of(gl).count : 0;
}
