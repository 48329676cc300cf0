import { toText } from '../values/convert.ts';
import type { Value } from '../values/value.ts';
import { List } from './list.ts';
import { chargeString, join } from './strings.ts';

const DEEPEST_SHOWN = 50;

/** A List as `Message` shows it: `[1, "a", name: [2]]`. One that lies inside itself is `[...]` there. */
export function listText(list: List, outer: readonly List[] = []): string {
  if (outer.length >= DEEPEST_SHOWN || outer.includes(list)) return '[...]';
  const inside = [...outer, list];
  const textOf = (value: Value): string => {
    if (value instanceof List) return listText(value, inside);
    return typeof value === 'string' ? `"${value.replaceAll('"', '""')}"` : value === null ? 'Nothing' : toText(value);
  };
  let length = 0;
  const entries = list.values.map((value, position) => {
    const name = list.nameAt(position);
    const entry = (name && `${name}: `) + textOf(value);
    length += entry.length;
    list.budget.check('stringLength', length);
    chargeString(list.budget, entry.length);
    return entry;
  });
  return `[${join(list.budget, entries, ', ')}]`;
}
