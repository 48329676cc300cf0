// The members of GI for frames, the camera and input.
import { ScriptError } from '../../interpreter/errors.ts';
import { type Members, method, property } from '../../interpreter/tables/member.ts';
import { any, flag, int, mode, optional, output, real } from '../../interpreter/tables/params.ts';
import { PERSPECTIVES } from '../scene/frames/camera.ts';
import { LIMITERS } from '../scene/frames/frame-clock.ts';
import { type Gi, giLock } from '../scene/gi.ts';
import { CAPTURE_MODES } from '../scene/input/mouse-capture.ts';
import { poseParams } from './transform-members.ts';

const worldTime = {
  origin: 'documented',
  accepts: real('seconds'),
  get: (gi: Gi): number => gi.worldTime,
  set: (gi: Gi, seconds: number): void => {
    gi.clock.setWorldTime(seconds);
    if (!gi.lock.heldByOther) gi.refreshParts();
  },
} as const;

export const frameMembers: Members<Gi> = {
  Width: property({ doc: 'The width in pixels.', origin: 'documented', get: (gi) => gi.width }),
  Height: property({ doc: 'The height in pixels.', origin: 'documented', get: (gi) => gi.height }),
  WorldTime: property({
    doc: 'Seconds since the first frame, plus what the script set. It changes once a frame.',
    ...worldTime,
  }),
  WorldTimeSafe: property({
    doc: "WorldTime, after waiting for another thread's frame to end.",
    guard: giLock,
    ...worldTime,
  }),
  InitiateRedraw: method({
    doc: 'Draws a frame. In a window that redraws on request, asks for one and returns at once.',
    origin: 'documented',
    params: [],
    run: (gi) => gi.frames.initiateRedraw(),
  }),
  DrawScene: method({
    doc: 'Draws all objects. A frame calls it after an OnDraw that did not. Between the frames of a dedicated loop it is InitiateRedraw.',
    origin: 'documented',
    guard: giLock,
    params: [],
    run: (gi) => gi.frames.drawScene(),
  }),
  WorldPerspective: method({
    doc: 'Sets the perspective and loads it. 3D: vertical angle, near, far (90, 0.1, 1000). 2D: half height, near, far (1, -1, 1).',
    origin: 'documented',
    guard: giLock,
    params: [mode('type', PERSPECTIVES, 0), optional(real('extent')), optional(real('near')), optional(real('far'))],
    run: (gi, type, extent, near, far) => gi.camera.setPerspective(type, extent, near, far),
  }),
  TextWorldPerspective: method({
    doc: 'Switches to pixels from the top left with no depth test, or back.',
    origin: 'documented',
    guard: giLock,
    params: [flag('on', true)],
    run: (gi, on) => gi.camera.setText(on),
  }),
  MoveAndRotate: method({
    doc: "Sets the camera's position and angles in degrees, for the next frame or WorldPerspective. Omitted values are kept.",
    origin: 'documented',
    guard: giLock,
    params: poseParams,
    run: (gi, x, y, z, angleX, angleY, angleZ) => gi.camera.moveAndRotate(x, y, z, angleX, angleY, angleZ),
  }),
  FrameLimiter: method({
    doc: 'Limits the frame rate. A window follows the display until this is called.',
    origin: 'documented',
    guard: giLock,
    params: [mode('mode', LIMITERS, 0), optional(real('rate'))],
    run: (gi, limiter, rate) => gi.clock.setLimiter(limiter, rate),
  }),
  AntiAliasing: method({
    doc: 'Switches multisampling, keeping the picture.',
    origin: 'documented',
    guard: giLock,
    params: [mode('mode', { 0: 'none', 1: 'MSAA' }, 0), int('samples', 4)],
    run: (gi, on, samples) => {
      if (samples < 0) throw new ScriptError('argument', 'The number of samples cannot be negative.');
      gi.requireClosedBlock('AntiAliasing');
      gi.context.framebuffers.window.setSamples(on ? samples || 4 : 0);
    },
  }),
  RenderStats: method({
    doc: 'Gives the frame rate, and the milliseconds that the last frame took without its wait.',
    origin: 'documented',
    params: [output('framesPerSecond'), output('milliseconds')],
    run: (gi, rate, time) => {
      rate.value = gi.clock.framesPerSecond;
      time.value = gi.clock.cpuMilliseconds;
    },
  }),
  RenderStats2: method({
    doc: 'Gives the milliseconds that the graphics card took for a recent frame, or 0 where it cannot tell.',
    origin: 'documented',
    params: [output('milliseconds')],
    run: (gi, time) => {
      time.value = gi.frames.gpuMilliseconds;
    },
  }),
  MouseMode: method({
    doc: 'Says when the mouse is captured, and whether the cursor is hidden. The third argument is ignored.',
    origin: 'documented',
    params: [mode('capture', CAPTURE_MODES, 0), flag('hideCursor', false), any('confine', 0)],
    run: (gi, capture, hideCursor) => gi.input.capture.setMode(capture, hideCursor),
  }),
  CaptureMouse: method({
    doc: 'Captures the mouse, unless MouseMode is 0. A browser allows it only after a click.',
    origin: 'documented',
    params: [],
    run: (gi) => gi.input.capture.capture(),
  }),
  ReleaseMouse: method({
    doc: 'Releases the mouse.',
    origin: 'documented',
    params: [],
    run: (gi) => gi.input.capture.release(),
  }),
  MouseCaptured: property({
    doc: '1 while the mouse is captured.',
    origin: 'documented',
    get: (gi) => gi.input.capture.captured,
  }),
  KeyDown: method({
    doc: '1 while the key or mouse button with this virtual-key code is held, as of the events delivered so far.',
    origin: 'ours',
    params: [int('code')],
    run: (gi, code) => gi.input.isHeld(code),
  }),
};
