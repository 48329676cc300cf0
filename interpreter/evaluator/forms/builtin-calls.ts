// Uses of built-ins: functions, values, and the members of types and objects.
import type { Call, Expression, MemberAccess, Name } from '../../../lang/syntax.ts';
import { mathFunctions } from '../../library/math-functions.ts';
import type { NamedMember, ObjectType } from '../../tables/member.ts';
import type { ScriptObject } from '../../values/value.ts';
import { BoundBuiltin, bindMember, bindStatic, requireObject, type Use } from '../bound-builtin.ts';
import type { Builder } from '../builder.ts';
import type { Cell } from '../cell.ts';
import type { Machine } from '../machine.ts';
import type { Module } from '../module.ts';
import type { Form, Node } from '../node.ts';
import { callNode, callOperands } from './arguments.ts';
import { protectOperands, readVariable, variableLeaf, whenAssigned } from './variables.ts';

/** The functions that fill inner loops, with their numbers of arguments. A call through the table boxes each number. */
export const MATH_SHORT_CUTS = {
  sin: 1,
  cos: 1,
  Sqrt: 1,
  Abs: 1,
  Floor: 1,
  Min: 2,
  Max: 2,
  Radians: 1,
  Degrees: 1,
} as const;

/** A built-in whose `self` is the runtime. It is bound when first reached, since a wrong use raises only then. */
export class GlobalUse implements Form {
  readonly args: Use['args'];
  private readonly bind: () => BoundBuiltin;
  private bound: BoundBuiltin | null = null;

  constructor(args: Use['args'], bind: () => BoundBuiltin) {
    this.args = args;
    this.bind = bind;
  }

  run(node: Node, machine: Machine): Node | null {
    this.bound ??= this.bind();
    return this.bound.run(node, machine, machine.runtime);
  }
}

/** `object.Name`, where the object is the first child. The member is bound once for each type that the node meets. */
export class MemberUse implements Form {
  private readonly module: Module;
  private readonly use: Use;
  /** The type that the receiver's name means while the variable has no value. */
  private readonly namedType: ObjectType | undefined;
  private lastType: ObjectType | null = null;
  private lastBound: BoundBuiltin | null = null;
  /** Most nodes meet one type, and need no map. */
  private earlier: Map<ObjectType | null, BoundBuiltin> | null = null;

  constructor(module: Module, use: Use, namedType: ObjectType | undefined) {
    this.module = module;
    this.use = use;
    this.namedType = namedType;
  }

  get args(): Use['args'] {
    return this.use.args;
  }

  run(node: Node, machine: Machine): Node | null {
    const { lastBound } = this;
    const object = node.left.other as ScriptObject | null | undefined;
    const isSame = lastBound !== null && Number.isNaN(node.left.number) && object?.type === this.lastType;
    return isSame ? lastBound.run(node, machine, object) : this.runForNewType(node, machine);
  }

  private runForNewType(node: Node, machine: Machine): Node | null {
    const { module, namedType, use } = this;
    const object = namedType && node.left.read() === undefined ? null : requireObject(node.children[0], node.text);
    const type = object?.type ?? null;
    if (this.lastBound === null || type !== this.lastType) {
      if (this.lastBound !== null) this.earlier = (this.earlier ?? new Map()).set(this.lastType, this.lastBound);
      this.lastBound =
        this.earlier?.get(type) ??
        (type ? bindMember(module, type, node.text, use) : bindStatic(module, namedType as ObjectType, node.text, use));
      this.lastType = type;
    }
    return this.lastBound.run(node, machine, object);
  }
}

/** A name means a built-in value for as long as no variable of that name has a value. */
export function readName(builder: Builder, name: Name, target: Cell | undefined): Node {
  const { module, resolved, scope } = builder;
  const { variable, builtin } = resolved.name(scope, name.text);
  if (builtin === undefined) return readVariable(builder, name, target);
  if (builtin.member.constant !== undefined && !variable)
    return builder.constant(name, builtin.member.constant, target);
  const value = target ?? builder.cell();
  const form = new GlobalUse([], () => new BoundBuiltin(module, builtin, { kind: 'read', args: [] }, true));
  const readBuiltin = builder.node({ kind: 'builtin', form, span: name, value, mayRunCode: true });
  return whenAssigned(builder, name, [readVariable(builder, name, value), readBuiltin], value);
}

export function builtinCall(builder: Builder, call: Call, builtin: NamedMember, target: Cell | undefined): Node {
  const { module } = builder;
  const { children, args } = callOperands(builder, call);
  const form = new GlobalUse(args, () => new BoundBuiltin(module, builtin, { kind: 'call', args }, true));
  const shortCut = mathShortCut(builtin, args);
  return callNode(builder, children, target, (value) =>
    builder.node({
      kind: shortCut ?? 'builtin',
      form,
      span: call.name,
      children,
      value,
      mayRunCode: shortCut ? undefined : true,
    }),
  );
}

/** There is none for a function that an embedder has replaced. */
function mathShortCut({ name, member }: NamedMember, args: Use['args']): keyof typeof MATH_SHORT_CUTS | undefined {
  if (!Object.hasOwn(MATH_SHORT_CUTS, name) || member !== mathFunctions.functions?.[name]) return undefined;
  const kind = name as keyof typeof MATH_SHORT_CUTS;
  return args.length === MATH_SHORT_CUTS[kind] && !args.includes(null) ? kind : undefined;
}

/** Reads or calls a member or, given a value, assigns it. */
export function memberUse(
  builder: Builder,
  access: MemberAccess,
  target: Cell | undefined,
  assigned?: Expression,
): Node {
  const { module, resolved, scope } = builder;
  const { object, name } = access;
  const { variable, type } = object.kind === 'variable' ? resolved.name(scope, object.text) : {};
  const staticType = variable ? undefined : type;
  const kind = assigned ? 'assign' : access.args ? 'call' : 'read';
  const constant = staticType?.statics.find(name.text)?.member.constant;
  if (constant !== undefined && kind === 'read') return builder.constant(access, constant, target);

  const receiver = staticType
    ? []
    : [type && object.kind === 'variable' ? variableLeaf(builder, object) : builder.expression(object)];
  // A type's name may have no value, so it cannot be copied.
  const uncopied = type ? receiver : [];
  let { children, args } = callOperands(builder, access, receiver, uncopied);
  if (assigned) {
    children = protectOperands(builder, [...receiver, builder.expression(assigned)], uncopied);
    args = children.slice(-1);
  }
  const use: Use = { kind, args };
  const form = staticType
    ? new GlobalUse(args, () => bindStatic(module, staticType, name.text, use))
    : new MemberUse(module, use, type);
  return callNode(builder, children, target, (value) =>
    builder.node({ kind: staticType ? 'builtin' : 'member', form, span: name, children, value, mayRunCode: true }),
  );
}
