// The state that shaders can read: GLSL 1.20's built-in uniforms, and a few of our own.

import { mat3, mat4, vec3 } from 'gl-matrix';
import { clamp } from '../../../interpreter/clamp.ts';
import { DESTINATION_UNIT, PALETTE_UNIT, RECTANGLE_UNIT } from '../device.ts';
import type { FramebufferContext } from '../framebuffers/framebuffers.ts';
import { MAX_CLIP_PLANES, MAX_LIGHTS, MAX_LINE_WIDTH, MAX_TEXTURE_COORDS, MAX_TEXTURE_UNITS } from '../limits.ts';
import { invertMatrix } from '../matrix-stack.ts';
import type { Light } from '../state/light.ts';
import type { MaterialProperty } from '../vertices/slots.ts';
import { materialSlot } from '../vertices/slots.ts';
import { materialValue, sourceSlot } from './material-values.ts';

/** What a draw's uniforms are read from. `scratch` may hold a result until the next read. */
export interface UniformSource {
  context: FramebufferContext;
  modelview: Float64Array;
  scratch: Float64Array;
  /** The draw buffer. */
  output: number;
}

export type ReadUniform = (source: UniformSource, index: number) => ArrayLike<number> | number;
export interface Value {
  type: string;
  read: ReadUniform;
}
export interface Struct {
  type: string;
  fields: Record<string, Value>;
}
export type BuiltInUniform = (Value | Struct) & { length?: number };

const float = (read: ReadUniform): Value => ({ type: 'float', read });
const vector = (read: ReadUniform): Value => ({ type: 'vec4', read });

type ReadMatrix = (source: UniformSource, index: number) => Float64Array;

function matrixForms(name: string, read: ReadMatrix, length?: number): Record<string, BuiltInUniform> {
  const inverse: ReadMatrix = (source, index) => invertMatrix(source.scratch, read(source, index));
  const transposed =
    (of: ReadMatrix): ReadUniform =>
    (source, index) =>
      mat4.transpose(source.scratch, of(source, index));
  const forms = { '': read, Inverse: inverse, Transpose: transposed(read), InverseTranspose: transposed(inverse) };
  return Object.fromEntries(
    Object.entries(forms).map(([suffix, form]) => [name + suffix, { type: 'mat4', read: form, length }]),
  );
}

export function normalMatrix(out: Float64Array, modelview: Float64Array): Float64Array {
  return mat3.transpose(out, mat3.fromMat4(out, invertMatrix(out, modelview))) as Float64Array;
}

/** The factor of GL_RESCALE_NORMAL. */
export function normalScale(normals: Float64Array): number {
  return 1 / Math.hypot(normals[6], normals[7], normals[8]);
}

const lightOf = ({ context }: UniformSource, index: number): Light => context.state.lighting.lights[index];

function lightField(type: string, name: keyof Light): Value {
  return { type, read: (source, index) => lightOf(source, index)[name] };
}

/** Where a light is, or for a directional one the unit vector towards it. */
function lightPlace(source: UniformSource, index: number): ArrayLike<number> {
  const { position } = lightOf(source, index);
  return position[3] === 0
    ? vec3.normalize(source.scratch, position)
    : vec3.scale(source.scratch, position, 1 / position[3]);
}

function halfVector(source: UniformSource, index: number): Float64Array {
  const half = source.scratch;
  vec3.normalize(half, lightOf(source, index).position);
  half[2] += 1;
  half[3] = 1;
  return vec3.normalize(half, half) as Float64Array;
}

function materialUniforms(name: string, side: number): Record<string, BuiltInUniform> {
  const property = (which: MaterialProperty): Value => {
    const slot = materialSlot(side, which);
    return vector(({ context, scratch }) => {
      const at = 4 * sourceSlot(context, slot);
      for (let i = 0; i < 4; i++) scratch[i] = context.current[at + i];
      return scratch;
    });
  };
  const product = (which: 'ambient' | 'diffuse' | 'specular'): Value =>
    vector((source, index) =>
      materialValue(source.context, side, which).map((value, i) =>
        i < 3 ? value * lightOf(source, index)[which][i] : value,
      ),
    );
  const shininess = materialSlot(side, 'shininess');
  const sceneColor = vector(({ context }) => {
    const ambient = materialValue(context, side, 'ambient');
    const colour = materialValue(context, side, 'emission').map(
      (value, i) => value + ambient[i] * context.state.lighting.ambient[i],
    );
    return colour.with(3, materialValue(context, side, 'diffuse')[3]);
  });
  return {
    [`${name}Material`]: {
      type: 'sf_MaterialParameters',
      fields: {
        emission: property('emission'),
        ambient: property('ambient'),
        diffuse: property('diffuse'),
        specular: property('specular'),
        shininess: float(({ context }) => context.current[4 * shininess]),
      },
    },
    [`${name}LightModelProduct`]: { type: 'sf_LightModelProducts', fields: { sceneColor } },
    [`${name}LightProduct`]: {
      type: 'sf_LightProducts',
      length: MAX_LIGHTS,
      fields: { ambient: product('ambient'), diffuse: product('diffuse'), specular: product('specular') },
    },
  };
}

function planeUniforms(name: string, kind: 'eyePlane' | 'objectPlane'): Record<string, BuiltInUniform> {
  const plane = (axis: number): BuiltInUniform => ({
    ...vector(({ context }, unit) => context.state.texture.units[unit].generation[axis][kind]),
    length: MAX_TEXTURE_COORDS,
  });
  return Object.fromEntries([...'STRQ'].map((letter, axis) => [name + letter, plane(axis)]));
}

