// The state of one of GLU's tessellators. `Data` is whatever the caller gives with a vertex or a polygon.
import * as GL from '../constants.generated.ts';
import { NamedObject } from '../object-names.ts';
import { GluError } from './error.ts';

export interface TessVertex<Data> {
  position: number[];
  /** A vertex that tessellation made has none until the caller has combined its sources. */
  data?: Data;
  sources?: (TessVertex<Data> | null)[];
  weights?: number[];
}

const DORMANT = 0;
const IN_POLYGON = 1;
const IN_CONTOUR = 2;
/** What a vertex is charged, for its part of the library's mesh too. */
const BYTES_PER_VERTEX = 1024;

export class Tessellator<Data> extends NamedObject {
  readonly properties: Record<number, number> = {
    [GL.GLU_TESS_WINDING_RULE]: GL.GLU_TESS_WINDING_ODD,
    [GL.GLU_TESS_BOUNDARY_ONLY]: 0,
    [GL.GLU_TESS_TOLERANCE]: 0,
  };
  normal: [number, number, number] = [0, 0, 0];
  contours: TessVertex<Data>[][] = [];
  data: Data | undefined = undefined;
  /** The calls that were missing and have been made good, as GLU's errors. */
  readonly omissions: number[] = [];
  private stage = DORMANT;
  private vertices = 0;

  setProperty(which: number, value: number): void {
    this.property(which);
    const isRule =
      value >= GL.GLU_TESS_WINDING_ODD && value <= GL.GLU_TESS_WINDING_ABS_GEQ_TWO && Number.isInteger(value);
    if (which === GL.GLU_TESS_WINDING_RULE && !isRule)
      throw new GluError(GL.GLU_INVALID_VALUE, 'a GLU_TESS_WINDING rule');
    if (which === GL.GLU_TESS_TOLERANCE && !(value >= 0 && value <= 1))
      throw new GluError(GL.GLU_INVALID_VALUE, 'a tolerance from 0 to 1');
    this.properties[which] = which === GL.GLU_TESS_BOUNDARY_ONLY ? Number(value !== 0) : value;
  }

  property(which: number): number {
    if (which in this.properties) return this.properties[which];
    throw new GluError(GL.GLU_INVALID_ENUM, 'GLU_TESS_WINDING_RULE, GLU_TESS_BOUNDARY_ONLY or GLU_TESS_TOLERANCE');
  }

  beginPolygon(data: Data | undefined): void {
    this.reach(DORMANT);
    Object.assign(this, { stage: IN_POLYGON, data, contours: [], vertices: 0 });
  }

  beginContour(): void {
    this.reach(IN_POLYGON);
    this.charge();
    this.stage = IN_CONTOUR;
    this.contours.push([]);
  }

  addVertex(position: number[], data: Data): void {
    if (!position.every((value) => Math.abs(value) <= 1e150))
      throw new GluError(GL.GLU_TESS_COORD_TOO_LARGE, 'coordinates of at most 1e150');
    this.reach(IN_CONTOUR);
    this.charge();
    this.contours[this.contours.length - 1].push({ position, data });
  }

  endContour(): void {
    this.reach(IN_CONTOUR);
    this.stage = IN_POLYGON;
  }

  endPolygon(): void {
    this.reach(IN_POLYGON);
    this.stage = DORMANT;
  }

  /** Counts one more vertex against the limit on memory. */
  charge(): void {
    this.device.resize(this, BYTES_PER_VERTEX * ++this.vertices);
    this.device.allowance.work(100);
  }

  /** As GLU does, makes up for the calls that should have come first. */
  private reach(wanted: number): void {
    while (this.stage !== wanted) {
      if (this.stage === DORMANT) {
        this.omissions.push(GL.GLU_TESS_MISSING_BEGIN_POLYGON);
        this.beginPolygon(undefined);
      } else if (this.stage === IN_CONTOUR) {
        this.omissions.push(GL.GLU_TESS_MISSING_END_CONTOUR);
        this.endContour();
      } else if (wanted === IN_CONTOUR) {
        this.omissions.push(GL.GLU_TESS_MISSING_BEGIN_CONTOUR);
        this.beginContour();
      } else {
        this.omissions.push(GL.GLU_TESS_MISSING_END_POLYGON);
        this.endPolygon();
      }
    }
  }
}
