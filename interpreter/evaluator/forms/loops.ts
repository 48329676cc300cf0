// `While` and `For`. Each turn is one step, apart from the first turn of a `For`.
import type { Expression, For, Statement, While } from '../../../lang/syntax.ts';
import { ScriptError } from '../../errors.ts';
import { toNumber } from '../../values/convert.ts';
import type { Builder } from '../builder.ts';
import type { Machine } from '../machine.ts';
import { type Form, keepsNothing, type Node } from '../node.ts';
import { condition } from './conditions.ts';
import { isByRef, variableLeaf } from './variables.ts';

function step(node: Node, machine: Machine): Node | null {
  return --machine.fuel > 0 ? node.next : null;
}

/** The node itself runs between its condition and its body, and counts the turn. */
const WHILE: Form = {
  run: step,
  link(node, next, linker) {
    const [tested, body] = node.children;
    const first = linker.linkTest(tested, node, next);
    node.next = linker.linkLoopBody(body, { break: next, continue: linker.watched(node, first) });
    return first;
  },
  keeps: keepsNothing,
};

/** Its children are the first value, the limit and the step. It leaves plain numbers in all three. */
function start(downward: boolean): Form {
  return {
    run(node) {
      const from = toCount(node.children[0]);
      const to = toCount(node.children[1]);
      const by = toCount(node.children[2]);
      const stride = downward ? -Math.abs(by) : by;
      if (stride === 0) throw new ScriptError('argument', 'The Step of a For loop cannot be 0.');
      if (stride > 0 ? from > to : from < to) return node.otherwise;
      node.children[1].value.number = to;
      node.children[2].value.number = stride;
      node.value.write(from);
      return node.next;
    },
  };
}

const START_UPWARD = start(false);
const START_DOWNWARD = start(true);

/** The node itself runs after the body, and adds the step, its `right`, to the variable, up to the limit, its `left`. */
const FOR: Form = {
  run(node, machine) {
    const [limit, stride] = [node.left.number, node.right.number];
    const counter = toCount(node.children[2]) + stride;
    if (stride > 0 ? counter > limit : counter < limit) return node.otherwise;
    node.value.write(counter);
    return step(node, machine);
  },
  link(node, next, linker) {
    const [starting, body] = node.children;
    node.next = linker.linkLoopBody(body, { break: next, continue: linker.watched(node, node) });
    node.otherwise = next;
    return linker.linkTest(starting, node.next, next);
  },
  keeps: ({ children: [starting] }, child) =>
    child === starting ? [] : starting.children.slice(1).flatMap((bound) => (bound.isLeaf ? [] : bound.value)),
};

function toCount(node: Node): number {
  const count = Number(toNumber(node.read()));
  if (Math.abs(count) > Number.MAX_SAFE_INTEGER) throw new ScriptError('overflow', 'For counts only within 2^53.');
  return count;
}

function loopBody(builder: Builder, body: readonly Statement[]): Node {
  return builder.block(body, { finallysOutsideLoop: builder.surroundings.finallys });
}

export function whileLoop(builder: Builder, syntax: While): Node {
  const children = [condition(builder, syntax.condition), loopBody(builder, syntax.body)];
  return builder.node({ kind: 'turn', form: WHILE, span: syntax.condition, children });
}

export function forLoop(builder: Builder, { variable, from, to, step: by, downward, body }: For): Node {
  // The bounds are worked out once, so each needs a cell that the body cannot change.
  const bound = (syntax: Expression): Node =>
    builder.expression(syntax, syntax.kind === 'number' ? undefined : builder.cell());
  const [first, limit, stride] = [bound(from), bound(to), by ? bound(by) : builder.constant(variable, 1)];
  const counter = variableLeaf(builder, variable);
  const starting = builder.node({
    kind: downward || by || isByRef(builder, variable) ? 'other' : 'startCounting',
    form: downward ? START_DOWNWARD : START_UPWARD,
    span: variable,
    children: [first, limit, stride],
    value: counter.value,
  });
  const children = [starting, loopBody(builder, body), counter];
  const loop = builder.node({ kind: 'count', form: FOR, span: variable, children, value: counter.value });
  loop.left = limit.value;
  loop.right = stride.value;
  return loop;
}
