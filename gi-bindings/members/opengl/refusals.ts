// Arguments that ask a supported function for what is left out. `check` finds them without running the script.

import { ScriptError } from '../../../interpreter/errors.ts';
import type { Param } from '../../../interpreter/tables/params.ts';
import type { Value } from '../../../interpreter/values/value.ts';
import type { Refusals } from '../../opengl/state/left-out.ts';
import { REFUSED_CAPABILITIES, REFUSED_MATRIX_MODES } from '../../opengl/state/left-out.ts';
import type { Families } from './entry-points.generated.ts';

/** Each of these families has one parameter. */
const REFUSALS: Partial<Record<keyof Families, Refusals>> = {
  enable: REFUSED_CAPABILITIES,
  enableClientState: REFUSED_CAPABILITIES,
  matrixMode: REFUSED_MATRIX_MODES,
};

export function withRefusals(family: keyof Families, param: Param): Param {
  const refusals = REFUSALS[family];
  if (!refusals) return param;
  const convert = (value: Value): unknown => {
    const converted = param.convert(value);
    const refusal = refusals.get(converted as number);
    if (refusal) throw new ScriptError('unsupported', refusal);
    return converted;
  };
  return { ...param, convert };
}
