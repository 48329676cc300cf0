// The calls between glBegin and glEnd. They are the hottest of all, so the common ones have code of their own.

import * as core from '../../opengl/commands.ts';
import type { GlContext } from '../../opengl/context.ts';
import { take } from '../../opengl/take.ts';
import type { Gi } from '../../scene/gi.ts';
import { type Binding, type Bindings, type Run, type Vector, withGi } from './binding.ts';
import { normalisation } from './numbers.ts';
import type { Signature } from './signatures.ts';

const { begin, end, vertex, color, normal, texCoord } = core;

/** `first` is the unit or index, in the families that have one. */
type Setter = (context: GlContext, x: number, y: number, z: number, w: number, first: number) => void;

/** Any suffix of a family. Components that are left out are 0, 0 and 1. */
function anyForm({ count, letter, isVector, parameters }: Signature, set: Setter, normalises: boolean): Run {
  const { scale, bias } = normalisation(normalises ? letter : 'f');
  const size = count || 1;
  const apply = (gi: Gi, first: number, x: number, y: number, z: number, w: number): void =>
    set(
      gi.context,
      x * scale + bias,
      size > 1 ? y * scale + bias : 0,
      size > 2 ? z * scale + bias : 0,
      size > 3 ? w * scale + bias : 1,
      first,
    );
  const applyVector = (gi: Gi, first: number, values: Vector): void => {
    atLeast(size, values);
    apply(gi, first, values[0], size > 1 ? values[1] : 0, size > 2 ? values[2] : 0, size > 3 ? values[3] : 1);
  };
  const hasFirst = parameters.length > (isVector ? 1 : size);
  if (isVector) return hasFirst ? applyVector : (gi, values: Vector) => applyVector(gi, 0, values);
  return hasFirst ? apply : (gi, x: number, y: number, z: number, w: number) => apply(gi, 0, x, y, z, w);
}

/** `fast` holds the commonest forms of floats and doubles, by their count of components and a `v` for a vector. */
function family(set: Setter, normalises = false, fast: Record<string, Run> = {}): Binding {
  return {
    bind: (signature) => {
      const { count, letter, isVector } = signature;
      const isPlain = !normalises || letter === 'f' || letter === 'd';
      return (isPlain && fast[isVector ? `${count}v` : count]) || anyForm(signature, set, normalises);
    },
  };
}

function atLeast(count: number, values: Vector): Vector {
  return values.length < count ? take(values, count) : values;
}

function isOpen(context: GlContext): boolean {
  return context.insideBeginEnd || context.recorder !== undefined;
}

function followLock({ context, lock }: Gi, wasOpen: boolean): void {
  if (isOpen(context) === wasOpen) return;
  if (!wasOpen) lock.take();
  else if (lock.heldByCurrent) lock.release();
}

/** For a call that may open or close a block or a display list. Other threads wait while one is open. */
export function locking(command: (context: GlContext, ...args: never[]) => void): Binding {
  return withGi((gi, ...args) => {
    const wasOpen = isOpen(gi.context);
    try {
      command(gi.context, ...args);
    } finally {
      followLock(gi, wasOpen);
    }
  });
}

const setAttribute: Setter = (context, x, y, z, w, index) => core.vertexAttrib(context, index, x, y, z, w);

export const vertexBindings = {
  begin: withGi((gi, mode: number) => {
    const wasOpen = isOpen(gi.context);
    if (!gi.context.insideBeginEnd) gi.blockSite = gi.runtime.site;
    begin(gi.context, mode);
    followLock(gi, wasOpen);
  }),
  end: withGi((gi) => {
    const wasOpen = isOpen(gi.context);
    end(gi.context);
    followLock(gi, wasOpen);
  }),
  vertex: family(vertex, false, {
    2: (gi, x: number, y: number) => vertex(gi.context, x, y, 0, 1),
    3: (gi, x: number, y: number, z: number) => vertex(gi.context, x, y, z, 1),
    '3v': (gi, values: Vector) => vertex(gi.context, atLeast(3, values)[0], values[1], values[2], 1),
  }),
  color: family(color, true, {
    3: (gi, red: number, green: number, blue: number) => color(gi.context, red, green, blue, 1),
    4: (gi, red: number, green: number, blue: number, alpha: number) => color(gi.context, red, green, blue, alpha),
  }),
  normal: family(normal, true, {
    3: (gi, x: number, y: number, z: number) => normal(gi.context, x, y, z),
    '3v': (gi, values: Vector) => normal(gi.context, atLeast(3, values)[0], values[1], values[2]),
  }),
  texCoord: family(texCoord, false, { 2: (gi, s: number, t: number) => texCoord(gi.context, s, t, 0, 1) }),
  secondaryColor: family(core.secondaryColor, true),
  fogCoord: family(core.fogCoord),
  multiTexCoord: family((context, s, t, r, q, unit) => core.multiTexCoord(context, unit, s, t, r, q)),
  vertexAttrib: { bind: (signature) => anyForm(signature, setAttribute, signature.suffix.includes('N')) },
  rasterPos: family(core.rasterPos),
  windowPos: family(core.windowPos),
  evalCoord: {
    bind: (signature) => anyForm(signature, signature.count === 1 ? core.evalCoord1 : core.evalCoord2, false),
  },
  edgeFlag: {
    bind: ({ isVector }) =>
      isVector
        ? (gi, flags: Vector) => core.edgeFlag(gi.context, take(flags, 1)[0])
        : (gi, flag: boolean) => core.edgeFlag(gi.context, flag),
  },
  rect: {
    bind: ({ isVector }) =>
      isVector
        ? (gi, from: Vector, to: Vector) => core.rect(gi.context, take(from, 2)[0], from[1], take(to, 2)[0], to[1])
        : (gi, x1: number, y1: number, x2: number, y2: number) => core.rect(gi.context, x1, y1, x2, y2),
  },
} satisfies Bindings;
