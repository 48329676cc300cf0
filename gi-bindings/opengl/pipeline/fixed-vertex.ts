// The fixed-function vertex stage, written as a user's would be.

import * as GL from '../constants.generated.ts';
import { MAX_TEXTURE_COORDS } from '../limits.ts';
import { type MaterialProperty, materialSlot } from '../vertices/slots.ts';
import type { LightingKey, LightKey, PipelineKey } from './key.ts';
import { stageSizesPoints } from './key.ts';
import { type BuiltInUses, lines } from './shader-text.ts';

const SIDES = ['Front', 'Back'];

function material(key: LightingKey, side: number, property: MaterialProperty): string {
  const slot = materialSlot(side, property);
  if (key.tracked.includes(slot)) return 'sf_Color';
  if (key.perVertex.includes(slot)) return `sf_Material${slot}${property === 'shininess' ? '.x' : ''}`;
  return `sf_${SIDES[side]}Material.${property}`;
}

function addLight(key: LightingKey, { index, positional, spot }: LightKey, sides: number[]): string {
  const light = `sf_LightSource[${index}]`;
  return lines(
    'strength = 1.0;',
    positional
      ? `toLight = sf_LightPlace[${index}] - eye.xyz;
        range = length(toLight);
        toLight /= max(range, 1e-30);
        strength /= ${light}.constantAttenuation
          + range * (${light}.linearAttenuation + range * ${light}.quadraticAttenuation);`
      : `toLight = sf_LightPlace[${index}];`,
    spot &&
      `cosine = dot(-toLight, sf_SpotAxis[${index}]);
      strength *= cosine < ${light}.spotCosCutoff ? 0.0 : sf_power(cosine, ${light}.spotExponent);`,
    key.shines &&
      (positional || key.localViewer
        ? `halfway = sf_unit(toLight + ${key.localViewer ? '-sf_unit(eye.xyz)' : 'vec3(0.0, 0.0, 1.0)'});`
        : `halfway = ${light}.halfVector.xyz;`),
    sides.map((side) => {
      const normal = side ? '-normal' : 'normal';
      const product = (property: MaterialProperty): string =>
        `${light}.${property}.rgb * ${material(key, side, property)}.rgb`;
      return lines(
        `cosine = dot(${normal}, toLight);
        lit${side} += strength * (${product('ambient')} + max(cosine, 0.0) * ${product('diffuse')});`,
        key.shines &&
          `shine${side} += (cosine > 0.0 ? strength : 0.0) * ${product('specular')}
          * sf_power(dot(${normal}, halfway), ${material(key, side, 'shininess')});`,
      );
    }),
  );
}

function lightColours(key: LightingKey, sides: number[]): string {
  return lines(
    'vec3 toLight, halfway; float strength, range, cosine;',
    sides.map(
      (side) => `vec3 shine${side} = vec3(0.0), lit${side} =
        ${material(key, side, 'emission')}.rgb + ${material(key, side, 'ambient')}.rgb * sf_LightModel.ambient.rgb;`,
    ),
    key.lights.map((light) => addLight(key, light, sides)),
    sides.map((side) =>
      lines(
        key.separateSpecular ? `sf_${SIDES[side]}SecondaryColor.rgb = shine${side};` : `lit${side} += shine${side};`,
        `sf_${SIDES[side]}Color = vec4(lit${side}, ${material(key, side, 'diffuse')}.a);`,
      ),
    ),
  );
}

function generatedCoordinate(unit: number, axis: number, mode: number): string {
  const name = 'STRQ'[axis];
  if (mode === GL.OBJECT_LINEAR) return `dot(sf_Vertex, sf_ObjectPlane${name}[${unit}])`;
  if (mode === GL.EYE_LINEAR) return `dot(eye, sf_EyePlane${name}[${unit}])`;
  if (mode === GL.SPHERE_MAP) return `(mirror[${axis}] / (2.0 * length(mirror + vec3(0.0, 0.0, 1.0))) + 0.5)`;
  if (mode === GL.REFLECTION_MAP) return `mirror[${axis}]`;
  return mode === GL.NORMAL_MAP ? `normal[${axis}]` : `sf_MultiTexCoord${unit}[${axis}]`;
}

function textureCoordinates(unit: number, modes: number[] | undefined): string {
  const coordinates = modes?.map((mode, axis) => generatedCoordinate(unit, axis, mode)) ?? `sf_MultiTexCoord${unit}`;
  return `sf_TexCoord[${unit}] = sf_TextureMatrix[${unit}] * vec4(${coordinates});`;
}

/** Computes only what the fragment stage `reads`. */
export function fixedVertexStage(key: PipelineKey, reads: BuiltInUses): string {
  const body = lines(
    key.lighting
      ? lightColours(key.lighting, key.twoSide ? [0, 1] : [0])
      : [
          reads.has('Color') && 'sf_FrontColor = sf_Color;',
          reads.has('SecondaryColor') && 'sf_FrontSecondaryColor = sf_SecondaryColor;',
        ],
    reads.elements('TexCoord', MAX_TEXTURE_COORDS).map((unit) => textureCoordinates(unit, key.generation[unit])),
    reads.has('FogFragCoord') && `sf_FogFragCoord = ${key.fogCoord ? 'sf_FogCoord' : 'abs(eye.z)'};`,
    stageSizesPoints(key) &&
      `float away = length(eye.xyz);
      sf_PointSize = sf_Point.size * inversesqrt(sf_Point.distanceConstantAttenuation
        + away * (sf_Point.distanceLinearAttenuation + away * sf_Point.distanceQuadraticAttenuation));`,
  );
  const scaled = `sf_NormalMatrix * sf_Normal${key.rescale ? ' * sf_NormalScale' : ''}`;
  return lines(
    'vec3 sf_unit(vec3 v) { return v * inversesqrt(max(dot(v, v), 1e-30)); }',
    'float sf_power(float base, float exponent) { return exponent == 0.0 ? 1.0 : pow(max(base, 1e-30), exponent); }',
    `void sf_main() {
    vec4 eye = sf_ModelViewMatrix * sf_Vertex;
    gl_Position = sf_ProjectionMatrix * eye;
    sf_ClipVertex = eye;`,
    /\b(normal|mirror)\b/.test(body) && `vec3 normal = ${key.normalize ? `sf_unit(${scaled})` : scaled};`,
    body.includes('mirror') && 'vec3 mirror = reflect(sf_unit(eye.xyz), normal);',
    body,
    '}',
  );
}
