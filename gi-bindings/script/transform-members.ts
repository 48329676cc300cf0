import { ScriptError } from '../../interpreter/errors.ts';
import { List } from '../../interpreter/library/list.ts';
import { type Member, type Members, method, property } from '../../interpreter/tables/member.ts';
import { optional, type Param, param, real } from '../../interpreter/tables/params.ts';
import { objectLock, type SceneObject } from '../scene/objects/scene-object.ts';
import { Transform } from '../scene/objects/transform.ts';
import { setLocal, setWorld, transformOf, worldMatrix, worldTransform } from '../scene/objects/world-transform.ts';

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

function valuesProperty(
  doc: string,
  read: (object: SceneObject) => Transform,
  write: typeof setLocal,
): Member<SceneObject> {
  return property({
    doc,
    origin: 'ours',
    returns: 'List',
    guard: objectLock,
    accepts: numbers(9),
    get: (object) => {
      const list = new List(object.gi.runtime.budget);
      for (const [index, value] of read(object).values.entries()) list.add(value, transformParams[index].name);
      return list;
    },
    set: (object, values) => {
      const transform = new Transform();
      transform.set(...values);
      return write(object, transform);
    },
  });
}

function matrixProperty(
  doc: string,
  read: (object: SceneObject) => Float64Array,
  write: typeof setLocal,
): Member<SceneObject> {
  return property({
    doc,
    origin: 'ours',
    returns: 'List',
    guard: objectLock,
    accepts: numbers(16),
    get: (object) =>
      new List(
        object.gi.runtime.budget,
        Array.from(read(object), (value) => value + 0),
      ),
    set: (object, values) => {
      if (values[3] !== 0 || values[7] !== 0 || values[11] !== 0 || values[15] !== 1) {
        throw new ScriptError(
          'argument',
          'Entries 4, 8, 12 and 16 of the matrix must be 0, 0, 0 and 1: it goes column by column.',
        );
      }
      return write(object, transformOf(Float64Array.from(values)));
    },
  });
}

export const transformMembers: Members<SceneObject> = {
  MoveRotateAndScale: method({
    doc: 'Sets the position, the angles in degrees and the scale under the parent. Omitted values are kept.',
    origin: 'documented',
    guard: objectLock,
    params: transformParams,
    run: (object, x, y, z, angleX, angleY, angleZ, scaleX, scaleY, scaleZ) =>
      object.transform.set(x, y, z, angleX, angleY, angleZ, scaleX, scaleY, scaleZ) ? object.moved() : undefined,
  }),
  MoveRotateAndScaleInWorld: method({
    doc: 'Like MoveRotateAndScale, with values measured in the world and not under the parent.',
    origin: 'ours',
    guard: objectLock,
    params: transformParams,
    run: (object, ...values) => {
      const world = worldTransform(object);
      return world.set(...values) ? setWorld(object, world) : undefined;
    },
  }),
  LocalTransform: valuesProperty(
    'The nine values of MoveRotateAndScale, as a new List with the names of its parameters.',
    (object) => object.transform,
    setLocal,
  ),
  WorldTransform: valuesProperty('Like LocalTransform, measured in the world.', worldTransform, setWorld),
  LocalMatrix: matrixProperty(
    'The transform under the parent as a new List of 16 numbers, column by column.',
    (object) => object.transform.matrix,
    setLocal,
  ),
  WorldMatrix: matrixProperty('Like LocalMatrix, measured in the world.', (object) => worldMatrix(object), setWorld),
};
