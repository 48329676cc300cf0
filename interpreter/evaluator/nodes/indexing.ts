import { ScriptError } from '../../errors.ts';
import type { Indexer } from '../../tables/member.ts';
import { describe } from '../../values/convert.ts';
import { ScriptObject, type Value } from '../../values/value.ts';
import { action, Node } from '../node.ts';
import type { Operand } from '../operand.ts';
import type { Site } from '../site.ts';
import { type Content, Reference, type Slot } from '../slot.ts';

/** `object[index, ...]`. */
export interface Element {
  object: Operand;
  index: Operand;
  /** The indexes after the first. */
  others: Operand[];
  site: Site;
}

function secondIndex(others: readonly Operand[]): Value | undefined {
  if (others.length > 1) throw new ScriptError('index', 'Square brackets take at most two indexes.');
  return others.length === 0 ? undefined : others[0].read();
}

function indexerOf(object: Value, second: Value | undefined): Indexer<Value> {
  const indexer = object instanceof ScriptObject ? object.type.indexer : undefined;
  if (indexer === undefined) throw new ScriptError('type', `Square brackets cannot be used on ${describe(object)}.`);
  if (second !== undefined && indexer.maxIndexes === 1) {
    throw new ScriptError('index', `Square brackets on ${describe(object)} take one index.`);
  }
  return indexer as Indexer<Value>;
}

function setElement(object: Value, index: Value, second: Value | undefined, value: Value): void {
  const indexer = indexerOf(object, second);
  if (indexer.set === undefined)
    throw new ScriptError('type', `The elements of ${describe(object)} cannot be assigned.`);
  indexer.set(object, index, second, value);
}

export function readElement({ object, index, others, site }: Element, target: Slot): Node {
  const general = (): void => {
    try {
      const container = object.read();
      const second = secondIndex(others);
      target.set(indexerOf(container, second).get(container, index.read(), second));
    } catch (thrown) {
      throw site.blame(thrown);
    }
  };
  return others.length > 0 ? action(general) : new Node('readElement', general, object.slot, index.slot, target);
}

export function writeElement({ object, index, others, site }: Element, value: Operand): Node {
  const general = (): void => {
    try {
      setElement(object.read(), index.read(), secondIndex(others), value.read());
    } catch (thrown) {
      throw site.blame(thrown);
    }
  };
  return others.length > 0 ? action(general) : new Node('writeElement', general, object.slot, index.slot, value.slot);
}

class ElementReference extends Reference {
  private readonly object: Value;
  private readonly index: Value;
  private readonly second: Value | undefined;

  constructor(object: Value, index: Value, second: Value | undefined) {
    super();
    this.object = object;
    this.index = index;
    this.second = second;
  }

  read(): Value {
    return indexerOf(this.object, this.second).get(this.object, this.index, this.second);
  }

  write(value: Value): void {
    setElement(this.object, this.index, this.second, value);
  }

  held(): Content {
    return this.object;
  }
}

export function referToElement({ object, index, others, site }: Element, target: Slot): Node {
  return action(() => {
    try {
      target.set(new ElementReference(object.read(), index.read(), secondIndex(others)));
    } catch (thrown) {
      throw site.blame(thrown);
    }
  });
}
