import type { Continuation, Step } from './machine.ts';
import type { ScriptCall } from './nodes/script-call.ts';
import { Slot } from './slot.ts';

/** What the walker does at a node. */
export const KINDS = {
  '+': 0,
  '-': 1,
  '*': 2,
  '/': 3,
  div: 4,
  mod: 5,
  and: 6,
  or: 7,
  xor: 8,
  shl: 9,
  shr: 10,
  copy: 11,
  readElement: 12,
  writeElement: 13,
  truth: 14,
  if: 15,
  while: 16,
  count: 17,
  break: 18,
  exit: 19,
  call: 20,
  loop: 21,
  sin: 22,
  cos: 23,
  Sqrt: 24,
  Abs: 25,
  Floor: 26,
  Min: 27,
  Max: 28,
  other: 29,
} as const;

export type Kinds = typeof KINDS;

const UNUSED = new Slot();
const nothing: Step = () => undefined;
const never = (): boolean => false;

/**
 * A node of the tree. An operator's operands are the nodes before it in its block, so evaluation is in post-order
 * and only blocks nest. All nodes have one class, which lets the engine read their fields without a look-up.
 */
export class Node {
  readonly kind: Kinds[keyof Kinds];
  /** The next node of its block or, at the end of a branch, the one after the `If`. */
  next: Node | null = null;
  readonly left: Slot;
  readonly right: Slot;
  readonly target: Slot;
  body: Node | null = null;
  otherwise: Node | null = null;
  call: ScriptCall | null = null;
  /** For a loop: deals with any end of its block but BREAK. */
  carryOn: Continuation = nothing;
  /** For a condition: it tests `left = right` or else `left < right`, and may turn the answer round. */
  testsEquality = false;
  negated = false;
  /** The node's work for any values. The walker itself has short cuts only for the common ones. */
  readonly general: Step;
  /** The same for a condition's test. */
  decide: () => boolean = never;

  constructor(kind: keyof Kinds, general: Step = nothing, left = UNUSED, right = UNUSED, target = UNUSED) {
    this.kind = KINDS[kind];
    this.left = left;
    this.right = right;
    this.target = target;
    this.general = general;
  }
}

/** A node with no short cut. */
export function action(general: Step): Node {
  return new Node('other', general);
}

/** Joins nodes into a block, and gives its first. */
export function link(nodes: readonly Node[]): Node | null {
  for (let index = 1; index < nodes.length; index++) follow(nodes[index - 1], nodes[index]);
  return nodes[0] ?? null;
}

/** Makes `next` follow a node, and the ends of its branches too, so that a branch takes no JavaScript stack. */
function follow(first: Node, next: Node): void {
  const ends = [first];
  for (const end of ends) {
    end.next = next;
    if (end.kind !== KINDS.if) continue;
    for (const side of ['body', 'otherwise'] as const) {
      let last = end[side];
      while (last?.next) last = last.next;
      if (last === null) end[side] = next;
      else ends.push(last);
    }
  }
}
