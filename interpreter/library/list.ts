import type { Budget } from '../budget.ts';
import { ScriptObject, type Value } from '../values/value.ts';
import { listType } from './list-table.ts';

export class List extends ScriptObject {
  /** The evaluator reads and overwrites entries here directly. */
  values: Value[];
  private readonly budget: Budget;

  /** Takes over `values`. */
  constructor(budget: Budget, values: Value[] = []) {
    super(listType);
    budget.check('listSize', values.length);
    budget.allocate(64 + 16 * values.length);
    this.budget = budget;
    this.values = values;
  }
}
