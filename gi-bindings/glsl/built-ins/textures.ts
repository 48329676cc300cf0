// The texture functions of every version, reduced to one description of a lookup.

import { basicType, FLOAT, INT, type Type, vectorOf } from '../types.ts';
import type { Overload } from './functions.ts';

export interface LookupForm extends Overload {
  /** A `sample` takes a coordinate, a `fetch` a texel's position and a level, and `size` a level. */
  operation: 'sample' | 'fetch' | 'size';
  projective?: boolean;
  /** What follows the coordinate of a `sample`. */
  level?: 'bias' | 'lod' | 'grad';
  /** Where the constant offset stands among the parameters, if there is one. */
  offsetAt?: number;
}

/** One call's form, which the linker turns into a function. The offset is no longer among its parameters. */
export interface Lookup extends LookupForm {
  code: string;
  /** The output name of the uniform, when the call names it directly. */
  sampler?: string;
  offset?: number[];
}

const OLD_NAME = /^(texture|shadow)(1D|2DRect|2D|3D|Cube)(Proj)?(Lod|Grad)?(?:ARB|EXT)?$/;
const NEW_NAME = /^(?:texture(Proj)?(Lod|Grad)?|(texelFetch))(Offset)?$/;

/** How many coordinates address a texel. */
export function dimensions({ name }: Type): number {
  return name.includes('Cube') ? 3 : Number(name['sampler'.length]);
}

export function isShadow({ name }: Type): boolean {
  return name.endsWith('Shadow');
}

/** Such a texture is addressed in texels, and has one level. */
export function isRectangle({ name }: Type): boolean {
  return name.includes('Rect');
}

function taking(result: Type, ...types: Type[]): Overload {
  return { result, parameters: types.map((type) => ({ type, direction: 'in' })) };
}

/** The forms that the function `name` has for a first argument of type `sampler`. */
export function lookupForms(name: string, sampler: Type | undefined, takesBias: boolean): LookupForm[] | undefined {
  const old = OLD_NAME.exec(name);
  const modern = NEW_NAME.exec(name);
  if (!old && !modern && name !== 'textureSize') return undefined;
  const named = old ? basicType(`sampler${old[2]}${old[1] === 'shadow' ? 'Shadow' : ''}`) : sampler;
  if (named?.kind !== 'sampler') return [];
  const cube = named.name === 'samplerCube';
  const texel = vectorOf('int', cube ? 2 : dimensions(named));
  const levelOf = isRectangle(named) ? [] : [INT];
  if (!old && !modern) return [{ ...taking(texel, named, ...levelOf), operation: 'size' }];
  const [projective, level] = old ? old.slice(3) : (modern as string[]).slice(1);
  const offset = modern?.[4] ? [texel] : [];
  if (cube && (projective || offset.length > 0 || modern?.[3])) return [];
  if (isRectangle(named) && level === 'Lod') return [];
  const result = vectorOf('float', !old && isShadow(named) ? 1 : 4);
  if (modern?.[3]) {
    const offsetAt = offset.length > 0 ? 2 + levelOf.length : undefined;
    return isShadow(named)
      ? []
      : [{ ...taking(result, named, texel, ...levelOf, ...offset), operation: 'fetch', offsetAt }];
  }
  const size = isShadow(named) ? 3 : dimensions(named);
  const gradient = vectorOf('float', dimensions(named));
  const extra = level === 'Lod' ? [FLOAT] : level ? [gradient, gradient] : [];
  return [...new Set(projective ? [size + 1, 4] : [size])].flatMap((rows) => {
    const types = [named, vectorOf('float', rows), ...extra, ...offset];
    const form = {
      operation: 'sample',
      projective: !!projective,
      offsetAt: offset.length > 0 ? types.length - 1 : undefined,
    } as const;
    if (level) return [{ ...taking(result, ...types), ...form, level: level === 'Lod' ? 'lod' : 'grad' } as const];
    const biased = { ...taking(result, ...types, FLOAT), ...form, level: 'bias' } as const;
    return [
      { ...taking(result, ...types), ...form },
      ...(takesBias && !isRectangle(named) ? [biased] : []),
    ] as LookupForm[];
  });
}
