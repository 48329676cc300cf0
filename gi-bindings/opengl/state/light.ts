import * as GL from '../constants.generated.ts';
import { eyeDirection, eyePosition, notNegative, scalar, vector } from './parsers.ts';
import type { Values } from './pieces.ts';
import { parameter } from './pieces.ts';

/** Position and direction are in eye space. */
export function declareLight(index: number) {
  const colour = index === 0 ? [1, 1, 1, 1] : [0, 0, 0, 1];
  return {
    ambient: parameter([0, 0, 0, 1], GL.AMBIENT, vector(4)),
    diffuse: parameter(colour, GL.DIFFUSE, vector(4)),
    specular: parameter(colour, GL.SPECULAR, vector(4)),
    position: parameter([0, 0, 1, 0], GL.POSITION, eyePosition),
    spotDirection: parameter([0, 0, -1], GL.SPOT_DIRECTION, eyeDirection),
    spotExponent: parameter(
      0,
      GL.SPOT_EXPONENT,
      scalar((value) => value >= 0 && value <= 128),
    ),
    spotCutoff: parameter(
      180,
      GL.SPOT_CUTOFF,
      scalar((value) => (value >= 0 && value <= 90) || value === 180),
    ),
    constantAttenuation: parameter(1, GL.CONSTANT_ATTENUATION, notNegative),
    linearAttenuation: parameter(0, GL.LINEAR_ATTENUATION, notNegative),
    quadraticAttenuation: parameter(0, GL.QUADRATIC_ATTENUATION, notNegative),
  };
}

export type Light = Values<ReturnType<typeof declareLight>>;
