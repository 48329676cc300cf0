// The commonest pairs of an operator and its operand are done in one go. That spares the walker a move, and the
// processor the wait for a number that it has only just stored. The tree stays as it is.
import { KINDS, type Kinds, type Node } from './node.ts';

type Kind = keyof Kinds;

/** By the parent's kind and the child's: the joint kind when the child is the left operand, and when it is the right. */
const JOINS: { [Parent in Kind]?: { [Child in Kind]?: [Kind | null, Kind | null] } } = {
  '+': { '*': ['a*b+c', 'a*b+c'], '+': ['a+b+c', 'a+b+c'], '-': ['a-b+c', 'a-b+c'] },
  '-': { '*': ['a*b-c', 'c-a*b'] },
  '*': { '*': ['a*b*c', 'a*b*c'] },
  mod: { '+': ['(a+b) mod c', null] },
  '=': { mod: ['a mod b=c', 'a mod b=c'], readElement: ['a[b]=c', 'a[b]=c'] },
  '<>': { readElement: ['a[b]<>c', 'a[b]<>c'] },
  '<': { readElement: ['a[b]<c', 'a[b]>c'] },
  '>': { readElement: ['a[b]>c', 'a[b]<c'] },
};

const NAMES = new Map(Object.entries(KINDS).map(([name, kind]) => [kind as number, name as Kind]));

/** Has an operator do the work of the operand that runs just before it, where the walker has a short cut for both. */
export function joinWithOperand(node: Node): Node {
  const side = node.children[1].isLeaf ? 0 : 1;
  const child = node.children[side];
  const kind = JOINS[NAMES.get(node.kind) as Kind]?.[NAMES.get(child.kind) as Kind]?.[side];
  if (!kind) return node;
  node.kind = KINDS[kind];
  node.joined = child;
  node.left = child.left;
  node.right = child.right;
  node.third = node.children[1 - side].value;
  return node;
}
