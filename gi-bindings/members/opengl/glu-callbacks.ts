// GLU's objects call back into the script: to one of its functions, or straight to an OpenGL function.

import { ScriptError } from '../../../interpreter/errors.ts';
import type { Param } from '../../../interpreter/tables/params.ts';
import { param } from '../../../interpreter/tables/params.ts';
import { call, type Task } from '../../../interpreter/threads/task.ts';
import type { Value } from '../../../interpreter/values/value.ts';
import { foldCase } from '../../../lang/source.ts';
import { GluError } from '../../opengl/glu/error.ts';
import type { Gi } from '../../scene/gi.ts';
import { paramFor } from './arguments.ts';
import { ENTRY_POINTS } from './entry-points.generated.ts';
import { signatureOf } from './signatures.ts';
import { vertexBindings } from './vertex-bindings.ts';

export type Callback = (...args: Value[]) => Task<Value>;

/** Nothing, 0 or a blank takes the callback away. */
export function callbackParam(name: string): Param<string> {
  return param(
    name,
    'the name of a function',
    (value) => (typeof value === 'string' ? value : value ? undefined : ''),
    '',
  );
}

/** Those that programs hand to a tessellator. */
const DIRECT_FAMILIES = ['begin', 'end', 'vertex', 'edgeFlag'] as const;

function directCallback(gi: Gi, name: string): Callback | undefined {
  const entry = ENTRY_POINTS['OpenGL 1.0'].find(([spelled]) => foldCase(spelled) === foldCase(name));
  const family = DIRECT_FAMILIES.find((each) => each === entry?.[1]);
  if (!entry || !family) return undefined;
  const signature = signatureOf(entry[2], entry[3]);
  const params = signature.parameters.map(paramFor);
  const run = vertexBindings[family].bind(signature);

  return function* (...args) {
    const converted = params.map((each, index) => each.convert(args[index] ?? null));
    const wrong = params[converted.indexOf(undefined)];
    if (wrong) throw new ScriptError('argument', `As a callback, ${entry[0]} must be given ${wrong.expects}.`);
    run(gi, ...(converted as never[]));
    return null;
  };
}

export function findCallback(gi: Gi, name: string): Callback | undefined {
  if (name === '') return undefined;
  const own = gi.runtime.findFunction(name);
  if (own) {
    return function* (...args) {
      return yield call(own, args);
    };
  }
  const direct = directCallback(gi, name);
  if (direct) return direct;
  throw new ScriptError(
    'argument',
    `"${name}" is neither a function of the script, nor glBegin, glVertex*v, glEdgeFlag or glEnd.`,
  );
}

/** For a `catch`: tells a GLU error to the callback for errors. With none, or for any other error, it throws. */
export function tellError(error: unknown, callback: Callback | undefined): Task<Value> {
  if (error instanceof GluError && callback) return callback(error.code);
  throw error;
}
