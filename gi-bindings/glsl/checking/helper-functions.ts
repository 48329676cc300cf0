import type { Overload } from '../built-ins/functions.ts';
import type { Place } from '../errors.ts';
import { sharedName } from '../names.ts';
import { Body, type Routine } from '../shader.ts';
import { declare, type Type } from '../types.ts';
import type { Compilation } from './compilation.ts';
import type { Value } from './value.ts';

export function header(code: string, { result, parameters }: Overload, names: string[]): string {
  const list = parameters.map(
    ({ type, direction }, i) => `${direction === 'in' ? '' : `${direction} `}${declare(type, names[i])}`,
  );
  return `${result.code} ${code}(${list.join(', ')})`;
}

export function callCode(code: string, operands: Value[]): string {
  return `${code}(${operands.map((operand) => operand.code).join(', ')})`;
}

export function invoke(c: Compilation, at: Place, routine: Routine, operands: Value[]): Value {
  c.body.calls.push({ routine, at });
  return { type: routine.result, code: callCode(routine.code, operands) };
}

/** A function of the translator's own. Its parameters are `p0`, `p1` and so on. */
export function generate(c: Compilation, at: Place, shape: Overload, statements: () => string): Routine {
  const outer = c.body;
  const body = new Body();
  c.body = body;
  const text = statements();
  c.body = outer;
  const names = shape.parameters.map((_, i) => `p${i}`);
  const code = sharedName('helper', header('', shape, names) + text);
  body.code = `${header(code, shape, names)} { ${text} }`;
  const routine = { result: shape.result, parameters: shape.parameters, name: code, code, at, body, generated: true };
  c.routines.set(code, routine);
  return routine;
}

export function parameterValue(type: Type, index: number): Value {
  return { type, code: `p${index}` };
}
