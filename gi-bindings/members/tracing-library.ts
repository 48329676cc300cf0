import { type Library, type Member, type ObjectType, objectType } from '../../interpreter/tables/member.ts';
import type { Gi } from '../scene/gi.ts';
import type { SceneObject } from '../scene/objects/scene-object.ts';
import { giType } from './gi-type.ts';
import { giObjectType } from './object-type.ts';
import { wrapped } from './watched-members.ts';

function traced<Self>({ name, doc, origin, members }: ObjectType, giOf: (self: Self) => Gi): ObjectType {
  const tracing = (member: Member<Self>): Member<Self> =>
    wrapped(member, (run) => (self, ...args) => {
      const { watcher } = giOf(self);
      return watcher ? watcher.tracing(() => run(self, ...args)) : run(self, ...args);
    });
  const entries = members.all().map((named) => [named.name, tracing(named.member as Member<Self>)]);
  return objectType<Self>({ name, doc, origin, members: Object.fromEntries(entries) });
}

/** Overrides every method of GIs and their objects with one that tells the watcher, so only a traced script pays. */
export function tracingLibrary(): Library {
  return { types: [traced(giType, (gi: Gi) => gi), traced(giObjectType, ({ gi }: SceneObject) => gi)] };
}
