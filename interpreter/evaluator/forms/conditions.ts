// Comparisons, `not`, `If`, and the lazy forms `?`, `_And` and `_Or`. A condition has two nodes to go on with.
import type { Span } from '../../../lang/source.ts';
import type { Call, Comparison, ComparisonOperator, Expression, If } from '../../../lang/syntax.ts';
import { ScriptError } from '../../errors.ts';
import type { NamedMember } from '../../tables/member.ts';
import { argumentCountProblem, notOnConstant } from '../../tables/wording.ts';
import { compare, equals } from '../../values/compare.ts';
import { isTrue, type Value } from '../../values/value.ts';
import type { Builder } from '../builder.ts';
import type { Cell } from '../cell.ts';
import { joinWithOperand } from '../joins.ts';
import { CONSTANT, type Form, type Kinds, keepsNothing, type Node } from '../node.ts';
import { failure } from './exceptions.ts';

function test(holds: (left: Value, right: Value) => boolean): Form {
  return {
    run(node) {
      const truth = holds(node.children[0].read(), node.children[1].read());
      node.value.number = truth ? 1 : 0;
      return truth ? node.next : node.otherwise;
    },
  };
}

const COMPARISONS: Record<ComparisonOperator, Form> = {
  '=': test(equals),
  '<>': test((left, right) => !equals(left, right)),
  '<': test((left, right) => compare(left, right) < 0),
  '<=': test((left, right) => compare(left, right) <= 0),
  '>': test((left, right) => compare(left, right) > 0),
  '>=': test((left, right) => compare(left, right) >= 0),
};

const BY_IDENTITY: Partial<Record<ComparisonOperator, keyof Kinds>> = { '=': 'is', '<>': 'isNot' };

/** For a number this is `<>0`. */
const IS_TRUE = test(isTrue);

const NOT: Form = {
  linkTest: (node, whenTrue, whenFalse, linker) => linker.linkTest(node.children[0], whenFalse, whenTrue),
  keeps: keepsNothing,
};

const AND: Form = {
  linkTest: (node, whenTrue, whenFalse, linker) =>
    node.children.reduceRight((rest, child) => linker.linkTest(child, rest, whenFalse), whenTrue),
  keeps: keepsNothing,
};

const OR: Form = {
  linkTest: (node, whenTrue, whenFalse, linker) =>
    node.children.reduceRight((rest, child) => linker.linkTest(child, whenTrue, rest), whenFalse),
  keeps: keepsNothing,
};

/** Its children are a condition and its branch, any number of times, and last what runs when none holds. */
const CHOICE: Form = {
  link({ children }, next, linker) {
    let first = linker.link(children[children.length - 1], next);
    for (let position = children.length - 3; position >= 0; position -= 2) {
      first = linker.linkTest(children[position], linker.link(children[position + 1], next), first);
    }
    return first;
  },
  keeps: keepsNothing,
};

export function comparison(builder: Builder, syntax: Comparison, target?: Cell): Node {
  const { operator, left, right } = syntax;
  const children = builder.operands([left, right]);
  const value = target ?? builder.cell();
  const kind = (isStringOrNothing(children[1]) && BY_IDENTITY[operator]) || operator;
  return joinWithOperand(builder.node({ kind, form: COMPARISONS[operator], span: syntax, children, value }));
}

function isStringOrNothing({ form, value }: Node): boolean {
  return form === CONSTANT && (typeof value.get() === 'string' || value.get() === null);
}

/** An expression where only its truth matters. */
export function condition(builder: Builder, syntax: Expression): Node {
  if (syntax.kind === 'comparison') return comparison(builder, syntax);
  if (syntax.kind === 'unary' && syntax.operator === 'not') {
    const refusal = notOnConstant(builder.resolved, builder.scope, syntax.operand);
    if (refusal !== undefined) return failure(builder, syntax, () => new ScriptError('type', refusal));
    return builder.node({ form: NOT, span: syntax, children: [condition(builder, syntax.operand)] });
  }
  if (syntax.kind === 'call') {
    const callee = builder.resolved.callee(syntax.name.text);
    if (callee.kind === 'lazy' && callee.builtin.name !== '?') return junction(builder, syntax, callee.builtin);
  }
  const children = [builder.expression(syntax), builder.constant(syntax, 0)];
  return builder.node({ kind: '<>', form: IS_TRUE, span: syntax, children, value: builder.cell() });
}

/** A condition's truth as 1 or 0. */
export function truthOf(builder: Builder, tested: Node, target = builder.cell()): Node {
  const { span } = tested;
  return choice(builder, span, [tested, builder.constant(span, 1, target), builder.constant(span, 0, target)], target);
}

export function ifStatement(builder: Builder, syntax: If): Node {
  const branches = syntax.branches.flatMap((branch, position) => {
    const tested = condition(builder, branch.condition);
    // A debugger stops at an `ElseIf` as it does at the `If`.
    if (position > 0) tested.statement = branch.condition;
    return [tested, builder.block(branch.body)];
  });
  return choice(builder, syntax, [...branches, builder.block(syntax.otherwise ?? [])]);
}

export function lazyForm(builder: Builder, call: Call, builtin: NamedMember, target = builder.cell()): Node {
  if (builtin.name !== '?') return truthOf(builder, junction(builder, call, builtin), target);
  const [tested, ifTrue, ifFalse] = call.args;
  return (
    miscounted(builder, call, '?()', builtin) ??
    choice(
      builder,
      call,
      [
        condition(builder, tested as Expression),
        builder.optional(ifTrue, call, target),
        builder.optional(ifFalse, call, target),
      ],
      target,
    )
  );
}

function junction(builder: Builder, call: Call, builtin: NamedMember): Node {
  const children = call.args.flatMap((argument) => (argument ? condition(builder, argument) : []));
  const form = builtin.name === '_And' ? AND : OR;
  return miscounted(builder, call, builtin.name, builtin) ?? builder.node({ form, span: call, children });
}

function miscounted(builder: Builder, call: Call, name: string, { member }: NamedMember): Node | undefined {
  const problem = argumentCountProblem(name, member.params ?? [], call.args);
  return problem === undefined ? undefined : failure(builder, call.name, () => new ScriptError('argument', problem));
}

function choice(builder: Builder, span: Span, children: Node[], value?: Cell): Node {
  return builder.node({ form: CHOICE, span, children, value });
}
