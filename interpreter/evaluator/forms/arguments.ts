// The arguments of a call: each is a value or, where the callee may write to it, a place.
import { foldCase } from '../../../lang/source.ts';
import type { Call, Expression, MemberAccess, Name } from '../../../lang/syntax.ts';
import type { Passing } from '../../resolver/binding.ts';
import type { Value } from '../../values/value.ts';
import type { Builder } from '../builder.ts';
import { type Cell, Reference } from '../cell.ts';
import type { Form, Node } from '../node.ts';
import { referToElement } from './elements.ts';
import { isLoan, lendMember, returningLoans } from './member-loans.ts';
import { cellOf, protectOperands, variableLeaf } from './variables.ts';

class ModuleReference extends Reference {
  private readonly cell: Cell;

  constructor(cell: Cell) {
    super();
    this.cell = cell;
  }

  read(): Value | undefined {
    return this.cell.read();
  }

  write(value: Value): void {
    this.cell.set(value);
  }

  measure(): void {}
}

/** The children of a call's node, and which of them is which argument; `null` is a blank. */
interface Operands {
  children: Node[];
  args: (Node | null)[];
}

/** Builds the arguments from left to right, after the receiver if there is one. See `protectOperands` for `uncopied`. */
export function callOperands(
  builder: Builder,
  call: Call | MemberAccess,
  receiver: readonly Node[] = [],
  uncopied: readonly Node[] = [],
): Operands {
  const places = [...uncopied];
  const given = (call.args ?? []).flatMap((argument, position) => {
    if (argument === null) return [];
    const passing = builder.resolved.passing(call, position);
    if (passing === 'value') return builder.expression(argument);
    const node = place(builder, argument, passing);
    places.push(node);
    return node;
  });
  const children = protectOperands(builder, [...receiver, ...given], places);
  let taken = receiver.length;
  return { children, args: (call.args ?? []).map((argument) => argument && children[taken++]) };
}

/** Completes a call's node, which `make` builds for the cell that it is given. */
export function callNode(
  builder: Builder,
  children: readonly Node[],
  target: Cell | undefined,
  make: (value: Cell) => Node,
): Node {
  const value = target ?? builder.cell();
  return children.some(isLoan) ? returningLoans(builder, make(builder.cell()), value) : make(value);
}

/** A node whose cell is the variable itself, or holds a reference. */
function place(builder: Builder, argument: Expression, passing: Passing): Node {
  const { resolved, scope } = builder;
  if (argument.kind === 'index') return referToElement(builder, argument);
  if (argument.kind === 'variable') {
    const { variable, builtin } = resolved.name(scope, argument.text);
    if (variable || !builtin)
      return passing === 'output' ? variableLeaf(builder, argument) : referToVariable(builder, argument);
  }
  if (argument.kind === 'member' && argument.args === undefined) {
    const { object } = argument;
    const { variable, type } = object.kind === 'variable' ? resolved.name(scope, object.text) : {};
    if (variable || !type) return lendMember(builder, argument, passing);
  }
  // A copy, so that the write is discarded and cannot reach a constant.
  return builder.expression(argument, builder.cell());
}

function referToVariable(builder: Builder, name: Name): Node {
  const position = builder.localPositions.get(foldCase(name.text));
  if (position === undefined) return builder.constant(name, new ModuleReference(cellOf(builder, name)));
  const form: Form = {
    run(node, { frame }) {
      node.value.set(frame.referTo(position));
      return node.next;
    },
  };
  return builder.node({ form, span: name, value: builder.cell() });
}
