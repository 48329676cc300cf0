// GLU takes these without an error, and makes a matrix that shows nothing, or none at all.
import { vec3 } from 'gl-matrix';
import type { Finding } from '../finding.ts';

function badCamera(message: string | false): Finding | undefined {
  return message ? { code: 'bad-camera', message } : undefined;
}

export function badPerspective([angle, aspect, near, far]: readonly number[]): Finding | undefined {
  return badCamera(
    (near <= 0 && `gluPerspective needs a near plane above 0, and got ${near}.`) ||
      (near === far && `gluPerspective needs near and far to differ, and got ${near} for both.`) ||
      (aspect === 0 && 'gluPerspective needs an aspect other than 0. It is the width divided by the height.') ||
      (angle % 180 === 0 && `gluPerspective needs an angle between 0 and 180 degrees, and got ${angle}.`),
  );
}

export function badLookAt(numbers: readonly number[]): Finding | undefined {
  const [eye, centre, up] = [0, 3, 6].map((at): [number, number, number] => [
    numbers[at],
    numbers[at + 1],
    numbers[at + 2],
  ]);
  const forward = vec3.subtract([0, 0, 0], centre, eye);
  return badCamera(
    (vec3.length(forward) === 0 && `gluLookAt has the eye at the very point that it looks at (${eye.join(', ')}).`) ||
      (vec3.length(vec3.cross([0, 0, 0], forward, up)) === 0 &&
        `gluLookAt needs an up direction across the line of sight, and got ${up.join(', ')}.`),
  );
}
