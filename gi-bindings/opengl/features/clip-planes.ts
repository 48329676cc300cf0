import { listed, unlisted, update } from '../command.ts';
import * as GL from '../constants.generated.ts';
import { eyePlane } from '../state/parsers.ts';

export const clipPlane = listed((context, plane: number, equation: ArrayLike<number>) => {
  const planes = context.state.transform.clipPlanes;
  const index = plane - GL.CLIP_PLANE0;
  if (index in planes) update(context, planes, index, eyePlane(equation, context));
  else context.fail(GL.INVALID_ENUM);
});

export const getClipPlane = unlisted(
  (context, plane: number): number[] | undefined =>
    context.state.transform.clipPlanes[plane - GL.CLIP_PLANE0] ?? context.fail(GL.INVALID_ENUM),
);