/** By name, without the `sf_`. */
export const BUILT_IN_UNIFORMS: Record<string, BuiltInUniform | undefined> = {
  ...matrixForms('ModelViewMatrix', ({ modelview }) => modelview),
  ...matrixForms('ProjectionMatrix', ({ context }) => context.projection.top),
  ...matrixForms(
    'ModelViewProjectionMatrix',
    ({ context, modelview, scratch }) => mat4.multiply(scratch, context.projection.top, modelview) as Float64Array,
  ),
  ...matrixForms('TextureMatrix', ({ context }, unit) => context.textureMatrices[unit].top, MAX_TEXTURE_COORDS),
  NormalMatrix: { type: 'mat3', read: ({ scratch, modelview }) => normalMatrix(scratch, modelview) },
  NormalScale: float(({ scratch, modelview }) => normalScale(normalMatrix(scratch, modelview))),
  DepthRange: {
    type: 'sf_DepthRangeParameters',
    fields: {
      near: float(({ context }) => context.state.viewport.depthRange[0]),
      far: float(({ context }) => context.state.viewport.depthRange[1]),
      diff: float(({ context }) => context.state.viewport.depthRange[1] - context.state.viewport.depthRange[0]),
    },
  },
  ClipPlane: { ...vector(({ context }, index) => context.state.transform.clipPlanes[index]), length: MAX_CLIP_PLANES },
  Point: {
    type: 'sf_PointParameters',
    fields: {
      size: float(({ context }) => context.state.point.size),
      sizeMin: float(({ context }) => context.state.point.sizeMin),
      sizeMax: float(({ context }) => context.state.point.sizeMax),
      fadeThresholdSize: float(({ context }) => context.state.point.fadeThresholdSize),
      distanceConstantAttenuation: float(({ context }) => context.state.point.distanceAttenuation[0]),
      distanceLinearAttenuation: float(({ context }) => context.state.point.distanceAttenuation[1]),
      distanceQuadraticAttenuation: float(({ context }) => context.state.point.distanceAttenuation[2]),
    },
  },
  ...materialUniforms('Front', 0),
  ...materialUniforms('Back', 1),
  LightSource: {
    type: 'sf_LightSourceParameters',
    length: MAX_LIGHTS,
    fields: {
      ambient: lightField('vec4', 'ambient'),
      diffuse: lightField('vec4', 'diffuse'),
      specular: lightField('vec4', 'specular'),
      position: lightField('vec4', 'position'),
      halfVector: vector(halfVector),
      spotDirection: lightField('vec3', 'spotDirection'),
      spotExponent: lightField('float', 'spotExponent'),
      spotCutoff: lightField('float', 'spotCutoff'),
      spotCosCutoff: float((source, index) => Math.cos((lightOf(source, index).spotCutoff * Math.PI) / 180)),
      constantAttenuation: lightField('float', 'constantAttenuation'),
      linearAttenuation: lightField('float', 'linearAttenuation'),
      quadraticAttenuation: lightField('float', 'quadraticAttenuation'),
    },
  },
  LightModel: {
    type: 'sf_LightModelParameters',
    fields: { ambient: vector(({ context }) => context.state.lighting.ambient) },
  },
  TextureEnvColor: {
    ...vector(({ context }, unit) => context.state.texture.units[unit].envColor),
    length: MAX_TEXTURE_UNITS,
  },
  ...planeUniforms('EyePlane', 'eyePlane'),
  ...planeUniforms('ObjectPlane', 'objectPlane'),
  Fog: {
    type: 'sf_FogParameters',
    fields: {
      color: vector(({ context }) => context.state.fog.color),
      density: float(({ context }) => context.state.fog.density),
      start: float(({ context }) => context.state.fog.start),
      end: float(({ context }) => context.state.fog.end),
      scale: float(({ context }) => 1 / (context.state.fog.end - context.state.fog.start || 1)),
    },
  },

  Palette: { type: 'sampler2D', read: () => PALETTE_UNIT },
  Rectangle: { type: 'sampler2D', read: () => RECTANGLE_UNIT },
  Destination: { type: 'sampler2D', read: () => DESTINATION_UNIT },
  DrawBuffer: { type: 'int', read: ({ output }) => output },
  BlendColor: vector(({ context }) => context.state.colorBuffer.blendColor),
  LightPlace: { type: 'vec3', read: lightPlace, length: MAX_LIGHTS },
  SpotAxis: {
    type: 'vec3',
    read: (source, index) => vec3.normalize(source.scratch, lightOf(source, index).spotDirection),
    length: MAX_LIGHTS,
  },
  Viewport: vector(({ context }) => context.state.viewport.box),

  AlphaRef: float(({ context }) => Math.round(255 * context.state.colorBuffer.alphaRef)),
  LineWidth: float(({ context }) => clamp(context.state.line.width, 1, MAX_LINE_WIDTH)),
  LinePattern: { type: 'int', read: ({ context }) => context.state.line.stipplePattern },
  LineRepeat: float(({ context }) => context.state.line.stippleRepeat),
  PolygonStipple: { type: 'int', read: ({ context }, row) => context.state.polygonStipple.rows[row], length: 32 },
};
