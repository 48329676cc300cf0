// `Try` and `Raise`. Any error is thrown; the call stack catches it, and offers it to the nodes around.
import type { Span } from '../../../lang/source.ts';
import type { Raise, Try } from '../../../lang/syntax.ts';
import { ScriptError } from '../../errors.ts';
import { toText } from '../../values/convert.ts';
import type { Builder } from '../builder.ts';
import { type Content, Hidden } from '../cell.ts';
import type { Form, Node } from '../node.ts';

/** An error or a jump that an `Except` or `Finally` block has held up. */
export class HeldUp extends Hidden {
  /** Throws the error again, or gives the next node on the jump's way. */
  readonly carryOn: () => Node;
  private readonly result: Content;

  constructor(carryOn: () => Node, result?: Content) {
    super();
    this.carryOn = carryOn;
    this.result = result;
  }

  static error(error: ScriptError): HeldUp {
    return new HeldUp(() => {
      throw error;
    });
  }

  measure(visit: (content: Content) => void): void {
    visit(this.result);
  }
}

/** The node's value is what its last child holds up. */
const keepsHeldUp: Form['keeps'] = (node, child) =>
  child === undefined || child === node.children.at(-1) ? [node.value] : [];

/** Its children are the body and the handler. */
const EXCEPT: Form = {
  link(node, next, linker) {
    node.otherwise = linker.link(node.children[1], next);
    return linker.link(node.children[0], next);
  },
  catch(node, child, error, { runtime }) {
    if (child !== node.children[0]) return undefined;
    runtime.currentThread.lastError = error;
    return holdUp(node, HeldUp.error(error));
  },
  keeps: keepsHeldUp,
};

/** Its children are the body, a node that notes its ordinary end, and the block that always runs. */
export const FINALLY: Form = {
  run(node) {
    const held = node.value.get();
    return held instanceof HeldUp ? held.carryOn() : node.next;
  },
  link(node, next, linker) {
    node.next = next;
    node.otherwise = linker.link(node.children[2], node);
    return linker.linkAll(node.children.slice(0, 2), node.otherwise);
  },
  catch: (node, child, error) => (child === node.children[0] ? holdUp(node, HeldUp.error(error)) : undefined),
  keeps: keepsHeldUp,
};

const RAISE: Form = {
  run(node) {
    throw new ScriptError('raised', toText(node.children[0].read()));
  },
};

/** Goes to the `Except` or `Finally` block of a node. */
export function holdUp(node: Node, held: HeldUp): Node {
  node.value.set(held);
  return node.otherwise;
}

/** Whether an `Except` block of the same function would catch an error at this node. */
export function isInsideTry(node: Node): boolean {
  for (let child = node; child.parent !== null; child = child.parent) {
    if (child.parent.form === EXCEPT && child === child.parent.children[0]) return true;
  }
  return false;
}

export function tryStatement(builder: Builder, syntax: Try): Node {
  const finallys = builder.surroundings.finallys + (syntax.finally ? 1 : 0);
  let body = builder.block(syntax.body, { finallys });
  if (syntax.except) {
    const caught = builder.cell();
    const children = [body, builder.block(syntax.except, { finallys, caught })];
    body = builder.node({ form: EXCEPT, span: syntax, children, value: caught });
  }
  if (!syntax.finally) return body;
  const value = builder.cell();
  const children = [body, builder.constant(syntax, null, value), builder.block(syntax.finally)];
  return builder.node({ form: FINALLY, span: syntax, children, value });
}

export function raise(builder: Builder, syntax: Raise): Node {
  const { caught } = builder.surroundings;
  if (caught && !syntax.value)
    return builder.node({ form: { run: () => (caught.get() as HeldUp).carryOn() }, span: syntax });
  const message = syntax.value ? builder.expression(syntax.value) : builder.constant(syntax, 'Raise was reached.');
  return builder.node({ form: RAISE, span: syntax, children: [message] });
}

/** A mistake in the text raises only when it is reached, so that the rest of an old script still runs. */
export function failure(builder: Builder, span: Span, error: () => ScriptError): Node {
  const run = (): never => {
    throw error();
  };
  return builder.node({ form: { run }, span });
}
