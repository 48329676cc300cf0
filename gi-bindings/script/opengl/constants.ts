import { constant, type Members } from '../../../interpreter/tables/member.ts';
import { CONSTANTS } from './registry.generated.ts';

function readConstants(): Members<unknown> {
  const members: Members<unknown> = Object.create(null);
  for (const line of CONSTANTS.split('\n')) {
    const [first, ...words] = line.split(' ');
    let value = Number.parseInt(first, 16);
    for (const word of words) {
      const [short, ...suffixes] = word.split(',');
      const name = short.startsWith('GLU_') ? short : `GL_${short}`;
      const member = constant(value++, 'documented', 'An OpenGL constant.');
      members[name] = member;
      for (const suffix of suffixes) members[`${name}_${suffix}`] = member;
    }
  }
  return members;
}

/** Every GL_ and GLU_ constant. */
export const openGlConstants: Members<unknown> = readConstants();
