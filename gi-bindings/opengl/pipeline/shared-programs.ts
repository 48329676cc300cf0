// The scripts of a page draw on one context, and mostly with the same few programs. Linking is slow, and waits for all
// that is queued. One with only built-in uniforms is given them all at each use, so it carries nothing between scripts.
import type { Device } from '../device.ts';
import { Program, type ProgramText } from './program.ts';

/** By the canvas of the real context, and then by text. */
const linked = new WeakMap<object, Map<string, { program: Program; users: Set<Device> }>>();

/** It lives until the last device that asked for it is disposed. */
export function sharedProgram(device: Device, text: ProgramText): Program {
  const { gl } = device;
  const context = gl.canvas ?? gl;
  const known = linked.get(context) ?? new Map();
  linked.set(context, known);
  const key = text.vertex + text.fragment;
  const entry = known.get(key) ?? { program: new Program(device, text), users: new Set() };
  const { handle } = entry.program;
  device.disown(handle);
  device.track(handle, () => {
    entry.users.delete(device);
    if (entry.users.size > 0) return;
    known.delete(key);
    gl.deleteProgram(handle);
  });
  entry.users.add(device);
  known.set(key, entry);
  return entry.program;
}
