// This file and list.ts import each other, so each uses the other only inside functions.
import { clamp } from '../clamp.ts';
import { ScriptError } from '../errors.ts';
import { type Members, method, type ObjectType, objectType } from '../tables/member.ts';
import { any, flag, handler, int, mode, optional, rest, text } from '../tables/params.ts';
import type { Value } from '../values/value.ts';
import { List } from './list.ts';
import { findSortedValue, findValue, sortByFunction, sortByNames, sortByValues } from './list-order.ts';
import { checkCount, positionOf } from './position.ts';

function entry(list: List, index: Value): number {
  return positionOf(index, list.size, 'List');
}

const members: Members<List> = {
  Add: method({
    doc: 'Adds an entry at the end.',
    origin: 'example',
    params: [any('value', null), text('name', '')],
    run: (list, value, name) => list.add(value, name),
  }),
  Size: method({ doc: 'The number of entries.', origin: 'ours', params: [], run: (list) => list.size }),
  Get: method({
    doc: 'The value at an index.',
    origin: 'documented',
    params: [int('index')],
    run: (list, index) => list.at(entry(list, index)),
  }),
  Set: method({
    doc: 'Replaces the value at an index, and its name when one is given.',
    origin: 'ours',
    params: [int('index'), any('value', null), optional(text('name'))],
    run: (list, index, value, name) => {
      const position = entry(list, index);
      if (name !== undefined) list.rename(position, name);
      list.set(position, value);
    },
  }),
  GetName: method({
    doc: 'The name of the entry at an index, or `""`.',
    origin: 'ours',
    params: [int('index')],
    run: (list, index) => list.nameAt(entry(list, index)),
  }),
  GetByName: method({
    doc: 'The value of the first entry with exactly this name, or `Nothing`.',
    origin: 'documented',
    params: [text('name')],
    run: (list, name) => list.getByName(name),
  }),
  SetByName: method({
    doc: 'Replaces the value of the first entry with this name, or adds such an entry.',
    origin: 'ours',
    params: [text('name'), any('value', null)],
    run: (list, name, value) => {
      if (name === '') throw new ScriptError('argument', 'SetByName needs a name that is not empty.');
      list.setByName(name, value);
    },
  }),
  Find: method({
    doc: 'The index of a value, from `start` on, or 0. `sorted` promises rising order, for a quicker search.',
    origin: 'documented',
    params: [any('value'), int('start', 1), flag('sorted', false)],
    run: (list, value, start, sorted) => {
      const from = clamp(start - 1, 0, list.size);
      return (sorted ? findSortedValue(list, value, from) : findValue(list, value, from)) + 1;
    },
  }),
  FindByName: method({
    doc: 'The index of the first entry with exactly this name, or 0.',
    origin: 'ours',
    params: [text('name')],
    run: (list, name) => list.findByName(name) + 1,
  }),
  Insert: method({
    doc: 'Adds an entry before an index; `Size+1` means the end.',
    origin: 'ours',
    params: [int('index'), any('value', null), text('name', '')],
    run: (list, index, value, name) => list.insert(positionOf(index, list.size, 'List', list.size + 1), value, name),
  }),
  Remove: method({
    doc: 'Removes the entry at an index.',
    origin: 'ours',
    params: [int('index')],
    run: (list, index) => list.remove(entry(list, index)),
  }),
  Clear: method({ doc: 'Removes every entry.', origin: 'ours', params: [], run: (list) => list.clear() }),
  Sort: method({
    doc: 'Sorts by value. Equal entries keep their order, and values of different types raise.',
    origin: 'ours',
    params: [flag('descending', false)],
    run: sortByValues,
  }),
  SortBy: method({
    doc: "Sorts by one of the script's functions, which takes two entries and gives a number below 0 when the first comes first, above 0 when the second does, or 0 to keep their order.",
    origin: 'ours',
    params: [handler('compare')],
    run: sortByFunction,
  }),
  SortByNames: method({
    doc: 'Sorts by name. Equal entries keep their order.',
    origin: 'documented',
    params: [flag('descending', false), mode('method', { 1: 'the default' }, 1), flag('ignoreCase', true)],
    run: (list, descending, _method, ignoreCase) => sortByNames(list, descending, ignoreCase),
  }),
  Copy: method({
    doc: 'A new List with the same values and names. Objects in it are shared.',
    origin: 'ours',
    returns: 'List',
    params: [],
    run: (list) => list.copy(),
  }),
};

export const listType: ObjectType = objectType<List>({
  name: 'List',
  doc: 'Values in order, each with an optional name. Names are hashed, so a List also serves as a record or a map.',
  origin: 'example',
  statics: {
    Create: method({
      doc: 'A new List of these values.',
      origin: 'example',
      returns: 'List',
      params: [rest(any('values', null))],
      run: (runtime, values) => new List(runtime.budget, values),
    }),
    Filled: method({
      doc: 'A new List that holds one value `count` times.',
      origin: 'ours',
      returns: 'List',
      params: [int('count'), any('value', null)],
      run: ({ budget }, count, value) => {
        List.reserve(budget, checkCount(count, 'The size of a List'));
        return new List(budget, new Array<Value>(count).fill(value));
      },
    }),
  },
  members,
  indexer: {
    doc: '`list[index]` reads or replaces a value. Indexes count from 1, and one outside the List raises.',
    maxIndexes: 1,
    get: (list, index) => list.at(entry(list, index)),
    set: (list, index, _second, value) => list.set(entry(list, index), value),
  },
});
