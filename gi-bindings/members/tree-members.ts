// The members that a GI and a GIObject share, as both hold objects.
import { ScriptError } from '../../interpreter/errors.ts';
import { List } from '../../interpreter/library/list.ts';
import { type Members, method, property } from '../../interpreter/tables/member.ts';
import { any, flag, handler, int, optional, type Param, param, real, text } from '../../interpreter/tables/params.ts';
import type { Lock } from '../../interpreter/threads/lock.ts';
import { nameRange } from '../scene/objects/name-index.ts';
import { SceneObject } from '../scene/objects/scene-object.ts';
import { countObjects, findNamed, findObjects } from '../scene/objects/search.ts';
import { addObject, deleteObject, traverse } from '../scene/objects/structure.ts';

export const BOX_FIELDS = ['X', 'Y', 'Z', 'SizeX', 'SizeY', 'SizeZ'];

/** One end of a range of names. `Nothing` counts as omitted, so a script's function can pass its own blank on. */
export function rangeEnd(name: string): Param<string | undefined> {
  const declared = optional(text(name));
  return { ...declared, convert: (value) => (value === null ? undefined : declared.convert(value)) };
}

const searchParams = [flag('recursive', false), rangeEnd('from'), rangeEnd('to')] as const;

const classParam = param<SceneObject | string>(
  'class',
  'a GIObject or the name of one',
  (value) => {
    if (value instanceof SceneObject || typeof value === 'string') return value;
    return value === null || value === 0 ? '' : undefined;
  },
  '',
);

function findClass(parent: SceneObject, given: SceneObject | string): SceneObject | undefined {
  if (typeof given !== 'string') {
    if (given.gi !== parent.gi) throw new ScriptError('argument', 'The class object belongs to another GI.');
    return given;
  }
  if (given === '') return undefined;
  const found = findNamed(parent.gi.scene, given);
  if (found === undefined) throw new ScriptError('argument', `There is no object named "${given}" to be the class.`);
  return found;
}

/** `holder` gives the object whose children `self` stands for. */
export function treeMembers<Self>(holder: (self: Self) => SceneObject): Members<Self> {
  const guard = (self: Self): Lock => holder(self).gi.lock;
  const objects = {
    returns: 'List',
    params: searchParams,
    run: (self: Self, recursive: boolean, from?: string, to?: string): List =>
      new List(holder(self).gi.runtime.budget, findObjects(holder(self), recursive, nameRange(from, to))),
  };
  return {
    Tag: property({
      doc: 'Any value.',
      origin: 'documented',
      accepts: any('value'),
      get: (self) => holder(self).tag,
      set: (self, value) => {
        holder(self).tag = value;
      },
    }),
    AddObject: method({
      doc: 'Adds an object after the other children. Its position and size are stored, and do not transform it.',
      origin: 'documented',
      returns: 'GIObject',
      guard,
      params: [
        text('name', ''),
        classParam,
        int('state', 0),
        any('tag', null),
        real('x', 0),
        real('y', 0),
        real('z', 0),
        real('sizeX', 0),
        real('sizeY', 0),
        real('sizeZ', 0),
      ],
      run: (self, name, givenClass, state, tag, ...box) => {
        const classObject = findClass(holder(self), givenClass);
        const object = addObject(holder(self), name);
        object.classObject = classObject;
        object.state = state;
        object.tag = tag;
        if (box.some((value) => value !== 0)) object.box = box;
        return object;
      },
    }),
    Objects: method({
      doc: 'The objects with names in a range, with one name, or all of them, in drawing order.',
      origin: 'documented',
      ...objects,
    }),
    FindObjectsByIDRange: method({ doc: 'The same as Objects.', origin: 'documented', ...objects }),
    ObjectCount: method({
      doc: 'How many objects Objects would give.',
      origin: 'documented',
      params: searchParams,
      run: (self, recursive, from, to) => countObjects(holder(self), recursive, nameRange(from, to)),
    }),
    DeleteObjectRange: method({
      doc: 'Deletes the objects that Objects would give, and all under them.',
      origin: 'documented',
      guard,
      params: searchParams,
      run: (self, recursive, from, to) =>
        findObjects(holder(self), recursive, nameRange(from, to)).forEach(deleteObject),
    }),
    DeleteChildren: method({
      doc: 'Deletes all objects under this one.',
      origin: 'documented',
      guard,
      params: [],
      run: (self) => findObjects(holder(self), false, undefined).forEach(deleteObject),
    }),
    Traverse: method({
      doc: 'Calls function(object, extra) for each object from here down, parents first. The result 0 skips its children.',
      origin: 'ours',
      params: [handler('function'), any('extra', null)],
      run: (self, visitor, extra) => traverse(holder(self), visitor, extra),
    }),
  };
}
