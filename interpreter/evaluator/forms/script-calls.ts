// Calls of the script's own functions. Each is one step.
import type { Call } from '../../../lang/syntax.ts';
import { ScriptError } from '../../errors.ts';
import { namesIn, noSuchFunction, tooManyArguments } from '../../tables/wording.ts';
import type { Builder } from '../builder.ts';
import { Cell } from '../cell.ts';
import type { Frame } from '../frame.ts';
import type { Linker } from '../linker.ts';
import type { Machine } from '../machine.ts';
import type { Form, Node } from '../node.ts';
import { operandsBefore, type Routine } from '../routine.ts';
import { callNode, callOperands } from './arguments.ts';
import { failure } from './exceptions.ts';
import { copy } from './variables.ts';

/** One argument on its way to its parameter. These form a chain, as a `CellChain` does. */
class Passing {
  readonly argument: Node | null;
  readonly from: Cell;
  readonly to: Cell;
  readonly next: Passing | null;

  constructor(argument: Node | null, callee: Routine, position: number, next: Passing | null) {
    this.argument = argument;
    this.from = argument?.value ?? new Cell(callee.whenBlank(position));
    this.to = callee.locals[position];
    this.next = next;
  }
}

export class ScriptCall implements Form {
  private readonly callee: Routine;
  readonly args: readonly (Node | null)[];
  private readonly passing: Passing | null;

  constructor(callee: Routine, args: readonly (Node | null)[]) {
    this.callee = callee;
    this.args = args;
    this.passing = callee.parameters.reduceRight<Passing | null>(
      (next, _, position) => new Passing(args[position] ?? null, callee, position, next),
      null,
    );
  }

  /** Passes the arguments, and gives the frame of the new call. */
  enter(caller: Frame, machine: Machine): Frame {
    const { callee } = this;
    const frame = caller.prepareCall(callee, machine);
    for (let passing = this.passing; passing !== null; passing = passing.next) {
      const { number } = passing.from;
      passing.to.number = number;
      if (!Number.isNaN(number)) continue;
      const { other } = passing.from;
      // This raises for a variable that has no value.
      if (other === undefined) passing.argument?.read();
      passing.to.other = other;
    }
    frame.start(callee);
    return frame;
  }

  link(node: Node, next: Node, linker: Linker): Node {
    return linker.inPostOrder(node, linker.returnedFrom(node, next));
  }

  keeps(node: Node, child: Node | undefined): readonly Cell[] {
    return child ? operandsBefore(node, child) : [];
  }
}

export function scriptCall(builder: Builder, call: Call, target: Cell | undefined): Node {
  const callee = builder.module.requireFunction(call.name.text);
  const most = callee.parameters.length;
  if (call.args.slice(most).some((argument) => argument !== null)) {
    return failure(
      builder,
      call.name,
      () => new ScriptError('argument', tooManyArguments(callee.name, most, call.args.length)),
    );
  }
  // In F(b,a) inside F(a,b), passing the first argument would overwrite the second.
  const args = callOperands(builder, call).args.map((argument, position) =>
    argument && callee.locals.slice(0, position).includes(argument.value) ? copy(builder, argument) : argument,
  );
  const children = args.filter((argument) => argument !== null);
  const form = new ScriptCall(callee, args);
  return callNode(builder, children, target, (value) =>
    builder.node({ kind: 'call', form, span: call.name, children, value, mayRunCode: true }),
  );
}

export function unknownCall(builder: Builder, { name }: Call): Node {
  const { resolved } = builder;
  const known = (): string[] => [...resolved.functionNames(), ...namesIn(resolved.builtins.functions)];
  return failure(builder, name, () => new ScriptError('name', noSuchFunction(name.text, known())));
}
