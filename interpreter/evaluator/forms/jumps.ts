// `Break`, `Continue` and `Exit`. A jump is only a matter of linking, unless it has to pass a `Finally` block.
import type { Span } from '../../../lang/source.ts';
import type { Exit, LoopJump } from '../../../lang/syntax.ts';
import type { Value } from '../../values/value.ts';
import type { Builder } from '../builder.ts';
import type { Form, Node } from '../node.ts';
import { FINALLY, HeldUp, holdUp } from './exceptions.ts';

/** The walker ends the call, and leaves only the error of a variable with no value to the form. */
const RETURN: Form = { run: (node) => node.give(node.children[0].read()) };

function jump(kind: LoopJump['kind']): Form {
  return { link: (node, next, linker) => linker.linkAll(node.children, linker.loop?.[kind] ?? next) };
}

const JUMPS = { break: jump('break'), continue: jump('continue') };

/** Runs the `count` innermost `Finally` blocks around a node, and then gives the operand's value as it was before. */
function throughFinallys(builder: Builder, span: Span, count: number, operand: Node): Node {
  const pass = (node: Node, from: Node, left: number, value: Value): Node => {
    if (left === 0) return node.give(value);
    let child = from;
    while (child.parent?.form !== FINALLY || child !== child.parent.children[0]) child = child.parent as Node;
    const guard = child.parent;
    return holdUp(guard, new HeldUp(() => pass(node, guard, left - 1, value), value));
  };
  const form: Form = { run: (node) => pass(node, node, count, operand.read()) };
  return builder.node({ form, span, children: [operand], value: builder.cell() });
}

export function loopJump(builder: Builder, syntax: LoopJump): Node {
  const count = builder.surroundings.finallys - builder.surroundings.finallysOutsideLoop;
  const children = count === 0 ? [] : [throughFinallys(builder, syntax, count, builder.constant(syntax, null))];
  return builder.node({ form: JUMPS[syntax.kind], span: syntax, children });
}

export function exit(builder: Builder, syntax: Exit): Node {
  const { finallys } = builder.surroundings;
  const value = builder.optional(syntax.value, syntax);
  const span = syntax.value ?? syntax;
  const children = [finallys === 0 ? value : throughFinallys(builder, span, finallys, value)];
  return builder.node({ kind: 'return', form: RETURN, span, children });
}
