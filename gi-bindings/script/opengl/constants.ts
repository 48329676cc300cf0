import { constant, type Members } from '../../../interpreter/tables/member.ts';
import { CONSTANTS } from './constants.generated.ts';

function readConstants(): Members<unknown> {
  const members: Members<unknown> = Object.create(null);
  for (const line of CONSTANTS.split('\n')) {
    const [first, ...words] = line.split(' ');
    let value = Number.parseInt(first, 16);
    for (const word of words) {
      const member = constant(value++, 'documented', 'An OpenGL constant.');
      for (const short of word.split(',')) members[short.startsWith('GLU_') ? short : `GL_${short}`] = member;
    }
  }
  return members;
}

/** Every GL_ and GLU_ constant. */
export const openGlConstants: Members<unknown> = readConstants();
