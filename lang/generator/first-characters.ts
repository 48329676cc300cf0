import { type Expr, keywordOf, type Rules } from './rules.ts';

/** A parsing expression in a recipe: its form, its place in the grammar's text, and its parts. */
export type Item = [form: string, place: object, ...parts: unknown[]];

/** UTF-16 code units, both included. */
type Range = [from: number, to: number];

const rangeOf = (from: string, to = from): Range => [from.charCodeAt(0), to.charCodeAt(0)];
const BEYOND_ASCII = rangeOf('\x80', '\uffff');
const ASCII = Array.from({ length: 0x80 }, (_, code) => String.fromCharCode(code));

/** They may hold more than a terminal, a keyword, a range or a Unicode class can start with, but never less. */
function startsOf(expr: Expr & { pattern?: RegExp }): Range[] {
  const { obj, from, to, pattern } = expr;
  const keyword = keywordOf(expr);
  if (keyword) return [rangeOf(keyword.toLowerCase()), rangeOf(keyword.toUpperCase())];
  if (obj) return [rangeOf(obj)];
  if (from) return [rangeOf(from, to)];
  if (pattern) return [...ASCII.filter((each) => pattern.test(each)).map((each) => rangeOf(each)), BEYOND_ASCII];
  return [rangeOf('\0', '\uffff')];
}

function merged(ranges: Range[]): Range[] {
  const apart: Range[] = [];
  for (const [from, to] of ranges.toSorted(([one], [other]) => one - other)) {
    const last = apart.at(-1);
    if (last && from <= last[1] + 1) last[1] = Math.max(last[1], to);
    else apart.push([from, to]);
  }
  return apart;
}

const rangeItem = (range: Range): Item => ['range', {}, ...range.map((code) => String.fromCharCode(code))];

/** Many ranges are searched by halves. */
function search(ranges: Range[]): Item {
  if (ranges.length === 1) return rangeItem(ranges[0]);
  if (ranges.length <= 3) return ['alt', {}, ...ranges.map(rangeItem)];
  const half = ranges.length >> 1;
  const within = rangeItem([ranges[0][0], ranges[ranges.length - 1][1]]);
  return ['seq', {}, ['lookahead', {}, within], ['alt', {}, search(ranges.slice(0, half)), search(ranges.slice(half))]];
}

/** Fails where a lexical rule cannot start. Unlike a plain look-ahead, it leaves no node. */
export function testOfFirstCharacter(rules: Rules, name: string): Item {
  const ranges = merged(rules.leading(rules.body(name)).flatMap(startsOf));
  return ['not', {}, ['not', {}, search(ranges)]];
}
