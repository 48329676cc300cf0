import * as GL from '../constants.generated.ts';
import type { Device } from '../device.ts';
import { MAX_TEXTURE_COORDS, MAX_VERTEX_ATTRIBS } from '../limits.ts';
import { Memo } from '../memo.ts';
import type { Shape } from '../vertices/primitives.ts';
import { COLOR, EDGE_FLAG, NORMAL, POSITION, TEX_COORD } from '../vertices/slots.ts';
import { attributesIn } from './attributes.ts';
import { readsDestination } from './color-writing.ts';
import type { DrawContext } from './draw-context.ts';
import { fixedFragmentStage } from './fixed-fragment.ts';
import { fixedVertexStage } from './fixed-vertex.ts';
import { fragmentShader } from './fragment-shader.ts';
import { lookUpKey, type PipelineKey, pipelineKey } from './key.ts';
import { Program } from './program.ts';
import { BuiltInUses, lines } from './shader-text.ts';
import { sharedProgram } from './shared-programs.ts';
import type { UserProgram } from './user-program.ts';
import { type RectangleKind, type Variant, Varyings } from './variant.ts';
import { DERIVED_MATRICES, vertexShader } from './vertex-shader.ts';

const LINE_MODES = (1 << GL.LINES) | (1 << GL.LINE_LOOP) | (1 << GL.LINE_STRIP);
const POLYGON_MODES = -1 << GL.TRIANGLES;
const SHAPES: readonly Shape[] = ['points', 'lines', 'wide-lines', 'triangles'];
const RECTANGLES: readonly (RectangleKind | undefined)[] = [undefined, 'color', 'bitmap', 'depth'];
/** Attribute locations kept for the matrix index, the outline and the corner. */
const RESERVED_INPUTS = 3;
/** Pipelines are cheap to make again, so a script that goes through endless states just starts over. */
const MAX_KEPT_PIPELINES = 1024;

/** What has been built for one user program, or for fixed function. */
interface Built {
  /** By key. */
  pipelines: Memo<Pipeline>;
  count: number;
  /** By text, since many keys and variants give the same shaders. */
  programs: Map<string, Program>;
}

export class PipelineCache {
  private readonly device: Device;
  private readonly built = new Map<UserProgram | undefined, Built>();

  constructor(device: Device) {
    this.device = device;
  }

  get(context: DrawContext, user: UserProgram | undefined): Pipeline {
    let built = this.built.get(user);
    if (!built || built.count === MAX_KEPT_PIPELINES) {
      built = { pipelines: new Memo(), count: 0, programs: built?.programs ?? new Map() };
      this.built.set(user, built);
    }
    const place = lookUpKey(built.pipelines, context, user);
    if (!place.result) {
      place.result = new Pipeline(this.device, pipelineKey(context, user), user, built.programs);
      built.count++;
    }
    return place.result;
  }

  release(user: UserProgram): void {
    for (const program of this.built.get(user)?.programs.values() ?? []) this.device.delete(program.handle);
    this.built.delete(user);
  }
}

/** The vertex stage of a window rectangle: its vertices hold the raster position's values. */
function passThroughStage(reads: BuiltInUses): string {
  return lines(
    'void sf_main() {',
    'gl_Position = sf_Vertex; sf_FrontColor = sf_Color; sf_FrontSecondaryColor = sf_SecondaryColor;',
    'sf_FogFragCoord = sf_FogCoord;',
    reads.elements('TexCoord', MAX_TEXTURE_COORDS).map((unit) => `sf_TexCoord[${unit}] = sf_MultiTexCoord${unit};`),
    '}',
  );
}

function dependsOnModelview(name: string): boolean {
  return name.startsWith('ModelView') || DERIVED_MATRICES.includes(name);
}

/** A vertex and a fragment stage under one key: what they need of vertices, and the programs that run them. */
export class Pipeline {
  readonly key: PipelineKey;
  readonly user: UserProgram | undefined;
  /** What each vertex must bring. */
  readonly slots: readonly number[];
  /** The first of `slots`: those that a corner of a wide line also brings from the line's other end. */
  readonly otherEndSlots: readonly number[];
  /** Whether blocks under different modelview matrices can share a draw. */
  readonly mergesMatrices: boolean;
  /** False when a shader can see the current colour in a uniform. */
  readonly mergesBlocks: boolean;
  readonly readsDestination: boolean;
  private readonly device: Device;
  private readonly vertexStage: string;
  private readonly fragmentStage: string;
  private readonly fragmentReads: BuiltInUses;
  private readonly programs: Map<string, Program>;
  private readonly variants = new Map<number, Program>();

