import { List } from '../../../interpreter/library/list.ts';
import { any, type Output, type Param } from '../../../interpreter/tables/params.ts';
import { settled, type Task } from '../../../interpreter/threads/task.ts';
import type { Value } from '../../../interpreter/values/value.ts';
import * as GL from '../../opengl/constants.generated.ts';
import { GluError } from '../../opengl/glu/error.ts';
import type { TessVertex } from '../../opengl/glu/tessellator.ts';
import { Tessellator } from '../../opengl/glu/tessellator.ts';
import { ObjectNames } from '../../opengl/object-names.ts';
import { GlRefusal } from '../../opengl/refusal.ts';
import { take } from '../../opengl/take.ts';
import type { Gi, GiPart } from '../../scene/gi.ts';
import { paramFor } from './arguments.ts';
import type { Binding, Bindings, Vector } from './binding.ts';
import { withGi } from './binding.ts';
import type { Callback } from './glu-callbacks.ts';
import { callbackParam, findCallback, tellError } from './glu-callbacks.ts';
import { writeNumbers } from './outputs.ts';

/** From a callback's constant to that of its form which also takes the polygon's data. */
const WITH_DATA = GL.GLU_TESS_BEGIN_DATA - GL.GLU_TESS_BEGIN;

class ScriptTessellator extends Tessellator<Value> {
  readonly callbacks = new Map<number, Callback | undefined>();
  /** What the combine callback has given for the polygon in hand. */
  combined: Value[] = [];

  /** The form that takes the polygon's data has precedence. */
  callback(which: number): Callback | undefined {
    const withData = this.callbacks.get(which + WITH_DATA);
    return withData ? (...args) => withData(...args, this.data ?? null) : this.callbacks.get(which);
  }
}

class Tessellators extends ObjectNames<ScriptTessellator> implements GiPart {
  constructor(gi: Gi) {
    super(gi.context.device);
  }

  measure(visit: (value: Value) => void): number {
    for (const { data, contours, combined } of this.items()) {
      for (const value of [data, ...contours.flat().map((vertex) => vertex.data), ...combined]) visit(value ?? null);
    }
    return 0;
  }
}

function* combine(gi: Gi, tessellator: ScriptTessellator, vertex: TessVertex<Value>): Task<void> {
  const { position, sources = [], weights = [] } = vertex;
  const callback = tessellator.callback(GL.GLU_TESS_COMBINE);
  const listOf = (values: Value[]): List => new List(gi.runtime.budget, values);
  if (callback)
    vertex.data = yield* callback(
      listOf(position),
      listOf(sources.map((source) => source?.data ?? null)),
      listOf(weights),
    );
  // Two vertices in one place need no new one.
  else if (!sources[2]) vertex.data = sources[0]?.data;
  else throw new GluError(GL.GLU_TESS_NEED_COMBINE_CALLBACK, 'a GLU_TESS_COMBINE callback, since edges cross');
  tessellator.combined.push(vertex.data ?? null);
}

function* endPolygon(gi: Gi, tessellator: ScriptTessellator): Task<void> {
  tessellator.endPolygon();
  const { tessellate } = yield* settled(import('../../opengl/glu/tessellate.ts'));
  tessellator.combined = [];
  for (const [which, argument] of tessellate(tessellator)) {
    if (which === GL.GLU_TESS_COMBINE) yield* combine(gi, tessellator, argument as TessVertex<Value>);
    else {
      const args = argument === undefined ? [] : [typeof argument === 'number' ? argument : (argument.data ?? null)];
      yield* tessellator.callback(which)?.(...args) ?? [];
    }
  }
}

/** For a call whose first argument is a tessellator. */
function onTessellator<Args extends unknown[]>(
  run: (tessellator: ScriptTessellator, gi: Gi, ...args: Args) => Task<void> | void,
  params?: Binding['params'],
): Binding {
  return withGi(function* (gi, name: number, ...args: never[]): Task<void> {
    const tessellator = gi.part(Tessellators).get(name);
    if (!tessellator) throw new GlRefusal('argument', `${name} is not a tessellator from gluNewTess.`);
    const onError = tessellator.callback(GL.GLU_TESS_ERROR);
    try {
      yield* run(tessellator, gi, ...(args as unknown as Args)) ?? [];
    } catch (error) {
      yield* tellError(error, onError);
    }
    for (const code of tessellator.omissions.splice(0)) yield* onError?.(code) ?? [];
  }, params);
}

const anyData = (name: string): Param => any(name, null);
const location = (name: string): Param => paramFor({ name, letter: 'd', passing: 'input' });

export const tessellatorBindings = {
  gluNewTess: withGi((gi) => {
    const tessellators = gi.part(Tessellators);
    const [name] = tessellators.generate(1);
    return tessellators.ensure(name, () => new ScriptTessellator(gi.context.device, name)).name;
  }),
  gluDeleteTess: withGi((gi, name: number) => gi.part(Tessellators).delete(name)),
  gluTessCallback: onTessellator(
    ({ callbacks }, gi, which: number, name: string) => {
      if (which < GL.GLU_TESS_BEGIN || which > GL.GLU_TESS_COMBINE_DATA)
        throw new GluError(GL.GLU_INVALID_ENUM, 'one of the GLU_TESS callbacks');
      callbacks.set(which, findCallback(gi, name));
    },
    { CallBackFunc: callbackParam },
  ),
  gluTessProperty: onTessellator((tessellator, _, which: number, value: number) =>
    tessellator.setProperty(which, value),
  ),
  gluGetTessProperty: onTessellator((tessellator, gi, which: number, to: Output) =>
    writeNumbers(gi, to, [tessellator.property(which)], 'd'),
  ),
  gluTessNormal: onTessellator((tessellator, _, ...normal: [number, number, number]) => {
    tessellator.normal = normal;
  }),
  gluTessBeginPolygon: onTessellator((tessellator, _, data: Value) => tessellator.beginPolygon(data), {
    data: anyData,
  }),
  gluTessBeginContour: onTessellator((tessellator) => tessellator.beginContour()),
  gluTessVertex: onTessellator(
    (tessellator, _, position: Vector, data: Value) => tessellator.addVertex(take(position, 3), data),
    { location, data: anyData },
  ),
  gluTessEndContour: onTessellator((tessellator) => tessellator.endContour()),
  gluTessEndPolygon: onTessellator((tessellator, gi) => endPolygon(gi, tessellator)),

  // The calls of GLU 1.1.
  gluBeginPolygon: onTessellator((tessellator) => {
    tessellator.beginPolygon(null);
    tessellator.beginContour();
  }),
  gluNextContour: onTessellator((tessellator) => {
    tessellator.endContour();
    tessellator.beginContour();
  }),
  gluEndPolygon: onTessellator((tessellator, gi) => {
    tessellator.endContour();
    return endPolygon(gi, tessellator);
  }),
} satisfies Bindings;
