import type { Budget } from '../../interpreter/budget.ts';
import { ScriptError } from '../../interpreter/errors.ts';
import { List } from '../../interpreter/library/list.ts';
import { type Member, type Members, numericMethod, property } from '../../interpreter/tables/member.ts';
import { optional, type Param, param, real } from '../../interpreter/tables/params.ts';
import { objectLock, type SceneObject } from '../scene/objects/scene-object.ts';
import { Transform, withoutNoise } from '../scene/objects/transform.ts';
import { setLocal, setWorld, transformOf, worldTransform } from '../scene/objects/world-transform.ts';

export const poseParams = [
  optional(real('x')),
  optional(real('y')),
  optional(real('z')),
  optional(real('angleX')),
  optional(real('angleY')),
  optional(real('angleZ')),
] as const;

const transformParams = [
  ...poseParams,
  optional(real('scaleX')),
  optional(real('scaleY')),
  optional(real('scaleZ')),
] as const;

function numbers(count: number): Param<number[]> {
  return param('values', `a List of ${count} numbers`, (value) =>
    value instanceof List && value.values.length === count && value.values.every(Number.isFinite)
      ? (value.values as number[])
      : undefined,
  );
}

/** How a transform is written as a List. */
interface Notation {
  accepts: Param<number[]>;
  toList(budget: Budget, transform: Transform): List;
  fromList(values: number[]): Transform;
}

const VALUES: Notation = {
  accepts: numbers(9),
  toList: (budget, transform) => {
    const list = new List(budget);
    for (const [index, value] of transform.values.entries()) list.add(value, transformParams[index].name);
    return list;
  },
  fromList: (values) => {
    const transform = new Transform();
    transform.set(...values);
    return transform;
  },
};

const MATRIX: Notation = {
  accepts: numbers(16),
  toList: (budget, transform) => new List(budget, Array.from(transform.matrix, withoutNoise)),
  fromList: (values) => {
    if (values[3] === 0 && values[7] === 0 && values[11] === 0 && values[15] === 1)
      return transformOf(Float64Array.from(values));
    throw new ScriptError(
      'argument',
      'A matrix goes column by column, so entries 4, 8, 12 and 16 must be 0, 0, 0 and 1.',
    );
  },
};

function transformProperty(space: 'local' | 'world', notation: Notation, doc: string): Member<SceneObject> {
  return property({
    doc,
    origin: 'ours',
    returns: 'List',
    guard: objectLock,
    accepts: notation.accepts,
    get: (object) =>
      notation.toList(object.gi.runtime.budget, space === 'local' ? object.transform : worldTransform(object)),
    set: (object, values) => (space === 'local' ? setLocal : setWorld)(object, notation.fromList(values)),
  });
}

export const transformMembers: Members<SceneObject> = {
  MoveRotateAndScale: numericMethod({
    doc: 'Sets the position, the angles in degrees and the scale under the parent. Omitted values are kept.',
    origin: 'documented',
    guard: objectLock,
    params: transformParams,
    run: (object, values) => (object.transform.update(values) ? object.moved() : undefined),
  }),
  MoveRotateAndScaleInWorld: numericMethod({
    doc: 'Like MoveRotateAndScale, with values measured in the world and not under the parent.',
    origin: 'ours',
    guard: objectLock,
    params: transformParams,
    run: (object, values) => {
      const world = worldTransform(object);
      return world.update(values) ? setWorld(object, world) : undefined;
    },
  }),
  LocalTransform: transformProperty(
    'local',
    VALUES,
    'The nine values of MoveRotateAndScale, as a new List with the names of its parameters.',
  ),
  WorldTransform: transformProperty('world', VALUES, 'Like LocalTransform, measured in the world.'),
  LocalMatrix: transformProperty(
    'local',
    MATRIX,
    'The transform under the parent as a new List of 16 numbers, column by column.',
  ),
  WorldMatrix: transformProperty('world', MATRIX, 'Like LocalMatrix, measured in the world.'),
};
