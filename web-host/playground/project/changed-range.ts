/** The items from `from` up to `to` are replaced by `insert`. */
export interface ChangedRange<Items> {
  from: number;
  to: number;
  insert: Items;
}

/** The one replacement that turns `before` into `after`, of characters or of lines. */
export function changedRange<Items extends string | string[]>(before: Items, after: Items): ChangedRange<Items> {
  const shorter = Math.min(before.length, after.length);
  let from = 0;
  while (from < shorter && before[from] === after[from]) from++;
  let kept = 0;
  while (kept < shorter - from && before[before.length - 1 - kept] === after[after.length - 1 - kept]) kept++;
  return { from, to: before.length - kept, insert: after.slice(from, after.length - kept) as Items };
}
