// The built-in variables. In the output `gl_X` becomes `sf_X`, which the OpenGL layer declares and fills.
import type { Place } from '../errors.ts';
import type { Stage, Variable } from '../shader.ts';
import { arrayOf, basicType, INT, structOf, type Type } from '../types.ts';

/** The values of `gl_MaxLights` and the like. */
export type Constants = Readonly<Record<string, number>>;

/** Each entry is `type name name ...`, with `gl_` left off the names of variables and structures. */
const STRUCTS: Record<string, string> = {
  DepthRangeParameters: 'float near far diff',
  PointParameters:
    'float size sizeMin sizeMax fadeThresholdSize distanceConstantAttenuation distanceLinearAttenuation distanceQuadraticAttenuation',
  MaterialParameters: 'vec4 emission ambient diffuse specular;float shininess',
  LightSourceParameters:
    'vec4 ambient diffuse specular position halfVector;vec3 spotDirection;' +
    'float spotExponent spotCutoff spotCosCutoff constantAttenuation linearAttenuation quadraticAttenuation',
  LightModelParameters: 'vec4 ambient',
  LightModelProducts: 'vec4 sceneColor',
  LightProducts: 'vec4 ambient diffuse specular',
  FogParameters: 'vec4 color;float density start end scale',
};

const matrices = (...names: string[]): string =>
  names
    .flatMap((name) => ['', 'Inverse', 'Transpose', 'InverseTranspose'].map((form) => `${name}Matrix${form}`))
    .join(' ');

const UNIFORMS = [
  `mat4 ${matrices('ModelView', 'Projection', 'ModelViewProjection')}`,
  `mat4[TextureCoords] ${matrices('Texture')}`,
  'mat3 NormalMatrix;float NormalScale;vec4[ClipPlanes] ClipPlane;vec4[TextureUnits] TextureEnvColor',
  'vec4[TextureCoords] EyePlaneS EyePlaneT EyePlaneR EyePlaneQ ObjectPlaneS ObjectPlaneT ObjectPlaneR ObjectPlaneQ',
  'gl_DepthRangeParameters DepthRange;gl_PointParameters Point;gl_FogParameters Fog',
  'gl_MaterialParameters FrontMaterial BackMaterial;gl_LightModelParameters LightModel',
  'gl_LightSourceParameters[Lights] LightSource;gl_LightProducts[Lights] FrontLightProduct BackLightProduct',
  'gl_LightModelProducts FrontLightModelProduct BackLightModelProduct',
].join(';');

const VARIABLES: Record<Stage, Record<'in' | 'out' | 'uniform', string>> = {
  vertex: {
    in: `vec4 Vertex Color SecondaryColor ${[0, 1, 2, 3, 4, 5, 6, 7].map((unit) => `MultiTexCoord${unit}`).join(' ')};vec3 Normal;float FogCoord;int InstanceID`,
    out: 'vec4 Position ClipVertex FrontColor BackColor FrontSecondaryColor BackSecondaryColor;float PointSize FogFragCoord;vec4[TextureCoords] TexCoord',
    uniform: UNIFORMS,
  },
  fragment: {
    in: 'vec4 FragCoord Color SecondaryColor;bool FrontFacing;vec2 PointCoord;float FogFragCoord;vec4[TextureCoords] TexCoord',
    out: 'vec4 FragColor;float FragDepth FragDepthEXT;vec4[DrawBuffers] FragData',
    uniform: UNIFORMS,
  },
};

/** Those that GLSL ES has itself. */
const KEPT = /^gl_(Position|FragCoord|FragDepth|InstanceID)/;

export function builtInType(name: string): Type | undefined {
  const short = name.slice(3);
  if (!name.startsWith('gl_') || !Object.hasOwn(STRUCTS, short)) return basicType(name);
  const fields = STRUCTS[short].split(';').flatMap((entry) => {
    const [type, ...names] = entry.split(' ');
    return names.map((field) => ({ name: field, code: field, type: basicType(type) as Type }));
  });
  return { ...structOf(name, fields), code: `sf_${short}` };
}

export function builtInVariable(name: string, stage: Stage, constants: Constants, at: Place): Variable | undefined {
  if (!name.startsWith('gl_')) return undefined;
  const short = name.slice(3);
  const common = {
    name,
    code: KEPT.exec(name)?.[0] ?? (name === 'gl_FragData' ? 'fragData' : `sf_${short}`),
    at,
    reach: 0,
    builtIn: true,
  };
  if (name in constants) return { ...common, type: INT, storage: 'const', readOnly: true, value: [constants[name]] };
  for (const storage of ['in', 'out', 'uniform'] as const) {
    const entry = VARIABLES[stage][storage].split(';').find((names) => names.split(' ').includes(short, 1));
    if (!entry) continue;
    const [typeName, size] = entry.split(' ')[0].split(/[[\]]/);
    const type = builtInType(typeName) as Type;
    return {
      ...common,
      type: size ? arrayOf(type, constants[`gl_Max${size}`]) : type,
      storage,
      readOnly: storage !== 'out',
    };
  }
  return undefined;
}
