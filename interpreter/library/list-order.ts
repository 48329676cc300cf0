// Searching and sorting Lists.
import { foldCase } from '../../lang/source.ts';
import { ScriptError } from '../errors.ts';
import { call, type ScriptFunction, type Task } from '../threads/task.ts';
import { compare, equals } from '../values/compare.ts';
import { describe } from '../values/convert.ts';
import type { Value } from '../values/value.ts';
import { bisect } from './bisect.ts';
import { List } from './list.ts';

/** The first position from `start` on that holds `value`, or -1. */
export function findValue(list: List, value: Value, start: number): number {
  list.chargeScan(start);
  const { values } = list;
  if (typeof value === 'string' || Number.isSafeInteger(value)) return values.indexOf(value, start);
  for (let position = start; position < values.length; position++) {
    if (equals(values[position], value)) return position;
  }
  return -1;
}

/** Like `findValue`, by halving a List that is in rising order. */
export function findSortedValue(list: List, value: Value, start: number): number {
  const found = bisect(start, list.size, (position) => compare(list.at(position), value) < 0);
  return found < list.size && equals(list.at(found), value) ? found : -1;
}

export function sortByValues(list: List, descending: boolean): void {
  const { values } = list;
  if (list.hasNames || !values.every((value) => typeof value === 'number')) {
    sortByKeys(list, values, descending);
    return;
  }
  list.budget.work(values.length);
  const sorted = new Float64Array(values).sort();
  if (descending) sorted.reverse();
  for (let position = 0; position < sorted.length; position++) values[position] = sorted[position];
}

export function sortByNames(list: List, descending: boolean, ignoreCase: boolean): void {
  const names = list.values.map((_value, position) => {
    const name = list.nameAt(position);
    list.budget.work(name.length);
    return ignoreCase ? foldCase(name) : name;
  });
  sortByKeys(list, names, descending);
}

/** A merge sort, since the script's function may pause, which `Array.sort` cannot. An error leaves the List as it was. */
export function* sortByFunction(list: List, comparison: ScriptFunction): Task<void> {
  List.reserve(list.budget, list.size);
  const values = list.values.slice();
  let order = values.map((_value, position) => position);
  for (let width = 1; width < order.length; width *= 2) {
    const merged: number[] = [];
    for (let start = 0; start < order.length; start += 2 * width) {
      const middle = Math.min(start + width, order.length);
      const end = Math.min(middle + width, order.length);
      let [left, right] = [start, middle];
      while (left < middle && right < end) {
        const answer = yield call(comparison, [values[order[left]], values[order[right]]]);
        if (typeof answer !== 'number' && typeof answer !== 'bigint') {
          throw new ScriptError('type', `SortBy needs a number from ${comparison.name}, not ${describe(answer)}.`);
        }
        merged.push(order[answer > 0 ? right++ : left++]);
      }
      while (left < middle) merged.push(order[left++]);
      while (right < end) merged.push(order[right++]);
    }
    order = merged;
  }
  if (list.size !== values.length)
    throw new ScriptError('index', 'The List changed its size while it was being sorted.');
  list.reorder(order);
}

/** Stable, and an error leaves the List as it was. */
function sortByKeys(list: List, keys: readonly Value[], descending: boolean): void {
  const direction = descending ? -1 : 1;
  const order = keys.map((_key, position) => position);
  order.sort((left, right) => {
    const key = keys[left];
    list.budget.work(typeof key === 'string' ? 1 + (key.length >>> 4) : 1);
    return direction * compare(key, keys[right]);
  });
  list.reorder(order);
}
