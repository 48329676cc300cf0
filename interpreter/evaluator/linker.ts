import { type Form, Node } from './node.ts';

/** Where `Break` and `Continue` lead. */
interface LoopExits {
  break: Node;
  continue: Node;
}

/** A probe's parent is the node that it stands before or after. */
const BEFORE: Form = {
  run: (probe, { watcher, frame }) => (watcher?.reached(probe.parent as Node, frame) ? null : probe.next),
};

const AFTER_CALL: Form = {
  run(probe, { watcher, frame }) {
    watcher?.resumed?.(frame);
    return probe.next;
  },
};

/** Works out once which node follows which, from the last node of a tree back to the first. */
export class Linker {
  loop: LoopExits | undefined;
  private readonly withProbes: boolean;

  /** Probes are nodes that tell the machine's watcher of each statement. Without a watcher they are not there to cost time. */
  constructor(withProbes: boolean) {
    this.withProbes = withProbes;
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
      const afterFirst = this.linkAll(others, node.parent?.joined === node ? node.next : node);
      if (first === undefined) return afterFirst;
      if (first.isLeaf || first.form.link) return this.link(first, afterFirst);
      first.next = first.otherwise = afterFirst;
    }
  }

  /** What to run in place of `first`, for the watcher to hear that `node` is reached. */
  watched(node: Node, first: Node): Node {
    return this.probe(BEFORE, node, first);
  }

  /** What to run in place of `next`, for the watcher to hear that `call` has returned. */
  returnedFrom(call: Node, next: Node): Node {
    return this.probe(AFTER_CALL, call, next);
  }

  private probe(form: Form, node: Node, next: Node): Node {
    if (!this.withProbes) return next;
    const probe = new Node(node.source, { form, span: node.statement ?? node.span });
    probe.parent = node;
    probe.next = next;
    return probe;
  }
}
