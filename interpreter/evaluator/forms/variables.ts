// Reading and assigning names.
import { foldCase } from '../../../lang/source.ts';
import type { Expression, Name } from '../../../lang/syntax.ts';
import { ScriptError } from '../../errors.ts';
import type { Scope } from '../../resolver/binding.ts';
import type { ResolvedModule } from '../../resolver/resolve.ts';
import { didYouMean } from '../../tables/near-name.ts';
import { namesIn, notAVariable } from '../../tables/wording.ts';
import type { Builder } from '../builder.ts';
import type { Cell } from '../cell.ts';
import { type Form, keepsNothing, type Node } from '../node.ts';

const COPY: Form = { run: (node) => node.give(node.children[0].read()) };

/** Assigns a `ByRef` parameter. */
const STORE: Form = {
  run(node) {
    node.value.write(node.children[0].read());
    return node.next;
  },
};

/** Runs its second child when the variable that is its first has a value, and else its third. */
const WHEN_ASSIGNED: Form = {
  run: (node) => (node.left.read() === undefined ? node.otherwise : node.next),
  link(node, next, linker) {
    node.next = linker.link(node.children[1], next);
    node.otherwise = linker.link(node.children[2], next);
    return node;
  },
  keeps: keepsNothing,
};

/** A leaf whose value is a variable's cell. */
class VariableForm implements Form {
  private readonly resolved: ResolvedModule;
  private readonly scope: Scope;

  constructor(resolved: ResolvedModule, scope: Scope) {
    this.resolved = resolved;
    this.scope = scope;
  }

  unassigned({ text, place }: Node): ScriptError {
    return new ScriptError('name', `The variable ${text} has no value.${this.advice(text)}`, { place });
  }

  /** Whether a call could assign it. */
  isExposed({ text }: Node): boolean {
    const variable = this.resolved.variable(this.scope, text);
    return variable?.owner === undefined || variable.writtenByCalls || this.scope.dynamicForms.size > 0;
  }

  private advice(name: string): string {
    const { resolved, scope } = this;
    const { builtins } = resolved;
    const variable = resolved.variable(scope, name);
    if (variable?.owner && resolved.variables.has(foldCase(name))) {
      return ` It is local here, because this function assigns it. To use the module's, write "Var ${name};" in the module.`;
    }
    if (variable) return '';
    const known = [...resolved.visibleVariables(scope), ...builtins.types].map((each) => each.name);
    return (
      notAVariable(builtins, name, resolved.callee(name).kind === 'function') ??
      didYouMean(name, [...known, ...namesIn(builtins.values)])
    );
  }
}

export function cellOf({ localPositions, routine, module }: Builder, { text }: Name): Cell {
  const position = localPositions.get(foldCase(text));
  return position === undefined ? module.variable(text) : routine.locals[position];
}

/** Whether the variable's cell may hold a reference in place of its value. */
export function isByRef({ resolved, scope }: Builder, { text }: Name): boolean {
  return resolved.variable(scope, text)?.parameter?.byRef === true;
}

export function variableLeaf(builder: Builder, name: Name): Node {
  const form = new VariableForm(builder.resolved, builder.scope);
  return builder.node({ kind: 'leaf', form, span: name, value: cellOf(builder, name) });
}

export function copy(builder: Builder, leaf: Node, target = builder.cell()): Node {
  return builder.node({ kind: 'copy', form: COPY, span: leaf.span, children: [leaf], value: target });
}

export function whenAssigned(builder: Builder, name: Name, branches: [ifSo: Node, ifNot: Node], value?: Cell): Node {
  return builder.node({ form: WHEN_ASSIGNED, span: name, children: [variableLeaf(builder, name), ...branches], value });
}

export function readVariable(builder: Builder, name: Name, target: Cell | undefined): Node {
  const leaf = variableLeaf(builder, name);
  if (isByRef(builder, name))
    return builder.node({ form: COPY, span: name, children: [leaf], value: target ?? builder.cell() });
  return target ? copy(builder, leaf, target) : leaf;
}

/** An assignment is its expression's root, with the variable as the target. */
export function assignment(builder: Builder, name: Name, value: Expression): Node {
  const cell = cellOf(builder, name);
  if (!isByRef(builder, name)) return builder.expression(value, cell);
  return builder.node({ form: STORE, span: name, children: [builder.expression(value)], value: cell });
}

/** Gives a parameter its default when the call left it blank. */
export function withDefault(builder: Builder, name: Name, value: Expression): Node {
  return whenAssigned(builder, name, [builder.block([]), assignment(builder, name, value)]);
}

/** A variable is read when its parent runs. So one that a call to its right could change is copied first, unless it is among `uncopied`. */
export function protectOperands(builder: Builder, operands: readonly Node[], uncopied: readonly Node[] = []): Node[] {
  const lastCall = operands.findLastIndex((operand) => operand.mayRunCode);
  return operands.map((operand, position) => {
    const isAtRisk = position < lastCall && operand.form instanceof VariableForm && operand.form.isExposed(operand);
    return isAtRisk && !uncopied.includes(operand) ? copy(builder, operand) : operand;
  });
}
