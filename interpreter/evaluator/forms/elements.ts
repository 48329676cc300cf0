// `object[index]` and `object[index, second]`.
import type { Expression, Index } from '../../../lang/syntax.ts';
import { ScriptError } from '../../errors.ts';
import type { Indexer } from '../../tables/member.ts';
import { describe } from '../../values/convert.ts';
import { ScriptObject, type Value } from '../../values/value.ts';
import type { Builder } from '../builder.ts';
import { type Cell, type Content, Reference } from '../cell.ts';
import type { Form, Node } from '../node.ts';

function indexerOf(object: Value, second: Value | undefined): Indexer<Value> {
  const indexer = object instanceof ScriptObject ? object.type.indexer : undefined;
  if (indexer === undefined) throw new ScriptError('type', `Square brackets cannot be used on ${describe(object)}.`);
  if (second !== undefined && indexer.maxIndexes === 1) {
    throw new ScriptError('index', `Square brackets on ${describe(object)} take one index.`);
  }
  return indexer as Indexer<Value>;
}

function getElement(object: Value, index: Value, second: Value | undefined): Value {
  return indexerOf(object, second).get(object, index, second);
}

function setElement(object: Value, index: Value, second: Value | undefined, value: Value): void {
  const indexer = indexerOf(object, second);
  if (indexer.set === undefined)
    throw new ScriptError('type', `The elements of ${describe(object)} cannot be assigned.`);
  indexer.set(object, index, second, value);
}

/** The object is the first child, and the indexes follow it. */
function secondIndex(children: readonly Node[], indexes: number): Value | undefined {
  if (indexes > 2) throw new ScriptError('index', 'Square brackets take at most two indexes.');
  return indexes === 2 ? children[2].read() : undefined;
}

class ElementReference extends Reference {
  private readonly object: Value;
  private readonly index: Value;
  private readonly second: Value | undefined;

  constructor({ children }: Node) {
    super();
    this.object = children[0].read();
    this.index = children[1].read();
    this.second = secondIndex(children, children.length - 1);
  }

  read(): Value {
    return getElement(this.object, this.index, this.second);
  }

  write(value: Value): void {
    setElement(this.object, this.index, this.second, value);
  }

  measure(visit: (content: Content) => void): void {
    visit(this.object);
  }
}

const READ: Form = {
  run(node) {
    const { children } = node;
    return node.give(getElement(children[0].read(), children[1].read(), secondIndex(children, children.length - 1)));
  },
};

/** The last child is the value. */
const WRITE: Form = {
  run({ children, next }) {
    const last = children.length - 1;
    setElement(children[0].read(), children[1].read(), secondIndex(children, last - 1), children[last].read());
    return next;
  },
};

const REFER: Form = {
  run(node) {
    node.value.set(new ElementReference(node));
    return node.next;
  },
};

export function readElement(builder: Builder, span: Index, target: Cell | undefined): Node {
  const children = builder.operands([span.object, ...span.indexes]);
  const kind = span.indexes.length === 1 ? 'readElement' : 'other';
  return builder.node({ kind, form: READ, span, children, value: target ?? builder.cell() });
}

export function writeElement(builder: Builder, span: Index, assigned: Expression): Node {
  const children = builder.operands([span.object, ...span.indexes, assigned]);
  const kind = span.indexes.length === 1 ? 'writeElement' : 'other';
  return builder.node({ kind, form: WRITE, span, children, value: children[children.length - 1].value });
}

export function referToElement(builder: Builder, span: Index): Node {
  return builder.node({
    form: REFER,
    span,
    children: builder.operands([span.object, ...span.indexes]),
    value: builder.cell(),
  });
}
