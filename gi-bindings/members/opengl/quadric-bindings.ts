import * as GL from '../../opengl/constants.generated.ts';
import type { GlContext } from '../../opengl/context.ts';
import * as glu from '../../opengl/glu/commands.ts';
import { GluError } from '../../opengl/glu/error.ts';
import type { Binding, Bindings } from './binding.ts';
import { direct, withGi } from './binding.ts';
import type { Callback } from './glu-callbacks.ts';
import { callbackParam, findCallback, tellError } from './glu-callbacks.ts';

/** By quadric, the callback for its errors. */
class QuadricCallbacks extends Map<number, Callback | undefined> {
  constructor(_context: unknown) {
    super();
  }
}

function reporting<Args extends unknown[]>(
  command: (context: GlContext, quadric: number, ...args: Args) => void,
): Binding {
  return withGi((gi, quadric: number, ...args: never[]) => {
    try {
      return command(gi.context, quadric, ...(args as unknown as Args));
    } catch (error) {
      return tellError(error, gi.context.part(QuadricCallbacks).get(quadric));
    }
  });
}

export const quadricBindings = {
  gluQuadricCallback: withGi(
    (gi, quadric: number, which: number, name: string) => {
      glu.quadricNamed(gi.context, quadric);
      if (which !== GL.GLU_ERROR) throw new GluError(GL.GLU_INVALID_ENUM, 'GLU_ERROR');
      gi.context.part(QuadricCallbacks).set(quadric, findCallback(gi, name));
    },
    { CallBackFunc: callbackParam },
  ),
  gluDeleteQuadric: direct((context, quadric: number) => {
    glu.gluDeleteQuadric(context, quadric);
    context.part(QuadricCallbacks).delete(quadric);
  }),
  gluQuadricDrawStyle: reporting(glu.gluQuadricDrawStyle),
  gluQuadricNormals: reporting(glu.gluQuadricNormals),
  gluQuadricOrientation: reporting(glu.gluQuadricOrientation),
  gluSphere: reporting(glu.gluSphere),
  gluCylinder: reporting(glu.gluCylinder),
  gluDisk: reporting(glu.gluDisk),
  gluPartialDisk: reporting(glu.gluPartialDisk),
} satisfies Bindings;
