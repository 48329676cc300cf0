import { ScriptError } from '../../interpreter/errors.ts';
import type { Runtime } from '../../interpreter/runtime.ts';
import { type Member, type Members, method, type ObjectType, objectType } from '../../interpreter/tables/member.ts';
import { int, optional, param, text } from '../../interpreter/tables/params.ts';
import type { Task } from '../../interpreter/threads/task.ts';
import { type Gi, giLock } from '../scene/gi.ts';
import { Graphics } from '../scene/graphics.ts';
import { SceneObject } from '../scene/objects/scene-object.ts';
import { FormElement, Windows } from '../scene/windows.ts';
import { INPUT_ARGUMENTS, linkParams } from './event-params.ts';
import { FormObject } from './form-type.ts';
import { frameMembers } from './frame-members.ts';
import { giObjectType } from './object-type.ts';
import { laterConstants, openGlConstants } from './opengl/constants.ts';
import { laterMembers, openGlMembers } from './opengl/members.ts';
import { pictureMembers } from './picture-members.ts';
import { shaderMembers } from './shader-members.ts';
import { textMembers } from './text-members.ts';
import { textureMembers } from './texture-members.ts';
import { treeMembers } from './tree-members.ts';
import { watchedMembers } from './watched-members.ts';

const HANDLER = ['GI', null];
const events = { OnDraw: HANDLER, OnResize: HANDLER, OnNewInput: [...HANDLER, ...INPUT_ARGUMENTS] };

const NO_WINDOW = 0;

const windowParam = param(
  'window',
  'a form element, the form or a handle',
  (value) => {
    if (value instanceof FormElement || value instanceof FormObject) return value.handle;
    if (value === null || value === '') return NO_WINDOW;
    return typeof value === 'number' ? value : undefined;
  },
  NO_WINDOW,
);

function choice(name: string, given: number | undefined, off: string, on: string): boolean {
  if (given === undefined || given === 0 || given === 1) return given !== 0;
  throw new ScriptError('argument', `The ${name} of a GI with a window must be 0 (${off}) or 1 (${on}), not ${given}.`);
}

function init(runtime: Runtime, window: number, specification: string, third?: number, fourth?: number): Task<Gi> {
  if (!['', 'OGL'].includes(specification.toUpperCase())) {
    throw new ScriptError('unsupported', `The only graphics specification is "OGL", not "${specification}".`);
  }
  const types = { gi: giType, object: giObjectType };
  if (window !== NO_WINDOW) {
    return runtime.service(Windows).attach(types, window, {
      redrawsOnRequest: !choice('mode', third, 'redraw on request', 'dedicated loop'),
      doubleBuffered: choice('buffering', fourth, 'single', 'double'),
    });
  }
  if (third === undefined || fourth === undefined || third < 1 || fourth < 1) {
    throw new ScriptError(
      'argument',
      'A GI without a window needs a width and a height from 1, as in GI.Init(,,100,100).',
    );
  }
  return runtime.service(Graphics).createGi(types, { width: third, height: fourth });
}

/** Makes glFlush or glFinish show the picture of a window with a single buffer. */
function showing(flush: Member<Gi>): Member<Gi> {
  return method({
    doc: flush.doc,
    origin: flush.origin,
    guard: giLock,
    params: [],
    run: (gi) => {
      flush.run?.(gi);
      gi.frames.flushed();
    },
  });
}

function withOpenGl(): Members<Gi>[] {
  const gl = openGlMembers();
  const flushes = { glFlush: showing(gl.glFlush), glFinish: showing(gl.glFinish) };
  return [gl, watchedMembers(pictureMembers, shaderMembers, gl), flushes, openGlConstants()];
}

export const giType: ObjectType = objectType<Gi>({
  name: 'GI',
  doc: 'A window or a picture in memory, drawn with OpenGL.',
  origin: 'documented',
  events,
  rareStatics: laterConstants,
  rareMembers: laterMembers,
  statics: () => [
    {
      Init: method({
        doc: 'A new GI. With a window: mode 1 is a dedicated loop, 0 redraws on request; buffering 1 is double, 0 single.',
        origin: 'documented',
        returns: 'GI',
        params: [
          windowParam,
          text('specification', 'OGL'),
          optional(int('modeOrWidth')),
          optional(int('bufferingOrHeight')),
        ],
        run: init,
      }),
    },
    openGlConstants(),
  ],
  members: () => [
    {
      ...frameMembers,
      LinkEvent: method({
        doc: 'Sets the handler of OnDraw, OnResize or OnNewInput. Without a function it removes the handler.',
        origin: 'documented',
        guard: giLock,
        params: linkParams(events),
        run: (gi, event, callee, _depth, extra) => {
          gi.links = { ...gi.links, [event]: callee && { callee, extra } };
        },
      }),
      ...treeMembers((gi: Gi) => gi.scene),
      AddTree: method({
        doc: 'The root of a new, separate tree, which is drawn only by its DrawObject.',
        origin: 'ours',
        returns: 'GIObject',
        params: [text('name', '')],
        run: (gi, name) => new SceneObject(giObjectType, gi, name),
      }),
      ...pictureMembers,
      ...textureMembers,
      ...textMembers,
      ...shaderMembers,
    },
    ...withOpenGl(),
  ],
});
