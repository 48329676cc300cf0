import { ScriptError } from '../../interpreter/errors.ts';
import {
  type Member,
  type Members,
  method,
  type ObjectType,
  objectType,
  property,
} from '../../interpreter/tables/member.ts';
import { any, flag, handler, int, mode, optional, param, real, rest, text } from '../../interpreter/tables/params.ts';
import type { Value } from '../../interpreter/values/value.ts';
import { foldCase } from '../../lang/source.ts';
import { Gi } from '../scene/gi.ts';
import { Model } from '../scene/models/model.ts';
import { callOwnMethod, findOwnMember, requireOwnMember, setOwnMember } from '../scene/objects/own-members.ts';
import { objectLock, SceneObject } from '../scene/objects/scene-object.ts';
import { checkParent, cloneTree, deleteObject, moveUnder, rootOf } from '../scene/objects/structure.ts';
import { setParent } from '../scene/objects/world-transform.ts';
import { INPUT_ARGUMENTS, linkParams } from './event-params.ts';
import { transformMembers } from './transform-members.ts';
import { BOX_FIELDS, treeMembers } from './tree-members.ts';

const HANDLER = ['GI', 'GIObject', null];
const events = { OnDraw: HANDLER, OnNewInput: [...HANDLER, ...INPUT_ARGUMENTS], OnChange: HANDLER, OnMove: HANDLER };

function isNone(value: Value): boolean {
  return value === null || value === 0 || value === '';
}

const modelParam = param<Model | null>(
  'model',
  'a GIModel, or 0 for none',
  (value) => (value instanceof Model ? value : isNone(value) ? null : undefined),
  null,
);

const parentParam = param<SceneObject | null>(
  'parent',
  'a GIObject, its GI, or Nothing',
  (value) => {
    if (value instanceof Gi) return value.scene;
    return value instanceof SceneObject ? value : isNone(value) ? null : undefined;
  },
  null,
);

const boxMembers: Members<SceneObject> = Object.fromEntries(
  BOX_FIELDS.map((name, index) => [
    name,
    property({
      doc: `The ${name} that AddObject was given. It is only stored.`,
      origin: 'ours',
      accepts: real('value'),
      get: (object: SceneObject) => object.box?.[index] ?? 0,
      set: (object, value) => {
        object.box ??= BOX_FIELDS.map(() => 0);
        object.box[index] = value;
      },
    }),
  ]),
);

const members: Members<SceneObject> = {
  ...treeMembers((object: SceneObject) => object),
  ...transformMembers,
  ...boxMembers,
  Name: property({ doc: 'The name that AddObject was given.', origin: 'documented', get: (object) => object.name }),
  GI: property({
    doc: 'The GI that made the object.',
    origin: 'documented',
    returns: 'GI',
    get: (object) => object.gi,
  }),
  ParentObject: property({
    doc: 'The parent, or Nothing for an object directly under the GI.',
    origin: 'documented',
    returns: 'GIObject',
    get: (object) => object.parentObject,
  }),
  State: property({
    doc: 'Bit 0 hides the object and its children. The other bits are free to use.',
    origin: 'documented',
    guard: objectLock,
    accepts: int('state'),
    get: (object) => object.state,
    set: (object, state) => object.setState(state),
  }),
  Model: method({
    doc: 'Sets or removes the model of this name, and gives the previous one. Without parentheses it only reads.',
    origin: 'documented',
    returns: 'GIModel',
    guard: objectLock,
    params: [modelParam, text('name', ''), mode('state', { 0: 'drawn with the object', 1: 'drawn only by name' }, 0)],
    get: (object) => object.model(''),
    run: (object, model, name, state) => {
      const previous = object.model(name) ?? null;
      const handling = object.setModel(name, model ?? undefined, state === 0) ? object.changed() : undefined;
      if (handling === undefined) return previous;
      return (function* () {
        yield* handling;
        return previous;
      })();
    },
  }),
  GetModel: method({
    doc: 'The model of this name, or Nothing.',
    origin: 'ours',
    returns: 'GIModel',
    params: [text('name', '')],
    run: (object, name) => object.model(name),
  }),
  LinkEvent: method({
    doc: 'Sets the handler of OnDraw, OnNewInput, OnChange or OnMove. Without a function it removes the handler.',
    origin: 'documented',
    guard: objectLock,
    params: linkParams(events),
    run: (object, event, callee, _depth, extra) => object.link(event, callee && { callee, extra }),
  }),
  DrawObject: method({
    doc: 'Draws the object and its children now, or only the model of this name, in place of its automatic drawing.',
    origin: 'documented',
    guard: objectLock,
    params: [optional(text('model'))],
    run: (object, model) => object.gi.painter.drawObject(object, model || undefined),
  }),
  Delete: method({
    doc: 'Takes the object and all under it out of the GI.',
    origin: 'documented',
    guard: objectLock,
    params: [],
    run: deleteObject,
  }),
  Deleted: property({ doc: '1 once the object is deleted.', origin: 'ours', get: (object) => object.deleted }),
  Root: property({
    doc: 'The topmost object above this one, or the object itself.',
    origin: 'ours',
    returns: 'GIObject',
    get: rootOf,
  }),
  ClassObject: property({
    doc: 'The object whose fields and methods this one inherits, or Nothing.',
    origin: 'ours',
    returns: 'GIObject',
    get: (object) => object.classObject,
  }),
  SetParent: method({
    doc: 'Moves the object to the end of a new parent or of the GI; with Nothing, to a separate tree.',
    origin: 'ours',
    guard: objectLock,
    params: [parentParam, flag('keepWorld', true)],
    run: (object, parent, keepWorld) => setParent(object, parent ?? undefined, keepWorld),
  }),
  Clone: method({
    doc: 'Copies the object and all under it, with the same local transform. With no parent the copy is a separate tree.',
    origin: 'ours',
    returns: 'GIObject',
    guard: objectLock,
    params: [parentParam, optional(text('name'))],
    run: (object, parent, name) => {
      const copy = cloneTree(object, name ?? object.name);
      checkParent(copy, parent ?? undefined);
      moveUnder(copy, parent ?? undefined);
      return copy;
    },
  }),
  AddMethod: method({
    doc: 'Makes object.name(arguments) call function(object, arguments).',
    origin: 'ours',
    params: [text('name'), handler('function')],
    run: (object, name, callee) => {
      if (object.type.members.find(name))
        throw new ScriptError('argument', `${name} is a built-in member of GIObject.`);
      setOwnMember(object, foldCase(name), { name, value: null, callee });
    },
  }),
  HasMember: method({
    doc: '1 when the object or its class has a field or method of this name that the script added.',
    origin: 'ours',
    params: [text('name')],
    run: (object, name) => findOwnMember(object, foldCase(name)) !== undefined,
  }),
};

function ownMember(name: string): Member<SceneObject> {
  const key = foldCase(name);
  return {
    ...method({
      doc: 'A field or method that the script added.',
      origin: 'ours',
      params: [rest(any('arguments', null))],
      run: (object: SceneObject, args) => callOwnMethod(object, requireOwnMember(object, key, name), args),
      get: (object) => {
        const member = requireOwnMember(object, key, name);
        return member.callee ? callOwnMethod(object, member, []) : member.value;
      },
    }),
    accepts: any('value'),
    set: (object, value: Value) => setOwnMember(object, key, { name, value, callee: undefined }),
  };
}

export const giObjectType: ObjectType = objectType<SceneObject>({
  name: 'GIObject',
  doc: 'A node of a render tree. Assigning to a name that it lacks adds a field.',
  origin: 'documented',
  members,
  events,
  fallback: ownMember,
});
