import type { Argument, Call, Expression, MemberAccess } from '../../../lang/syntax.ts';
import { action, type Node } from '../node.ts';
import { ignoringErrors } from '../nodes/exceptions.ts';
import { referToElement } from '../nodes/indexing.ts';
import { MemberUse } from '../nodes/member-use.ts';
import { lend, whenChanged } from '../nodes/variables.ts';
import { Operand } from '../operand.ts';
import { Slot, SlotReference } from '../slot.ts';
import { compileElement, compileHeld, compileInto, emitResult } from './expressions.ts';
import type { Scope } from './scope.ts';

export interface CompiledArguments {
  operands: (Operand | null)[];
  /** To emit after the call: they assign the members that it wrote to. */
  writeBacks: Node[];
}

/** Compiles arguments left to right, each as a value or as a place, as the callee takes it. */
export function compileArguments(scope: Scope, call: Call | MemberAccess): CompiledArguments {
  const writeBacks: Node[] = [];
  const args: readonly Argument[] = call.args ?? [];
  const operands = args.map((argument, position) => {
    if (argument === null) return null;
    const passing = scope.module.resolved.passing(call, position);
    return passing === 'value' ? compileHeld(scope, argument) : compilePlace(scope, argument, passing, writeBacks);
  });
  scope.emitter.use(operands);
  return { operands, writeBacks };
}

/** An operand whose slot is the variable itself, or holds a reference. */
function compilePlace(
  scope: Scope,
  argument: Expression,
  passing: 'output' | 'reference',
  writeBacks: Node[],
): Operand {
  const mark = scope.emitter.inUse;
  if (argument.kind === 'variable' && (scope.isVariable(argument) || !scope.module.builtinValue(argument.text))) {
    const variable = scope.operand(argument);
    if (passing === 'output' || scope.binding(argument).onHeap) return variable;
    return new Operand(new Slot(new SlotReference(variable.slot)));
  }
  if (argument.kind === 'index') {
    const { element } = compileElement(scope, argument);
    return emitResult(scope, mark, undefined, (holder) => referToElement(element, holder));
  }
  if (argument.kind === 'member' && argument.args === undefined && !scope.module.staticType(argument.object)) {
    return lendMember(scope, argument, passing, writeBacks);
  }
  // A copy, so that the write is discarded and cannot reach a constant.
  const scratch = scope.emitter.temporary();
  compileInto(scope, argument, scratch);
  return new Operand(scratch);
}

/** Reading or assigning a member may block, so the callee gets a copy, which is assigned back if it changed. */
function lendMember(scope: Scope, place: MemberAccess, passing: 'output' | 'reference', writeBacks: Node[]): Operand {
  const { emitter, machine } = scope;
  const site = scope.site(place.name);
  const [object, value, holder] = [emitter.temporary(), emitter.temporary(), emitter.temporary()];
  compileInto(scope, place.object, object);
  emitter.keepTemporaries();
  const receiver = new Operand(object);
  const read = new MemberUse(machine, receiver, place.name.text, {
    kind: 'read',
    args: [],
    target: value,
    site,
  }).toNode();
  // An output may be a field that has no value yet.
  emitter.emitCall(passing === 'output' ? ignoringErrors(machine, [action(() => value.set(null)), read]) : read);
  emitter.emit(lend(value, holder));
  const lent = new Operand(holder);
  const assign = new MemberUse(machine, receiver, place.name.text, {
    kind: 'assign',
    args: [lent],
    target: new Slot(),
    site,
  });
  writeBacks.push(whenChanged(machine, value, holder, assign.toNode()));
  return lent;
}
