import type { Expression, MemberAccess } from '../../../lang/syntax.ts';
import type { Node } from '../node.ts';
import type { Use } from '../nodes/builtin-call.ts';
import { MemberUse, staticUse } from '../nodes/member-use.ts';
import { whenUnassigned } from '../nodes/variables.ts';
import type { Operand } from '../operand.ts';
import type { Slot } from '../slot.ts';
import { type CompiledArguments, compileArguments } from './arguments.ts';
import { emitCall } from './calls.ts';
import { compileHeld, compileOperands, constant } from './expressions.ts';
import type { Scope } from './scope.ts';

/** Reads or calls a member or, given a value, assigns it. */
export function compileMember(
  scope: Scope,
  access: MemberAccess,
  wanted: Slot | undefined,
  assigned?: Expression,
): Operand {
  const { emitter, machine } = scope;
  const { object } = access;
  const name = access.name.text;
  const type = scope.module.staticType(object);
  const typeName = type && object.kind === 'variable' ? object : undefined;
  const shadowed = typeName !== undefined && scope.isVariable(typeName);
  const known = type?.statics.find(name)?.member.constant;
  if (known !== undefined && !shadowed && !access.args && !assigned) return constant(known);

  const mark = emitter.inUse;
  const receiver = typeName ? scope.operand(typeName) : compileHeld(scope, object);
  const compiled: CompiledArguments = assigned
    ? { operands: compileOperands(scope, [assigned]), writeBacks: [] }
    : compileArguments(scope, access);
  emitter.use([receiver]);
  emitter.keepTemporaries();

  const kind = assigned ? 'assign' : access.args ? 'call' : 'read';
  return emitCall(scope, mark, compiled, wanted, (target): Node => {
    const use: Use = { kind, args: compiled.operands, target, site: scope.site(access.name) };
    if (type && !shadowed) return staticUse(machine, type, name, use);
    const onObject = new MemberUse(machine, receiver, name, use).toNode();
    return type ? whenUnassigned(machine, receiver.slot, [staticUse(machine, type, name, use)], [onObject]) : onObject;
  });
}
