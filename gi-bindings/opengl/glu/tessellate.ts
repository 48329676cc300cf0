// All that needs the tessellation library, a port of SGI's own. It is loaded at the first gluTessEndPolygon.
/// <reference path="./libtess.d.ts" />

import libtess from 'libtess';
import * as GL from '../constants.generated.ts';
import type { Tessellator, TessVertex } from './tessellator.ts';

/** One call of a callback: which it is, and its argument. */
export type TessEvent<Data> = [which: number, argument?: number | TessVertex<Data>];

/**
 * The calls that GLU would make, in order. They are listed and not made, because the library cannot wait while a
 * script's function runs.
 */
export function tessellate<Data>(tessellator: Tessellator<Data>): TessEvent<Data>[] {
  const events: TessEvent<Data>[] = [];
  const library = new libtess.GluTesselator();
  const { properties } = tessellator;
  library.gluTessProperty(GL.GLU_TESS_WINDING_RULE, properties[GL.GLU_TESS_WINDING_RULE]);
  library.gluTessProperty(GL.GLU_TESS_BOUNDARY_ONLY, properties[GL.GLU_TESS_BOUNDARY_ONLY] !== 0);
  library.gluTessNormal(...tessellator.normal);
  library.gluTessCallback(GL.GLU_TESS_BEGIN, (mode: number) => events.push([GL.GLU_TESS_BEGIN, mode]));
  library.gluTessCallback(GL.GLU_TESS_EDGE_FLAG, (flag: boolean) => events.push([GL.GLU_TESS_EDGE_FLAG, Number(flag)]));
  library.gluTessCallback(GL.GLU_TESS_VERTEX, (vertex: TessVertex<Data>) => events.push([GL.GLU_TESS_VERTEX, vertex]));
  library.gluTessCallback(GL.GLU_TESS_END, () => events.push([GL.GLU_TESS_END]));
  library.gluTessCallback(
    GL.GLU_TESS_COMBINE,
    (position: number[], sources: (TessVertex<Data> | null)[], weights: number[]) => {
      const vertex = { position: [...position], sources: [...sources], weights: [...weights] };
      tessellator.charge();
      events.push([GL.GLU_TESS_COMBINE, vertex]);
      return vertex;
    },
  );
  library.gluTessBeginPolygon(null);
  for (const contour of tessellator.contours) {
    library.gluTessBeginContour();
    for (const vertex of contour) library.gluTessVertex(vertex.position, vertex);
    library.gluTessEndContour();
  }
  library.gluTessEndPolygon();
  return events;
}
