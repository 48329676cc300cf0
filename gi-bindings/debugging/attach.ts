import { Debugger, type DebuggerOptions } from '../../interpreter/debugging/debugger.ts';
import type { Part } from '../../interpreter/debugging/inspector.ts';
import type { DebugScope } from '../../interpreter/debugging/types.ts';
import type { Interpreter } from '../../interpreter/interpreter.ts';
import type { ScriptObject } from '../../interpreter/values/value.ts';
import { Gi } from '../scene/gi.ts';
import { Graphics } from '../scene/graphics.ts';
import { setOwnMember } from '../scene/objects/own-members.ts';
import { SceneObject } from '../scene/objects/scene-object.ts';
import type { Script } from '../script/script.ts';
import { openGlState } from './opengl-state.ts';

function fieldsOf(object: SceneObject): Part[] {
  const fields = new Map<string, Part>();
  for (let owner: SceneObject | undefined = object; owner; owner = owner.classObject) {
    for (const [key, { name, value, callee }] of owner.ownMembers ?? []) {
      if (callee || fields.has(key)) continue;
      fields.set(key, {
        name,
        read: () => (object.ownMembers?.get(key) ?? { value }).value,
        write: (assigned) => setOwnMember(object, key, { name, value: assigned, callee: undefined }),
      });
    }
  }
  return [...fields.values()];
}

function childrenOf({ children }: SceneObject): Part[] {
  return (children?.toArray() ?? []).map((child, position) => ({
    name: `child ${position + 1}${child.name === '' ? '' : ` ${child.name}`}`,
    read: () => child,
  }));
}

function partsOf(object: ScriptObject): Part[] {
  if (object instanceof Gi) return childrenOf(object.scene);
  return object instanceof SceneObject ? [...fieldsOf(object), ...childrenOf(object)] : [];
}

/** The main GI's state, and that of each other GI that a variable holds. */
function openGlScopes(main: Gi | undefined, variables: Part[]): DebugScope[] {
  const names = new Map<Gi, string>(main && [[main, 'OpenGL']]);
  for (const { name, read } of variables) {
    const value = read();
    if (value instanceof Gi && !names.has(value)) names.set(value, `OpenGL of ${name}`);
  }
  return [...names].map(([{ context }, name]) => ({ name, variables: () => openGlState(context) }));
}

/** Gives a script a debugger, before it runs or while it does. A script has one at a time. */
export function attachDebugger(script: Interpreter | Script, options?: DebuggerOptions): Debugger {
  return new Debugger(script, options, {
    framesDrawn: () => ('frame' in script ? script.frame : 0),
    partsOf,
    scopesFor: (variables) => ('frame' in script ? openGlScopes(script.runtime.service(Graphics).main, variables) : []),
  });
}
