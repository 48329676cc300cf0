import * as GL from '../constants.generated.ts';
import type { Device } from '../device.ts';
import { drawMesh } from '../pipeline/draw.ts';
import type { BatchContext } from '../vertices/batch.ts';
import { MAX_COPIED_VERTICES } from '../vertices/batch.ts';
import { Geometry } from '../vertices/geometry.ts';
import { Mesh } from '../vertices/mesh.ts';
import type { Palette } from '../vertices/palette.ts';
import { POSITION } from '../vertices/slots.ts';
import { weld } from '../vertices/weld.ts';

/** A list that is made anew for each frame would lose more by welding than it gains. */
const DRAWS_BEFORE_WELDING = 4;
const LONELY_AFTER = 8;
const RETRY_AFTER = 64;

/** Whole blocks and the attributes set around them, compiled. What it does not set, it inherits when it is drawn. */
export class Segment {
  readonly geometry: Geometry;
  /** For each column of the geometry, how many vertices come before its slot is first set. */
  readonly inherited: number[];
  /** By slot, the values that it leaves current. */
  readonly values: Float32Array;
  timesAlone = 0;
  private readonly device: Device;
  private mesh: Mesh | undefined = undefined;
  private welded: ReturnType<typeof weld> = undefined;
  private draws = 0;

  /** `slots` are those that it will set. */
  constructor(device: Device, slots: Iterable<number>) {
    this.device = device;
    this.geometry = new Geometry(device);
    this.geometry.reset([...new Set([POSITION, ...slots])]);
    this.inherited = this.geometry.slots.map((slot) => (slot === POSITION ? 0 : Infinity));
    this.values = new Float32Array(4 * Math.max(...this.geometry.slots) + 4);
  }

  /** Call for each draw. Copying a small list pays only when something shares its draw; now and then it tries again. */
  isWorthCopying(): boolean {
    if (this.geometry.count > MAX_COPIED_VERTICES) return false;
    if (this.timesAlone < LONELY_AFTER) return true;
    if (++this.timesAlone === RETRY_AFTER) this.timesAlone = LONELY_AFTER - 2;
    return false;
  }

  /** Notes that a slot is set once `later` more vertices have come. Its value goes in `values`. */
  markSet(slot: number, later = 0): void {
    const column = this.geometry.slots.indexOf(slot);
    this.inherited[column] = Math.min(this.inherited[column], this.geometry.count + later);
  }

  /** Continues with another segment, under a matrix of the palette that this one will be drawn with. */
  append(next: Segment, matrix: number): void {
    const { slots } = next.geometry;
    for (let column = 1; column < slots.length; column++) this.markSet(slots[column], next.inherited[column]);
    this.geometry.append(next.geometry, this.values, matrix, next.inherited);
    next.leaveValues(this.values);
  }

  leaveValues(current: Float32Array): void {
    const { values } = this;
    const { slots } = this.geometry;
    for (let column = 1; column < slots.length; column++) {
      for (let at = 4 * slots[column], end = at + 4; at < end; at++) current[at] = values[at];
    }
  }

  /** Draws from buffers of its own, which are kept. The pipeline must be able to draw it directly. */
  drawKept(context: BatchContext, palette?: Palette): void {
    context.flush();
    const stale = this.inherit(context);
    const { pipeline } = context;
    this.mesh ??= new Mesh(this.device, GL.STATIC_DRAW);
    if (++this.draws === DRAWS_BEFORE_WELDING && !palette && this.inherited.every((count) => count === 0)) {
      this.welded = weld(this.device, this.geometry);
      if (this.welded) this.mesh.runs.length = 0;
    }
    if (this.mesh.runs.length === 0 || this.mesh.flat !== pipeline.flat) {
      this.mesh.upload(
        this.welded?.geometry ?? this.geometry,
        pipeline.flat,
        palette !== undefined,
        this.welded?.elements,
      );
    } else if (stale) {
      this.mesh.uploadVertices(this.geometry);
    }
    drawMesh(context, { pipeline, mesh: this.mesh, matrices: palette ?? context.modelview.top });
  }

  dispose(): void {
    this.mesh?.dispose();
    this.mesh = undefined;
  }

  /** Writes the current values into the vertices that inherit them, and says whether any changed. */
  private inherit({ current, pipeline }: BatchContext): boolean {
    const { geometry, inherited } = this;
    let changed = false;
    for (let column = 1; column < geometry.slots.length; column++) {
      const slot = geometry.slots[column];
      if (inherited[column] === 0 || !pipeline.slots.includes(slot)) continue;
      let same = true;
      for (let i = 0; i < 4; i++) same &&= geometry.data[4 * column + i] === current[4 * slot + i];
      if (same) continue;
      geometry.fill(column, 0, Math.min(inherited[column], geometry.count), current);
      changed = true;
    }
    return changed;
  }
}
