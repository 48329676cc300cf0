import { GlRefusal } from './refusal.ts';

/** The first `count` of a vector parameter's values. A driver would read past the end of a shorter one. */
export function take<Value>(values: ArrayLike<Value>, count: number): Value[] {
  if (values.length < count) {
    throw new GlRefusal('argument', `This call reads ${count} values, but was given ${values.length}.`);
  }
  const taken: Value[] = [];
  for (let i = 0; i < count; i++) taken.push(values[i]);
  return taken;
}
