// Reads the compact table of entry points. Only names are read at start-up.
import { COMMANDS } from './registry.generated.ts';

/** A C type: b, s and i are signed integers of 1, 2 and 4 bytes, capitals are unsigned, z is a boolean, c a character, v void. */
export type TypeLetter = 'b' | 'B' | 's' | 'S' | 'i' | 'I' | 'f' | 'd' | 'z' | 'c' | 'v';

export interface Parameter {
  name: string;
  letter: TypeLetter;
  passing: 'value' | 'input' | 'output';
}

export interface EntryPoint {
  /** The name first, then its ARB and EXT aliases. */
  names: string[];
  /** The version or extension that brought it. */
  part: string;
  spelledParameters: string;
}

export interface Signature {
  parameters: Parameter[];
  /** The 3 of glColor3ub, and the 2 of glUniformMatrix2x3fv. */
  count: number;
  /** What follows the name of its family: `3ub`. */
  suffix: string;
  /** The type of the last parameter, which the suffix names. */
  letter: TypeLetter;
  /** Whether the last parameter is a pointer. */
  isVector: boolean;
}

export function entryPoints(): EntryPoint[] {
  return Object.entries(COMMANDS).flatMap(([part, lines]) =>
    lines.split('\n').map((line) => {
      const spelledNames = line.split(' ', 1)[0];
      const [short, ...aliases] = spelledNames.split(',');
      const names = ['', ...aliases].map((alias) => (alias.startsWith('gl') ? alias : `gl${short}${alias}`));
      return { names, part, spelledParameters: line.slice(spelledNames.length + 1) };
    }),
  );
}

/** The names that an entry point's family may have, longest first: `map1d`, `map1`, `map`. */
export function familyNames(name: string): string[] {
  const whole = name.startsWith('glu') ? name : name[2].toLowerCase() + name.slice(3);
  const untyped = whole.replace(/N?((u?[bsi]|[fd])v?|v)(ARB)?$/, '');
  return [whole, untyped, untyped.replace(/\d(x\d)?$/, '')];
}

export function signatureOf({ names, spelledParameters }: EntryPoint, family: string): Signature {
  const parameters = [...spelledParameters.matchAll(/(\w)([*&]?)(\w+)/g)].map(
    ([, letter, mark, name]): Parameter => ({
      name,
      letter: letter as TypeLetter,
      // GLU's header leaves out `const` on the viewport of gluPickMatrix.
      passing: mark === '' ? 'value' : mark === '*' || name === 'viewport' ? 'input' : 'output',
    }),
  );
  const suffix = familyNames(names[0])[0].slice(family.length);
  const last = parameters.at(-1);
  return {
    parameters,
    suffix,
    count: Number(suffix[0]),
    letter: last?.letter ?? 'v',
    isVector: last?.passing !== 'value',
  };
}
