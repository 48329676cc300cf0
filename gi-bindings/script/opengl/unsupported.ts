// What is left out. Using it raises by name, and `check` finds it without running the script.
import { ScriptError } from '../../../interpreter/errors.ts';
import type { Param } from '../../../interpreter/tables/params.ts';
import type { Value } from '../../../interpreter/values/value.ts';
import { openGlConstants } from './constants.ts';

const NO_INDICES = 'there is no colour-index mode';
const NO_FEEDBACK = 'there is no feedback mode';
const NO_LOGIC = 'WebGL has no logic operations';
const NO_IMAGING = 'there is no imaging subset';

const FUNCTIONS: [names: RegExp, reason: string][] = [
  [/^gl(Index|ClearIndex)/, NO_INDICES],
  [/Accum$/, 'there is no accumulation buffer'],
  [/^gl(FeedbackBuffer|PassThrough)$/, NO_FEEDBACK],
  [/^glLogicOp$/, NO_LOGIC],
  [/ColorTable|ColorSubTable|Convolution|SeparableFilter|Histogram|Minmax/, NO_IMAGING],
  [/GetCompressedTex/, 'textures are stored uncompressed'],
  [/^glu.*(Tess|Polygon|Contour)/, 'GLU has no tessellator here'],
  [/^glu.*(Nurbs|Curve|Surface|Trim|Sampling)/, 'GLU has no NURBS here'],
  [/^gluQuadricCallback$/, 'GLU cannot call back into a script'],
];

/** Arguments that ask a supported function for what is left out, by the names of function and parameter. */
const CONSTANTS: [parameter: RegExp, names: string, reason: string][] = [
  [/ format$/, 'COLOR_INDEX', NO_INDICES],
  [/^glEnableClientState /, 'INDEX_ARRAY', NO_INDICES],
  [/^glRenderMode /, 'FEEDBACK', NO_FEEDBACK],
  [/^glEnable /, 'COLOR_LOGIC_OP INDEX_LOGIC_OP', NO_LOGIC],
  [/^glMatrixMode /, 'COLOR', NO_IMAGING],
  [/^glEnable /, 'COLOR_TABLE POST_CONVOLUTION_COLOR_TABLE POST_COLOR_MATRIX_COLOR_TABLE', NO_IMAGING],
  [/^glEnable /, 'CONVOLUTION_1D CONVOLUTION_2D SEPARABLE_2D HISTOGRAM MINMAX', NO_IMAGING],
];

/** Why an entry point is left out, if it is. */
export function whyLeftOut(name: string): string | undefined {
  return FUNCTIONS.find(([names]) => names.test(name))?.[1];
}

function refusing(param: Param, refusalOf: (converted: number) => string | undefined): Param {
  const convert = (value: Value): unknown => {
    const converted = param.convert(value);
    const refusal = refusalOf(converted as number);
    if (refusal) throw new ScriptError('unsupported', refusal);
    return converted;
  };
  return { ...param, convert };
}

/** The parameter of an entry point, made to refuse the values that are left out. */
export function withRefusals(entryPoint: string, param: Param): Param {
  const place = `${entryPoint} ${param.name}`;
  if (place === 'glDrawBuffers n') {
    return refusing(param, (count) => (count > 1 ? 'Drawing to several render targets is not supported.' : undefined));
  }
  const refusals = new Map<unknown, string>();
  for (const [, names, reason] of CONSTANTS.filter(([parameter]) => parameter.test(place))) {
    for (const name of names.split(' ')) {
      refusals.set(openGlConstants[`GL_${name}`].constant, `GL_${name} is not supported: ${reason}.`);
    }
  }
  return refusals.size > 0 ? refusing(param, (value) => refusals.get(value)) : param;
}
