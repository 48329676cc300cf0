// A member as an output or a `ByRef` argument. Reading or assigning one may block, which a reference cannot do. So
// the callee is lent a copy, and a changed copy is assigned back when the call ends, in whatever way it ends.
import type { MemberAccess } from '../../../lang/syntax.ts';
import type { ScriptError } from '../../errors.ts';
import type { Passing } from '../../resolver/binding.ts';
import { toValue } from '../../tables/member.ts';
import { isTask, type Task } from '../../threads/task.ts';
import { toScriptError } from '../../to-script-error.ts';
import type { ScriptObject, Value } from '../../values/value.ts';
import { bindMember, requireObject } from '../bound-builtin.ts';
import type { Builder } from '../builder.ts';
import { type Cell, type Content, Reference } from '../cell.ts';
import type { Machine } from '../machine.ts';
import type { Module } from '../module.ts';
import type { Form, Node } from '../node.ts';

class Loan extends Reference {
  readonly object: ScriptObject;
  readonly lent: Value;
  value: Value;

  constructor(object: ScriptObject, lent: Value) {
    super();
    this.object = object;
    this.lent = lent;
    this.value = lent;
  }

  read(): Value {
    return this.value;
  }

  write(value: Value): void {
    this.value = value;
  }

  measure(visit: (content: Content) => void): void {
    for (const held of [this.object, this.lent, this.value]) visit(held);
  }
}

/** Its child is the object, and its value the loan. */
class Lending implements Form {
  private readonly module: Module;
  private readonly passing: Passing;

  constructor(module: Module, passing: Passing) {
    this.module = module;
    this.passing = passing;
  }

  run(node: Node, machine: Machine): null {
    return machine.block({ task: this.lend(node), finish: () => node.next });
  }

  *giveBack(node: Node): Task<void> {
    const loan = node.value.get();
    if (loan instanceof Loan && loan.value !== loan.lent) yield* this.use(loan.object, node, 'assign');
    node.value.set(undefined);
  }

  private *lend(node: Node): Task<void> {
    let object: ScriptObject | undefined;
    let lent: Value = null;
    try {
      object = requireObject(node.children[0], node.text);
      lent = yield* this.use(object, node, 'read');
    } catch (thrown) {
      // An output may be a field that has no value yet.
      if (object === undefined || this.passing !== 'output' || !toScriptError(thrown).catchable) throw thrown;
    }
    node.value.set(new Loan(object, lent));
  }

  private *use(object: ScriptObject, node: Node, kind: 'read' | 'assign'): Task<Value> {
    const { module } = this;
    const bound = bindMember(module, object.type, node.text, { kind, args: kind === 'assign' ? [node] : [] });
    const self = bound.isStatic ? module.machine.runtime : object;
    if (bound.guard) yield* bound.guard(self).whenFree();
    const result = bound.invoke(self);
    return toValue(isTask(result) ? yield* result : result);
  }
}

/** Its child is the call. */
const RETURNING: Form = {
  run: (node, machine) => machine.block({ task: giveBack(node, node.children[0].read()) }),
  catch: (node, _call, error, machine) => {
    // Resting at this node, so that the error does not come to it again.
    machine.frame.node = node;
    return machine.block({ task: giveBack(node, null, error) });
  },
  keeps: ({ children: [call] }) => [call, ...call.children.filter(isLoan)].map(({ value }) => value),
};

function* giveBack({ children: [call] }: Node, result: Value, error?: ScriptError): Task<Value> {
  for (const argument of call.children) if (argument.form instanceof Lending) yield* argument.form.giveBack(argument);
  if (error) throw error;
  return result;
}

export function isLoan({ form }: Node): boolean {
  return form instanceof Lending;
}

export function lendMember(builder: Builder, { object, name }: MemberAccess, passing: Passing): Node {
  const form = new Lending(builder.module, passing);
  return builder.node({
    form,
    span: name,
    children: [builder.expression(object)],
    value: builder.cell(),
    mayRunCode: true,
  });
}

export function returningLoans(builder: Builder, call: Node, value: Cell): Node {
  return builder.node({ form: RETURNING, span: call.span, children: [call], value });
}
