import type { ObjectType } from '../../../interpreter/tables/member.ts';
import type { Lock } from '../../../interpreter/threads/lock.ts';
import { call, type Task } from '../../../interpreter/threads/task.ts';
import { ScriptObject, type Value } from '../../../interpreter/values/value.ts';
import { foldCase } from '../../../lang/source.ts';
import { type Link, type Links, type ObjectEvent, visitLinks } from '../events.ts';
import type { Gi } from '../gi.ts';
import type { Model } from '../models/model.ts';
import type { Children } from './children.ts';
import type { ModelSequences } from './model-sequence.ts';
import type { OwnMember } from './own-members.ts';
import { Transform } from './transform.ts';
import { Tree } from './tree.ts';

export const HIDDEN = 1;
const OBJECT_BYTES = 600;
export const ENTRY_BYTES = 100;
const NO_MODELS: readonly Model[] = [];

interface NamedModel {
  model: Model;
  /** Otherwise it is drawn only when `DrawObject` names it. */
  automatic: boolean;
}

/** A GIObject: a node of a render tree. */
export class SceneObject extends ScriptObject {
  readonly gi: Gi;
  readonly name: string;
  /** The name as it is compared. */
  readonly key: string;
  readonly transform = new Transform();
  tree: Tree;
  parent: SceneObject | undefined = undefined;
  /** The place among the parent's children. */
  slot = 0;
  children: Children | undefined = undefined;
  state = 0;
  tag: Value = null;
  classObject: SceneObject | undefined = undefined;
  /** The position and size that `AddObject` was given. They do not transform. */
  box: number[] | undefined = undefined;
  ownMembers: Map<string, OwnMember> | undefined = undefined;
  links: Links<ObjectEvent> | undefined = undefined;
  /** The tree's version when this object last moved, or got a new parent. */
  movedAt = 0;
  /** What `DrawObject` has drawn in this frame: `MODELS_DRAWN` and `CHILDREN_DRAWN`. */
  drawnDirectly = 0;
  /** The last traversal that called this object's `OnDraw`. */
  handledIn = 0;
  /** Whether its `OnDraw` is running. */
  inHandler = false;
  /** What is kept from drawing this object's descendants. */
  sequences: ModelSequences | undefined = undefined;
  private unnamedModel: NamedModel | undefined = undefined;
  private namedModels: Map<string, NamedModel> | undefined = undefined;
  private knownDrawnModels: readonly Model[] | undefined = NO_MODELS;
  private notifying: ObjectEvent[] | undefined = undefined;

  /** Without `tree` it is the root of a new one. */
  constructor(type: ObjectType, gi: Gi, name: string, tree = new Tree()) {
    super(type);
    gi.runtime.budget.allocate(OBJECT_BYTES + 2 * name.length);
    this.gi = gi;
    this.name = name;
    this.key = foldCase(name);
    this.tree = tree;
  }

  get deleted(): boolean {
    return this.tree === this.gi.deleted;
  }

  /** The parent as scripts see it: an object directly under the GI has none. */
  get parentObject(): SceneObject | undefined {
    return this.parent === this.gi.scene ? undefined : this.parent;
  }

  /** The models that are drawn with the object: the unnamed one, then the others in the order added. */
  get drawnModels(): readonly Model[] {
    this.knownDrawnModels ??= [this.unnamedModel, ...(this.namedModels?.values() ?? [])].flatMap((entry) =>
      entry?.automatic ? [entry.model] : [],
    );
    return this.knownDrawnModels;
  }

  /** Call after changing the transform. */
  moved(): Task<void> | undefined {
    this.movedAt = ++this.tree.version;
    return this.links === undefined ? undefined : this.notify('OnMove');
  }

  /** Call after changing a model or the state. */
  changed(): Task<void> | undefined {
    this.tree.version++;
    return this.notify('OnChange');
  }

  setState(state: number): Task<void> | undefined {
    if (state === this.state) return undefined;
    this.state = state;
    return this.changed();
  }

  link(event: ObjectEvent, link: Link | undefined): void {
    this.gi.runtime.budget.allocate(ENTRY_BYTES);
    this.links = { ...this.links, [event]: link };
    this.tree.version++;
    if (this.links.OnNewInput && !this.deleted) this.tree.listeners.add(this);
    else this.tree.listeners.delete(this);
  }

  model(name: string): Model | undefined {
    return this.entry(name)?.model;
  }

  /** Without `model` it removes the one of this name. Gives whether anything changed. */
  setModel(name: string, model: Model | undefined, automatic: boolean): boolean {
    const old = this.entry(name);
    if (old?.model === model && (old === undefined || old.automatic === automatic)) return false;
    const entry = model && { model, automatic };
    if (name === '') this.unnamedModel = entry;
    else if (entry === undefined) this.namedModels?.delete(foldCase(name));
    else {
      this.gi.runtime.budget.allocate(ENTRY_BYTES + 2 * name.length);
      this.namedModels ??= new Map();
      this.namedModels.set(foldCase(name), entry);
    }
    this.knownDrawnModels = undefined;
    return true;
  }

  /** A copy of this object alone, in `tree` but with no parent yet. Models and field values are shared. */
  copy(name: string, tree?: Tree): SceneObject {
    this.gi.runtime.budget.allocate(ENTRY_BYTES * this.entryCount);
    const copy = new SceneObject(this.type, this.gi, name, tree);
    copy.transform.copy(this.transform);
    copy.state = this.state;
    copy.tag = this.tag;
    copy.classObject = this.classObject;
    copy.box = this.box?.slice();
    copy.ownMembers = this.ownMembers && new Map(this.ownMembers);
    copy.links = this.links;
    copy.knownDrawnModels = this.drawnModels;
    copy.unnamedModel = this.unnamedModel;
    copy.namedModels = this.namedModels && new Map(this.namedModels);
    return copy;
  }

  override handedToHost(): void {
    this.gi.handedToHost();
  }

  override measure(visit: (value: Value) => void): number {
    for (const value of [this.gi, this.name, this.tag, this.parent, this.classObject, this.unnamedModel?.model])
      visit(value ?? null);
    for (const child of this.children?.slots ?? []) visit(child ?? null);
    for (const { value } of this.ownMembers?.values() ?? []) visit(value);
    for (const [name, { model }] of this.namedModels ?? []) {
      visit(name);
      visit(model);
    }
    visitLinks(this.links, visit);
    return OBJECT_BYTES + ENTRY_BYTES * this.entryCount + (this.sequences?.bytes ?? 0);
  }

  private get entryCount(): number {
    return (this.ownMembers?.size ?? 0) + (this.namedModels?.size ?? 0);
  }

  private entry(name: string): NamedModel | undefined {
    return name === '' ? this.unnamedModel : this.namedModels?.get(foldCase(name));
  }

  /** A handler may correct the change that it is told of, and is not called again for that. */
  private notify(event: ObjectEvent): Task<void> | undefined {
    const link = this.links?.[event];
    return link === undefined || this.notifying?.includes(event) ? undefined : this.callOnce(event, link);
  }

  private *callOnce(event: ObjectEvent, link: Link): Task<void> {
    this.notifying ??= [];
    this.notifying.push(event);
    try {
      yield call(link.callee, [this.gi, this, link.extra]);
    } finally {
      this.notifying.splice(this.notifying.indexOf(event), 1);
    }
  }
}

export function objectLock(object: SceneObject): Lock {
  return object.gi.lock;
}
