import type { Budget } from '../budget.ts';
import { object, type Param } from '../tables/params.ts';
import { ScriptObject, type Value } from '../values/value.ts';
import { insertInto, ListNames, removeFrom } from './list-names.ts';
import { listType } from './list-table.ts';

/** An array that grows takes room for 17 entries at once. */
const LIST_BYTES = 288;
const ENTRY_BYTES = 24;
/** The arrays and the hash of a List that has names. */
const NAMED_BYTES = 640;
const NAME_BYTES = 64;
/** Moving or scanning this many entries costs about one step. */
const ENTRIES_PER_STEP = 8;

/** Positions here count from 0, and the caller checks them. */
export class List extends ScriptObject {
  /** The evaluator reads and overwrites entries here directly. Only this class changes the length. */
  values: Value[];
  readonly budget: Budget;
  /** Absent until an entry gets a name. */
  private named: ListNames | undefined = undefined;

  /** Takes over `values`. */
  constructor(budget: Budget, values: Value[] = []) {
    super(listType);
    budget.check('listSize', values.length);
    budget.allocate(LIST_BYTES + ENTRY_BYTES * values.length);
    this.budget = budget;
    this.values = values;
  }

  /** Raises unless the limits have room for a List of this size; call it before making a large array for one. */
  static reserve(budget: Budget, size: number): void {
    budget.check('listSize', size);
    budget.allocate(ENTRY_BYTES * size);
    budget.work(size);
  }

  add(value: Value, name = ''): void {
    if (name !== '' || this.named !== undefined) {
      this.insert(this.values.length, value, name);
      return;
    }
    this.chargeEntry();
    this.values.push(value);
  }

  insert(position: number, value: Value, name = ''): void {
    this.chargeEntry();
    this.chargeScan(position);
    if (name !== '' || this.named !== undefined) {
      this.budget.allocate(NAME_BYTES);
      this.names().insert(position, name);
    }
    insertInto(this.values, position, value);
  }

  remove(position: number): void {
    this.chargeScan(position);
    this.named?.remove(position);
    removeFrom(this.values, position);
  }

  clear(): void {
    this.values = [];
    this.named = undefined;
  }

  get hasNames(): boolean {
    return this.named !== undefined;
  }

  /** An empty string for an entry with no name. */
  nameAt(position: number): string {
    return this.named === undefined ? '' : this.named.names[position];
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
    return position < 0 ? null : this.values[position];
  }

  /** Adds an entry when none has the name. */
  setByName(name: string, value: Value): void {
    const position = this.findByName(name);
    if (position < 0) this.add(value, name);
    else this.values[position] = value;
  }

  /** Puts the entry now at `order[n]` at position `n`. */
  reorder(order: readonly number[]): void {
    this.values = order.map((position) => this.values[position]);
    if (this.named !== undefined) this.named = new ListNames(order.map((position) => this.nameAt(position)));
  }

  copy(): List {
    List.reserve(this.budget, this.values.length);
    const copy = new List(this.budget, this.values.slice());
    if (this.named !== undefined) {
      this.budget.allocate(this.namesBytes);
      copy.named = new ListNames(this.named.names.slice());
    }
    return copy;
  }

  /** Charges for passing over the entries from this position on. */
  chargeScan(position: number): void {
    this.budget.work(Math.ceil((this.values.length - position) / ENTRIES_PER_STEP));
  }

  override measure(visit: (value: Value) => void): number {
    for (const value of this.values) if (typeof value !== 'number') visit(value);
    for (const name of this.named?.names ?? []) visit(name);
    return LIST_BYTES + ENTRY_BYTES * this.values.length + (this.named === undefined ? 0 : this.namesBytes);
  }

  private get namesBytes(): number {
    return NAMED_BYTES + NAME_BYTES * this.values.length;
  }

  private chargeEntry(): void {
    if (this.values.length >= this.budget.limits.listSize) throw this.budget.exceeded('listSize');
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
