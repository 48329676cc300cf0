import { fail } from '../errors.ts';
import type { Variable } from '../shader.ts';

/** Gives each attribute its `location`: the one in the source, or the bound one, or else the first that is free. */
export function placeAttributes(inputs: Variable[], bindings: ReadonlyMap<string, number>, capacity: number): void {
  // Attribute 0 is the position, so a shader that reads gl_Vertex has taken it.
  const taken = new Set(inputs.some(({ name }) => name === 'gl_Vertex') ? [0] : []);
  const own = inputs.filter(({ builtIn }) => !builtIn);
  for (const attribute of own) attribute.location ??= bindings.get(attribute.name);
  const placedFirst = own.toSorted((a, b) => Number(a.location === undefined) - Number(b.location === undefined));
  for (const attribute of placedFirst) {
    const span = (first: number): number[] => Array.from({ length: attribute.type.columns }, (_, i) => first + i);
    let location = attribute.location ?? 0;
    while (attribute.location === undefined && span(location).some((slot) => taken.has(slot))) location++;
    if (location < 0 || location + attribute.type.columns > capacity) {
      fail(attribute.at, `'${attribute.name}' does not fit in the ${capacity} attribute locations`);
    }
    attribute.location = location;
    for (const slot of span(location)) taken.add(slot);
  }
}

/** The statement that reads an attribute. Every generic attribute arrives as a vec4. */
export function readAttribute({ code, type, location = 0 }: Variable): string {
  const column = type.kind === 'matrix' ? type.element?.code : type.code;
  const columns = Array.from({ length: type.columns }, (_, i) => `${column}(sf_Attrib${location + i})`).join(', ');
  return `${code} = ${type.kind === 'matrix' ? `${type.code}(${columns})` : columns};`;
}
