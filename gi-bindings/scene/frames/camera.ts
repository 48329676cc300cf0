import { glMatrix, mat4 } from 'gl-matrix';
import { ScriptError } from '../../../interpreter/errors.ts';
import type { Size } from '../../host.ts';
import { disable, enable, matrixMode, viewport } from '../../opengl/commands.ts';
import * as GL from '../../opengl/constants.generated.ts';
import { identityMatrix } from '../../opengl/matrix-stack.ts';
import type { Gi } from '../gi.ts';
import { Transform } from '../objects/transform.ts';
import { loadMatrices, pixelProjection, setViewport } from '../view-state.ts';

export const PERSPECTIVES = { 0: '3D', 1: '2D', 2: 'left to the script' };
const SPACE = 0;
const PLANE = 1;
const MANUAL = 2;
const NO_VIEW = identityMatrix();

/** A GI's perspective and point of view. */
export class Camera {
  private readonly gi: Gi;
  private perspective = MANUAL;
  /** The vertical angle in 3D, and half the visible height in 2D. */
  private extent = 0;
  private near = 0;
  private far = 0;
  private readonly pose = new Transform();
  /** With no perspective, the modelview matrix is the script's own until it sets a camera. */
  private posed = false;
  /** The world's matrices, which wait here while the text perspective is on. */
  private readonly projection = identityMatrix();
  private readonly view = identityMatrix();
  private readonly scratch = identityMatrix();
  /** Present while the text perspective is on: what it has suspended. */
  private suspended: { depthTest: boolean; matrixMode: number; viewport: number[] } | undefined;

  constructor(gi: Gi) {
    this.gi = gi;
  }

  private get size(): Size {
    return this.gi.targetSize ?? this.gi;
  }

  setPerspective(perspective: number, first?: number, second?: number, third?: number): void {
    this.gi.requireUnrecorded('WorldPerspective');
    const [extent, near, far] =
      perspective === SPACE ? [first ?? 90, second ?? 0.1, third ?? 1000] : [first ?? 1, second ?? -1, third ?? 1];
    if (perspective === SPACE && !(extent > 0 && extent < 180 && near > 0 && far > near)) {
      throw new ScriptError('argument', 'A 3D perspective needs an angle between 0 and 180, and 0 < near < far.');
    }
    if (perspective === PLANE && (extent === 0 || near === far)) {
      throw new ScriptError('argument', 'A 2D perspective needs a height other than 0, and near different from far.');
    }
    this.setText(false);
    this.perspective = perspective;
    this.extent = extent;
    this.near = near;
    this.far = far;
    if (perspective === SPACE) enable(this.gi.context, GL.DEPTH_TEST);
    if (perspective !== MANUAL) this.load();
  }

  /** Omitted values are kept. */
  moveAndRotate(x?: number, y?: number, z?: number, angleX?: number, angleY?: number, angleZ?: number): void {
    this.pose.set(x, y, z, angleX, angleY, angleZ);
    this.posed = true;
  }

  setText(on: boolean): void {
    const { context } = this.gi;
    const { suspended } = this;
    this.gi.requireUnrecorded('TextWorldPerspective');
    if (on) {
      if (!suspended) this.suspendWorld();
      this.loadText();
    } else if (suspended) {
      this.suspended = undefined;
      loadMatrices(context, this.projection, this.view);
      setViewport(context, suspended.viewport);
      matrixMode(context, suspended.matrixMode);
      if (suspended.depthTest) enable(context, GL.DEPTH_TEST);
    }
  }

  /** Loads the matrices, as at the start of a frame. */
  load(): void {
    if (this.perspective !== MANUAL) this.computeProjection();
    if (this.perspective !== MANUAL || this.posed) this.computeView();
    if (this.suspended) this.loadText();
    else if (this.perspective !== MANUAL) this.loadWhole(this.projection, this.view);
    else if (this.posed) this.gi.context.modelview.load(this.view);
  }

  resized(): void {
    const { context, width, height } = this.gi;
    if (this.suspended) this.suspended.viewport = [0, 0, width, height];
    if (this.gi.targetSize === undefined) viewport(context, 0, 0, width, height);
  }

  /** Call after the render target and the viewport have changed. */
  targetChanged(): void {
    if (this.suspended === undefined) return;
    this.suspended.viewport = this.gi.context.state.viewport.box;
    this.loadText();
  }

  private suspendWorld(): void {
    const { context } = this.gi;
    this.projection.set(context.projection.top);
    this.view.set(context.modelview.top);
    this.suspended = {
      depthTest: context.enabled.has(GL.DEPTH_TEST),
      matrixMode: context.state.transform.matrixMode,
      viewport: context.state.viewport.box,
    };
    disable(context, GL.DEPTH_TEST);
  }

  private computeProjection(): void {
    const { extent, near, far } = this;
    const aspect = this.size.width / this.size.height;
    if (this.perspective === SPACE) mat4.perspective(this.projection, glMatrix.toRadian(extent), aspect, near, far);
    else mat4.ortho(this.projection, -extent * aspect, extent * aspect, -extent, extent, near, far);
  }

  private computeView(): void {
    const { pose, view } = this;
    pose.write(view).fill(0, 12, 15);
    mat4.translate(view, view, [-pose.x, -pose.y, -pose.z]);
  }

  private loadText(): void {
    const { width, height } = this.size;
    this.loadWhole(pixelProjection(this.scratch, width, height), NO_VIEW);
  }

  private loadWhole(projection: Float64Array, view: Float64Array): void {
    loadMatrices(this.gi.context, projection, view);
    viewport(this.gi.context, 0, 0, this.size.width, this.size.height);
    matrixMode(this.gi.context, GL.MODELVIEW);
  }
}
