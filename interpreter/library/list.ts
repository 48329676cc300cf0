import type { Budget } from '../budget.ts';
import { object, type Param } from '../tables/params.ts';
import { ScriptObject, type Value } from '../values/value.ts';
import { BlockList, insertInto, removeFrom } from './block-list.ts';
import { ListNames } from './list-names.ts';
import { listType } from './list-table.ts';

/** An array that grows takes room for 17 entries at once. */
const LIST_BYTES = 288;
const ENTRY_BYTES = 24;
/** The arrays and the hash of a List that has names. */
const NAMED_BYTES = 640;
const NAME_BYTES = 64;
/** Moving or scanning this many entries costs about one step. */
const ENTRIES_PER_STEP = 8;
/** Moving this many entries of an array costs no more than a change to a `BlockList`. */
const CHEAP_MOVE = 512;
/** How many times over a List's entries are moved before it is cut into blocks. */
const MOVES_BEFORE_BLOCKS = 8;

/**
 * The engine stores an array in one of six ways, by what it has held, and code that meets over four of them is several
 * times slower. Once an array has held `null`, two are left.
 */
function ofAnyType(values: Value[]): Value[] {
  if (values.length === 0) {
    values.push(null);
    values.pop();
  } else {
    const first = values[0];
    values[0] = null;
    values[0] = first;
  }
  return values;
}

/**
 * A List is one array, which is quickest to index, until it is changed far from its end again and again. It is then
 * kept in blocks, until it is mostly read. Positions here count from 0, and the caller checks them.
 */
export class List extends ScriptObject {
  /** The evaluator reads and overwrites entries here directly. It is empty while the List is in blocks. */
  flat: Value[];
  readonly budget: Budget;
  private blocks: BlockList<Value> | undefined = undefined;
  /** The work that the other form would have saved: entries moved in the array, or reads of the blocks in a row. */
  private waste = 0;
  /** Absent until an entry gets a name. */
  private named: ListNames | undefined = undefined;

  /** Takes over `values`. */
  constructor(budget: Budget, values: Value[] = []) {
    super(listType);
    budget.check('listSize', values.length);
    budget.allocate(LIST_BYTES + ENTRY_BYTES * values.length);
    this.budget = budget;
    this.flat = ofAnyType(values);
  }

  /** Raises unless the limits have room for a List of this size; call it before making a large array for one. */
  static reserve(budget: Budget, size: number): void {
    budget.check('listSize', size);
    budget.allocate(ENTRY_BYTES * size);
    budget.work(size);
  }

  get size(): number {
    return this.blocks === undefined ? this.flat.length : this.blocks.size;
  }

  /** All the entries, to read or overwrite. Only this class changes the length. */
  get values(): Value[] {
    if (this.blocks !== undefined) this.keepFlat(this.blocks.toArray());
    return this.flat;
  }

  at(position: number): Value {
    if (this.blocks === undefined || ++this.waste > this.blocks.size) return this.values[position];
    return this.blocks.at(position);
  }

  set(position: number, value: Value): void {
    if (this.blocks === undefined || ++this.waste > this.blocks.size) this.values[position] = value;
    else this.blocks.set(position, value);
  }

  add(value: Value, name = ''): void {
    if (name !== '' || this.named !== undefined || this.blocks !== undefined) {
      this.insert(this.size, value, name);
      return;
    }
    this.chargeEntry();
    this.flat.push(value);
  }

  insert(position: number, value: Value, name = ''): void {
    this.chargeEntry();
    this.prepareMove(position);
    if (name !== '' || this.named !== undefined) {
      this.budget.allocate(NAME_BYTES);
      this.names().insert(position, name);
    }
    if (this.blocks === undefined) insertInto(this.flat, position, value);
    else this.blocks.insert(position, value);
  }

  remove(position: number): void {
    this.prepareMove(position);
    this.named?.remove(position);
    if (this.blocks === undefined) removeFrom(this.flat, position);
    else this.blocks.remove(position);
  }

  clear(): void {
    this.keepFlat([]);
    this.named = undefined;
  }

  get hasNames(): boolean {
    return this.named !== undefined;
  }

  /** An empty string for an entry with no name. */
  nameAt(position: number): string {
    return this.named === undefined ? '' : this.named.at(position);
  }

  rename(position: number, name: string): void {
    if (name !== this.nameAt(position)) this.names().rename(position, name);
  }

  /** The position of the first entry with exactly this name, or -1. */
  findByName(name: string): number {
    return this.named === undefined ? -1 : this.named.find(name);
  }

  /** `null` when no entry has the name. */
  getByName(name: string): Value {
    const position = this.findByName(name);
    return position < 0 ? null : this.at(position);
  }

  /** Adds an entry when none has the name. */
  setByName(name: string, value: Value): void {
    const position = this.findByName(name);
    if (position < 0) this.add(value, name);
    else this.set(position, value);
  }

  /** Puts the entry now at `order[n]` at position `n`. */
  reorder(order: readonly number[]): void {
    this.keepFlat(order.map((position) => this.values[position]));
    if (this.named !== undefined) this.named = new ListNames(order.map((position) => this.nameAt(position)));
  }

  copy(): List {
    List.reserve(this.budget, this.size);
    const copy = new List(this.budget, this.values.slice());
    if (this.named !== undefined) {
      this.budget.allocate(this.namesBytes);
      copy.named = new ListNames(this.named.toArray());
    }
    return copy;
  }

  /** Charges for passing over the entries from this position on. */
  chargeScan(position: number): void {
    this.budget.work(Math.ceil((this.size - position) / ENTRIES_PER_STEP));
  }

  override measure(visit: (value: Value) => void): number {
    for (const value of this.blocks?.toArray() ?? this.flat) if (typeof value !== 'number') visit(value);
    for (const name of this.named?.held() ?? []) visit(name);
    return LIST_BYTES + ENTRY_BYTES * this.size + (this.named === undefined ? 0 : this.namesBytes);
  }

  private get namesBytes(): number {
    return NAMED_BYTES + NAME_BYTES * this.size;
  }

  /** Call before the entries from this position on move by one. */
  private prepareMove(position: number): void {
    const moved = this.size - position;
    if (moved <= CHEAP_MOVE) return;
    if (this.blocks === undefined) {
      this.chargeScan(position);
      this.waste += moved;
      if (this.waste < MOVES_BEFORE_BLOCKS * this.flat.length) return;
      this.blocks = new BlockList(this.flat);
      this.flat = ofAnyType([]);
    }
    this.waste = 0;
  }

  private keepFlat(values: Value[]): void {
    this.flat = ofAnyType(values);
    this.blocks = undefined;
    this.waste = 0;
  }

  private chargeEntry(): void {
    if (this.size >= this.budget.limits.listSize) throw this.budget.exceeded('listSize');
    this.budget.allocate(ENTRY_BYTES);
  }

  private names(): ListNames {
    if (this.named === undefined) {
      this.budget.allocate(this.namesBytes);
      this.named = new ListNames(this.values.map(() => ''));
    }
    return this.named;
  }
}

export function listParam(name: string): Param<List> {
  return object(name, 'List', List);
}
