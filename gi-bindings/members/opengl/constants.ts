import { constant, type Members } from '../../../interpreter/tables/member.ts';
import { CONSTANTS, LATER_CONSTANTS } from './constants.generated.ts';

function readConstants(table: string): Members<unknown> {
  const members: Members<unknown> = Object.create(null);
  for (const line of table.split('\n')) {
    const [first, ...words] = line.split(' ');
    let value = Number.parseInt(first, 16);
    for (const word of words) {
      const member = constant(value++, 'documented', 'An OpenGL constant.');
      for (const short of word.split(',')) members[short.startsWith('GLU_') ? short : `GL_${short}`] = member;
    }
  }
  return members;
}

let implemented: Members<unknown> | undefined;

/** The GL_ and GLU_ constants of what is implemented, with their aliases. */
export function openGlConstants(): Members<unknown> {
  implemented ??= readConstants(CONSTANTS);
  return implemented;
}

/** All the others of gl.xml. */
export function laterConstants(): Members<unknown> {
  return readConstants(LATER_CONSTANTS);
}
