import { type Form, Node } from './node.ts';

/** Where `Break` and `Continue` lead. */
export interface LoopExits {
  break: Node;
  continue: Node;
}

/** Works out once which node follows which, from the last node of a tree back to the first. */
export class Linker {
  loop: LoopExits | undefined;
  private readonly probe: Form | undefined;

  /** With a `probe`, a node of that form runs before each statement. That is how a debugger costs nothing until then. */
  constructor(probe?: Form) {
    this.probe = probe;
  }

  /** Has `next` follow a node, and gives the first node to run. */
  link(node: Node, next: Node): Node {
    const first = node.form.link ? node.form.link(node, next, this) : this.inPostOrder(node, next);
    return node.statement ? this.watched(node, first) : first;
  }

  linkTest(node: Node, whenTrue: Node, whenFalse: Node): Node {
    const first = node.form.linkTest?.(node, whenTrue, whenFalse, this) ?? this.inPostOrder(node, whenTrue, whenFalse);
    return node.statement ? this.watched(node, first) : first;
  }

  linkAll(nodes: readonly Node[], next: Node): Node {
    return nodes.reduceRight((following, node) => this.link(node, following), next);
  }

  linkLoopBody(body: Node, exits: LoopExits): Node {
    const outer = this.loop;
    this.loop = exits;
    const first = this.link(body, exits.continue);
    this.loop = outer;
    return first;
  }

  /** A leaf has its value already, and takes no part. */
  inPostOrder(root: Node, next: Node, otherwise = next): Node {
    if (root.isLeaf) return next;
    root.next = next;
    root.otherwise = otherwise;
    // A long sum nests to the left without limit, so that side is followed in a loop.
    for (let node = root; ; node = node.children[0]) {
      const [first, ...others] = node.children;
      const afterFirst = this.linkAll(others, node);
      if (first === undefined) return afterFirst;
      if (first.isLeaf || first.form.link) return this.link(first, afterFirst);
      first.next = first.otherwise = afterFirst;
    }
  }

  /** What to run in place of `first`, for the probe to hear that `watched` is reached. */
  watched(watched: Node, first: Node): Node {
    if (this.probe === undefined) return first;
    const probe = new Node(watched.source, { form: this.probe, span: watched.statement ?? watched.span });
    probe.parent = watched;
    probe.next = first;
    return probe;
  }
}
