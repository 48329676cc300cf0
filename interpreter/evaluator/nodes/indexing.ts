import { ScriptError } from '../../errors.ts';
import { List } from '../../library/list.ts';
import type { Indexer } from '../../tables/member.ts';
import { describe } from '../../values/convert.ts';
import { ScriptObject, type Value } from '../../values/value.ts';
import type { Step } from '../machine.ts';
import type { Operand } from '../operand.ts';
import type { Site } from '../site.ts';
import { type Content, Reference, type Slot } from '../slot.ts';
import { sequence } from './block.ts';

/** `object[index, ...]`. */
export interface Element {
  object: Operand;
  index: Operand;
  /** The indexes after the first. */
  others: Operand[];
  site: Site;
}

function subtrees({ object, index, others }: Element): Step | null {
  return sequence([object, index, ...others].map((operand) => operand.node));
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

/** The entries of the List in a slot, when `position` is one of them. */
function entriesAround(slot: Slot, position: number): Value[] | null {
  const list = slot.other;
  if (!(Number.isNaN(slot.number) && list instanceof List)) return null;
  return position >= 1 && position <= list.values.length ? list.values : null;
}

export function readElement(element: Element, target: Slot): Step {
  const { object, index, others, site } = element;
  const before = subtrees(element);
  const general: Step = () => {
    try {
      const container = object.read();
      const code = secondIndex(others);
      target.set(indexerOf(container, code).get(container, index.read(), code));
    } catch (thrown) {
      throw site.blame(thrown);
    }
  };
  return listRead(before, object.slot, index.slot, others.length === 0, target, general);
}

function listRead(before: Step | null, list: Slot, index: Slot, single: boolean, target: Slot, general: Step): Step {
  return () => {
    if (before !== null) before();
    const position = index.number;
    const entries = entriesAround(list, position);
    if (entries !== null && single === true) target.set(entries[(position | 0) - 1]);
    else general();
  };
}

export function writeElement(element: Element, value: Operand): Step {
  const { object, index, others, site } = element;
  const before = subtrees(element);
  const general: Step = () => {
    try {
      setElement(object.read(), index.read(), secondIndex(others), value.read());
    } catch (thrown) {
      throw site.blame(thrown);
    }
  };
  return listWrite(before, value.node, object.slot, index.slot, others.length === 0, value.slot, general);
}

function listWrite(
  before: Step | null,
  evaluate: Step | null,
  list: Slot,
  index: Slot,
  single: boolean,
  source: Slot,
  general: Step,
): Step {
  return () => {
    if (before !== null) before();
    if (evaluate !== null) evaluate();
    const position = index.number;
    const entries = entriesAround(list, position);
    const value = source.get();
    if (entries !== null && single === true && value !== undefined) entries[(position | 0) - 1] = value as Value;
    else general();
  };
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

export function referToElement(element: Element, target: Slot): Step {
  const { object, index, others, site } = element;
  const before = subtrees(element);
  return () => {
    if (before !== null) before();
    try {
      target.set(new ElementReference(object.read(), index.read(), secondIndex(others)));
    } catch (thrown) {
      throw site.blame(thrown);
    }
  };
}