  static of(context: DrawContext, user: UserProgram | undefined): Pipeline {
    return context.device.part(PipelineCache).get(context, user);
  }

  constructor(device: Device, key: PipelineKey, user: UserProgram | undefined, programs: Map<string, Program>) {
    this.device = device;
    this.key = key;
    this.user = user;
    this.programs = programs;
    this.fragmentStage = user?.fragment ?? fixedFragmentStage(key);
    this.fragmentReads = new BuiltInUses(this.fragmentStage);
    this.vertexStage = user?.vertex ?? fixedVertexStage(key, this.fragmentReads);
    const vertexReads = new BuiltInUses(this.vertexStage);
    const fedBack = key.collecting ? [COLOR, NORMAL, TEX_COORD, ...(key.lighting?.perVertex ?? [])] : [];
    const read = [...new Set([...attributesIn(vertexReads).map(({ slot }) => slot), ...fedBack])];
    this.readsDestination = readsDestination(key.logicOp, key.blend);
    const spare = MAX_VERTEX_ATTRIBS - RESERVED_INPUTS - read.length;
    this.slots = key.outlines ? [...read, EDGE_FLAG] : read;
    this.otherEndSlots = user?.vertex === undefined ? [POSITION] : read.slice(0, Math.max(spare, 1));
    this.mergesMatrices =
      spare > 0 &&
      !this.fragmentReads.names.some(dependsOnModelview) &&
      !vertexReads.names.some((name) => /^ModelView.*(Inverse|Transpose)$/.test(name));
    this.mergesBlocks = !(
      key.tracksColor && /sf_(Front|Back)(Material|Light)/.test(`${user?.vertex}${user?.fragment}`)
    );
  }

  get flat(): boolean {
    return this.key.flat;
  }

  /** Whether geometry with these modes, a bit for each, is turned into outlines. */
  outlines(modes: number): boolean {
    return this.key.outlines && (modes & POLYGON_MODES) !== 0;
  }

  smooths(modes: number): boolean {
    return this.key.smoothPolygons && (modes & POLYGON_MODES) !== 0;
  }

  widens(modes: number): boolean {
    return this.key.wideLines && (modes & LINE_MODES) !== 0;
  }

  /** Whether WebGL can draw such geometry as it stands. */
  drawsDirectly(modes: number): boolean {
    return !(
      this.key.collecting ||
      this.readsDestination ||
      this.smooths(modes) ||
      this.outlines(modes) ||
      this.widens(modes)
    );
  }

  program(shape: Shape, palette: boolean, counting = false, rectangle?: RectangleKind, encoding = 0): Program {
    const index =
      SHAPES.indexOf(shape) +
      4 * RECTANGLES.indexOf(rectangle) +
      (palette ? 16 : 0) +
      (counting ? 32 : 0) +
      64 * encoding;
    let program = this.variants.get(index);
    if (!program) {
      program = this.build({ shape, palette, counting, rectangle, encoding });
      this.variants.set(index, program);
    }
    return program;
  }

  private build(variant: Variant): Program {
    const { key, fragmentReads, otherEndSlots } = this;
    const varyings = new Varyings(key, variant, fragmentReads);
    const stage = variant.rectangle ? passThroughStage(fragmentReads) : this.vertexStage;
    const derivesMatrices = this.mergesMatrices;
    const {
      text: vertex,
      computed,
      inputs,
    } = vertexShader({ key, stage, variant, varyings, derivesMatrices, otherEndSlots });
    // A constant, so that drivers drop the branch: one that may discard slows every fragment.
    const [text, fragment] = [vertex, fragmentShader(key, this.fragmentStage, variant, varyings)].map((shader) =>
      shader.replaceAll('sf_Multisampled', String(key.multisampled)),
    );
    const whole = { vertex: text, fragment, computed, inputs };
    const program =
      this.programs.get(text + fragment) ??
      (this.user && !this.user.shareable ? new Program(this.device, whole) : sharedProgram(this.device, whole));
    this.programs.set(text + fragment, program);
    return program;
  }
}
