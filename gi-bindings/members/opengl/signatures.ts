// The C signature of an entry point, read from its spelling in the generated table.

/** A C type: b, s and i are signed integers of 1, 2 and 4 bytes, capitals are unsigned, z is a boolean, c a character, v void. */
export type TypeLetter = 'b' | 'B' | 's' | 'S' | 'i' | 'I' | 'f' | 'd' | 'z' | 'c' | 'v';

export interface Parameter {
  name: string;
  letter: TypeLetter;
  passing: 'value' | 'input' | 'output';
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

export function signatureOf(suffix: string, spelledParameters: string): Signature {
  const parameters = [...spelledParameters.matchAll(/(\w)([*&]?)(\w+)/g)].map(
    ([, letter, mark, name]): Parameter => ({
      name,
      letter: letter as TypeLetter,

      passing: mark === '' ? 'value' : mark === '*' ? 'input' : 'output',
    }),
  );

  const last = parameters.at(-1);
  return {
    parameters,
    suffix,
    count: Number(suffix[0]),
    letter: last?.letter ?? 'v',
    isVector: last?.passing !== 'value',
  };
}
