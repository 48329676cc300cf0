/** Each is described in docs/warnings.md. */
export type WarningCode =
  | 'gl-error'
  | 'shader-compile'
  | 'shader-link'
  | 'bad-camera'
  | 'unclosed-begin'
  | 'unclosed-list'
  | 'vertex-outside-block'
  | 'no-vertex-array'
  | 'too-few-vertices'
  | 'incomplete-texture'
  | 'no-light'
  | 'uniform-name'
  | 'unlinked-handler'
  | 'never-shown'
  | 'behind-camera'
  | 'before-near-plane'
  | 'past-far-plane'
  | 'pixel-coordinates'
  | 'outside-view'
  | 'no-area'
  | 'clip-plane'
  | 'culled'
  | 'scissored'
  | 'depth-test'
  | 'stencil-test'
  | 'masked'
  | 'transparent'
  | 'background-colour'
  | 'blank-texture'
  | 'unlit'
  | 'fogged'
  | 'shader-output'
  | 'drawn-into-texture'
  | 'cleared-after-drawing';

export interface Finding {
  code: WarningCode;
  message: string;
}

/** Why a draw shows nothing. The message completes "The picture is empty: ". */
export interface Cause extends Finding {
  /** The state allows it, but does not prove it. */
  isGuess?: boolean;
  /** How far from the background, out of 255, the picture may be for this cause to hold. */
  tolerance?: number;
}

/** A measured number, as short as a person would write it. */
export function rounded(value: number): string {
  return String(Number(value.toPrecision(3)));
}

export function listOf(items: readonly string[], conjunction: 'or' | 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}
