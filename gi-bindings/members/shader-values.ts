// The values of shader variables, as scripts give and receive them.
import { ScriptError } from '../../interpreter/errors.ts';
import { ScriptBuffer } from '../../interpreter/library/buffer.ts';
import { List } from '../../interpreter/library/list.ts';
import { asNumber } from '../../interpreter/values/convert.ts';
import type { Value } from '../../interpreter/values/value.ts';
import { MAX_TEXTURE_IMAGE_UNITS } from '../opengl/limits.ts';
import type { Uniform } from '../opengl/shaders/uniform.ts';
import { isTextureUnit, store } from '../opengl/shaders/uniform-commands.ts';
import type { Gi } from '../scene/gi.ts';
import { Shaders } from '../scene/shaders.ts';

const NUMBER_BYTES = 4;

/** Numbers, and Lists of numbers, as one flat array. */
export function flatNumbers(values: Value[], role: string): number[] {
  return values
    .flatMap((value) => (value instanceof List ? value.values : [value]))
    .map((value, i) => {
      const number = asNumber(value);
      if (number === undefined) throw new ScriptError('argument', `${role} ${i + 1} is not a number.`);
      return Number(number);
    });
}

function checkCount(uniform: Uniform | undefined, name: string, count: number): void {
  if (count < 1 || (count > 1 && uniform && uniform.declared.type.kind !== 'array')) {
    throw new ScriptError(
      'argument',
      `The third argument is the number of array elements of ${name}, which cannot be ${count}.`,
    );
  }
}

export function setVariable(gi: Gi, program: number, name: string, count: number, values: Value[]): void {
  const executable = gi.part(Shaders).executable(program);
  const location = executable.locate(name);
  const uniform = executable.byLocation[location];
  if (!uniform) gi.watcher?.called('ShaderProgramSetVariable', [program, name]);
  if (!uniform || gi.context.insideBeginEnd) return;
  checkCount(uniform, name, count);
  const [first] = values;
  const wanted = count * uniform.type.size;
  const numbers =
    first instanceof ScriptBuffer && values.length === 1
      ? decode(first, uniform, wanted)
      : flatNumbers(values, 'Value');
  if (numbers.length < wanted || (numbers.length > wanted && values.length > 1)) {
    const what = `${count > 1 ? `${count} of ` : ''}${uniform.type.name} ${name}`;
    throw new ScriptError(
      'argument',
      `Setting ${what} takes ${wanted} numbers after the count, not ${numbers.length}.`,
    );
  }
  if (uniform.type.kind === 'sampler' && !numbers.slice(0, wanted).every(isTextureUnit)) {
    throw new ScriptError(
      'argument',
      `Sampler ${name} takes a texture unit, from 0 to ${MAX_TEXTURE_IMAGE_UNITS - 1}.`,
    );
  }
  store(gi.context, uniform, location, count, numbers);
}

function decode({ bytes }: ScriptBuffer, { values }: Uniform, wanted: number): number[] {
  const { buffer } = bytes.slice(0, NUMBER_BYTES * Math.min(wanted, Math.floor(bytes.length / NUMBER_BYTES)));
  return [...(values instanceof Float32Array ? new Float32Array(buffer) : new Int32Array(buffer))];
}

/** A variable that was added but optimised away reads as zeros. */
export function getVariable(gi: Gi, program: number, name: string, count: number): ScriptBuffer {
  const shaders = gi.part(Shaders);
  const executable = shaders.executable(program);
  const location = executable.locate(name);
  const uniform: Uniform | undefined = executable.byLocation[location];
  const type = uniform?.type ?? shaders.addedType(shaders.program(program), name);
  if (!type) throw new ScriptError('argument', `Shader program ${program} has no variable ${name}.`);
  checkCount(uniform, name, count);
  const result = new ScriptBuffer(gi.runtime.budget);
  const bytes = result.writable(NUMBER_BYTES * count * type.size);
  if (uniform) {
    const start = (location - uniform.location) * type.size;
    bytes.set(new Uint8Array(uniform.values.slice(start, start + count * type.size).buffer));
  }
  return result;
}
