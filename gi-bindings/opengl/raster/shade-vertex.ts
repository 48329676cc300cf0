// Lighting and texture generation for the raster position and for feedback. They must be readable at once, so no
// shader can do them. `values` holds a vertex's attributes and materials by slot.

import { vec3, vec4 } from 'gl-matrix';
import * as GL from '../constants.generated.ts';
import type { GlCore } from '../core.ts';
import { transformed } from '../matrix-stack.ts';
import { normalMatrix, normalScale } from '../pipeline/built-in-uniforms.ts';
import { materialValue } from '../pipeline/material-values.ts';
import type { Light } from '../state/light.ts';
import { generationModes } from '../state/texture-unit.ts';
import { COLOR, type MaterialProperty, NORMAL, SECONDARY_COLOR, slotValue, TEX_COORD } from '../vertices/slots.ts';

function unit(vector: number[]): number[] {
  return vec3.normalize([0, 0, 0], vector) as number[];
}

export function eyeNormal(context: GlCore, values: Float32Array, modelview: Float64Array): number[] {
  const matrix = normalMatrix(new Float64Array(16), modelview);
  const normal = vec3.transformMat3([0, 0, 0], slotValue(values, NORMAL), matrix) as number[];
  if (context.enabled.has(GL.NORMALIZE)) return unit(normal);
  return context.enabled.has(GL.RESCALE_NORMAL) ? normal.map((value) => value * normalScale(matrix)) : normal;
}

function reach(light: Light, eye: number[]): { toLight: number[]; strength: number } {
  const w = light.position[3];
  const offset = light.position.slice(0, 3).map((value, i) => (w === 0 ? value : value / w - eye[i]));
  const range = vec3.length(offset);
  const toLight = unit(offset);
  const attenuation =
    light.constantAttenuation + range * (light.linearAttenuation + range * light.quadraticAttenuation);
  const cosine = -vec3.dot(toLight, unit(light.spotDirection));
  const inCone = cosine >= Math.cos((light.spotCutoff * Math.PI) / 180) ? cosine ** light.spotExponent : 0;
  return { toLight, strength: (w === 0 ? 1 : 1 / attenuation) * (light.spotCutoff === 180 ? 1 : inCone) };
}

/** One side's primary and secondary colours, not clamped. */
function litColours(
  context: GlCore,
  values: Float32Array,
  eye: number[],
  normal: number[],
  side: number,
): [number[], number[]] {
  const { lighting } = context.state;
  const material = (property: MaterialProperty): number[] => materialValue(context, side, property, values);
  const primary = material('emission').with(3, material('diffuse')[3]);
  const secondary = [0, 0, 0, 1];
  const add = (sum: number[], property: MaterialProperty, colour: number[], weight: number): void => {
    for (let i = 0; i < 3; i++) sum[i] += weight * colour[i] * material(property)[i];
  };
  const toViewer = lighting.localViewer ? unit(eye).map((value) => -value) : [0, 0, 1];
  add(primary, 'ambient', lighting.ambient, 1);
  lighting.lights.forEach((light, index) => {
    if (!context.enabled.has(GL.LIGHT0 + index)) return;
    const { toLight, strength } = reach(light, eye);
    const facing = vec3.dot(normal, toLight);
    add(primary, 'ambient', light.ambient, strength);
    if (facing <= 0) return;
    add(primary, 'diffuse', light.diffuse, strength * facing);
    const halfway = unit(toLight.map((value, i) => value + toViewer[i]));
    const shine = Math.max(vec3.dot(normal, halfway), 0) ** material('shininess')[0];
    add(lighting.colorControl === GL.SINGLE_COLOR ? primary : secondary, 'specular', light.specular, strength * shine);
  });
  return [primary, secondary];
}

/** The primary and secondary colours, lit when lighting is on. */
export function vertexColours(
  context: GlCore,
  values: Float32Array,
  eye: number[],
  normal: number[],
  back = false,
): number[][] {
  if (!context.enabled.has(GL.LIGHTING)) return [slotValue(values, COLOR), slotValue(values, SECONDARY_COLOR)];
  if (!back || !context.state.lighting.twoSide) return litColours(context, values, eye, normal, 0);
  return litColours(
    context,
    values,
    eye,
    normal.map((value) => -value),
    1,
  );
}

export function textureCoordinates(
  context: GlCore,
  values: Float32Array,
  index: number,
  object: number[],
  eye: number[],
  normal: number[],
): number[] {
  const state = context.state.texture.units[index];
  const given = slotValue(values, TEX_COORD + index);
  const view = unit(eye);
  const mirror = view.map((value, i) => value - 2 * vec3.dot(normal, view) * normal[i]);
  const coordinates = generationModes(state).map((mode, axis) => {
    if (mode === GL.OBJECT_LINEAR) return vec4.dot(object, state.generation[axis].objectPlane);
    if (mode === GL.EYE_LINEAR) return vec4.dot(eye, state.generation[axis].eyePlane);
    if (mode === GL.SPHERE_MAP) return mirror[axis] / (2 * Math.hypot(mirror[0], mirror[1], mirror[2] + 1)) + 0.5;
    if (mode === GL.REFLECTION_MAP) return mirror[axis];
    return mode === GL.NORMAL_MAP ? normal[axis] : given[axis];
  });
  return transformed(context.textureMatrices[index].top, coordinates);
}
