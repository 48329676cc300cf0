// Searching and sorting Lists.
import { foldCase } from '../../lang/source.ts';
import { compare, equals } from '../values/compare.ts';
import type { Value } from '../values/value.ts';
import type { List } from './list.ts';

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
  let low = start;
  let high = list.size;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (compare(list.at(middle), value) < 0) low = middle + 1;
    else high = middle;
  }
  return low < list.size && equals(list.at(low), value) ? low : -1;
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
