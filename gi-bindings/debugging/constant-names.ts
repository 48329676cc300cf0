import { openGlConstants } from '../script/opengl/constants.ts';

const PRIMITIVES = /^GL_(POINTS|POLYGON|(LINE|TRIANGLE|QUAD)(S|_LOOP|_STRIP|_FAN))$/;

let byValue: Map<unknown, string[]> | undefined;

function namesOf(value: number): string[] {
  if (byValue === undefined) {
    byValue = new Map();
    for (const [name, { constant }] of Object.entries(openGlConstants))
      if (name.startsWith('GL_')) byValue.set(constant, [...(byValue.get(constant) ?? []), name]);
  }
  return byValue.get(value) ?? [];
}

/** Of several names the shortest, which leaves out those of masks and of extensions. */
export function constantName(value: number): string | undefined {
  return namesOf(value).toSorted((one, other) => one.length - other.length)[0];
}

/** The modes of glBegin are small numbers, which have many names. */
export function primitiveName(mode: number): string {
  return namesOf(mode).find((name) => PRIMITIVES.test(name)) ?? `${mode}`;
}
