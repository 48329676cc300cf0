const LEFT_OUT: [names: RegExp, reason: string][] = [
  [/^gl(Index|ClearIndex)/, 'there is no colour-index mode'],
  [/Accum$/, 'there is no accumulation buffer'],
  [/^gl(FeedbackBuffer|PassThrough)$/, 'there is no feedback mode'],
  [/^glLogicOp$/, 'WebGL has no logic operations'],
  [/ColorTable|ColorSubTable|Convolution|SeparableFilter|Histogram|Minmax/, 'the imaging subset is left out'],
  [/CompressedTex/, 'no compressed texture formats are offered'],
  [/^glu.*(Tess|Polygon|Contour)/, "GLU's tessellator is left out"],
  [/^glu.*(Nurbs|Curve|Surface|Trim|Sampling)/, "GLU's NURBS are left out"],
  [/^gluQuadricCallback$/, 'GLU cannot call back into a script'],
];

/** Why an entry point is left out, if it is. */
export function whyLeftOut(name: string): string | undefined {
  return LEFT_OUT.find(([names]) => names.test(name))?.[1];
}
