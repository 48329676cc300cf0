import { identityMatrix } from '../matrix-stack.ts';
import { sameValue } from '../same-value.ts';
import type { BatchContext } from '../vertices/batch.ts';
import { MAX_COPIED_VERTICES, MAX_MERGED_VERTICES } from '../vertices/batch.ts';
import { Palette } from '../vertices/palette.ts';
import type { Part } from './compile.ts';
import type { Call } from './operations.ts';
import { playPart, playStream } from './play.ts';
import { Segment } from './segment.ts';
import type { Stream } from './stream.ts';

const IDENTITY = identityMatrix();
/** Fewer neighbours than this are not worth buffers of their own. They still merge in the context's batch. */
const FEWEST_KEPT = 4;
/** Once a stream has been replaced, groups end at multiples of this, so that the next change merges only so many anew. */
const ENTRIES_PER_SECTION = 512;

/** A stream that is settings and attributes, then a few vertices, and then nothing else. */
interface SimpleStream {
  settings: Call[];
  segments: Segment[];
  vertices: number;
  /** Everything before the vertices. */
  prelude: readonly Part[];
}

function asSimple({ parts }: Stream): SimpleStream | undefined {
  const prelude = parts.slice(0, -1);
  const vertices = parts.at(-1)?.segment?.geometry.count;
  if (!vertices || vertices > MAX_COPIED_VERTICES) return undefined;
  if (!prelude.every(({ call, segment }) => call?.repeatable || segment?.geometry.count === 0)) return undefined;
  const settings = parts.flatMap(({ call }) => call ?? []);
  return { settings, segments: parts.flatMap(({ segment }) => segment ?? []), vertices, prelude };
}

function sameSettings(a: Call[], b: Call[]): boolean {
  return (
    a === b || (a.length === b.length && a.every(({ run, args }, i) => run === b[i].run && sameValue(args, b[i].args)))
  );
}

/** Neighbouring entries, from `first` up to `end`. Those that merge have the same settings, and one segment. */
interface Group {
  first: number;
  end: number;
  merged?: { prelude: readonly Part[]; segment: Segment; palette: Palette; placement: number };
}

/** Fills `out` with `a` times each of `count` matrices of `b`, rounding just as glMultMatrix does. */
function multiplyInto(
  out: Float32Array | Float64Array,
  a: Float64Array,
  b: Float64Array,
  from: number,
  count: number,
): void {
  const [a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15] = a;
  for (let i = 0; i < 16 * count; i += 4) {
    const x = b[from + i];
    const y = b[from + i + 1];
    const z = b[from + i + 2];
    const w = b[from + i + 3];
    out[i] = x * a0 + y * a4 + z * a8 + w * a12;
    out[i + 1] = x * a1 + y * a5 + z * a9 + w * a13;
    out[i + 2] = x * a2 + y * a6 + z * a10 + w * a14;
    out[i + 3] = x * a3 + y * a7 + z * a11 + w * a15;
  }
}

/**
 * Streams that are drawn in order, each under a matrix of its own. Small neighbours share buffers, which are kept
 * from draw to draw: moving uploads only the matrices, and standing still uploads nothing.
 */
export class StreamRun {
  /** Sixteen numbers for each entry, relative to the modelview matrix at `draw`. Call `moved` after writing. */
  matrices = new Float64Array(0);
  private readonly context: BatchContext;
  private streams: readonly Stream[] = [];
  private groups: Group[] | undefined = undefined;
  /** The first entry of each. */
  private readonly changedSections = new Set<number>();
  private readonly view = new Float64Array(16);
  /** Rises whenever the view or a matrix changes. */
  private placement = 0;

  constructor(context: BatchContext) {
    this.context = context;
  }

  setStreams(streams: readonly Stream[]): void {
    if (streams.length !== this.streams.length) {
      this.dispose();
      this.matrices = new Float64Array(16 * streams.length);
    }
    for (let entry = 0; this.groups && entry < streams.length; entry++) {
      if (streams[entry] !== this.streams[entry]) this.changedSections.add(entry - (entry % ENTRIES_PER_SECTION));
    }
    this.streams = streams.slice();
  }

  moved(): void {
    this.placement++;
  }

  draw(): void {
    const { modelview } = this.context;
    if (!sameValue(this.view, modelview.top)) this.placement++;
    this.view.set(modelview.top);
    this.groups ??= this.findGroups(0, this.streams.length, Infinity);
    if (this.changedSections.size > 0) this.groups = this.regroup(this.groups);
    try {
      for (const group of this.groups) if (!this.drawMerged(group)) this.drawEach(group);
    } finally {
      modelview.load(this.view);
    }
  }

  /** Frees the kept buffers. */
  dispose(): void {
    for (const group of this.groups ?? []) free(group);
    this.groups = undefined;
    this.changedSections.clear();
  }

  private drawEach({ first, end }: Group): void {
    const { context } = this;
    for (let entry = first; entry < end; entry++) {
      multiplyInto(context.modelview.top, this.view, this.matrices, 16 * entry, 1);
      context.modelview.version++;
      playStream(context, this.streams[entry]);
    }
  }

  /** False when the state could tell the entries apart. Their settings may have run by then, which does no harm. */
  private drawMerged({ first, end, merged }: Group): boolean {
    const { context } = this;
    if (!merged || !context.device.merging || context.recorder || context.insideBeginEnd) return false;
    const { prelude, segment, palette } = merged;
    for (const part of prelude) playPart(context, part);
    const { pipeline } = context;
    if (!pipeline.mergesMatrices || !pipeline.mergesBlocks || !pipeline.drawsDirectly(segment.geometry.modes))
      return false;
    if (merged.placement !== this.placement) {
      palette.resize(end - first);
      // With no camera, as in most flat scenes, there is nothing to multiply.
      if (sameValue(this.view, IDENTITY)) palette.data.set(this.matrices.subarray(16 * first, 16 * end));
      else multiplyInto(palette.data, this.view, this.matrices, 16 * first, end - first);
      merged.placement = this.placement;
    }
    segment.drawKept(context, palette);
    segment.leaveValues(context.current);
    return true;
  }

  /** Keeps the groups that lie in unchanged sections, and makes the others anew. */
  private regroup(old: Group[]): Group[] {
    const sections = [...this.changedSections];
    const groups: Group[][] = [];
    let gapStart = 0;
    for (const group of old) {
      if (sections.some((start) => start < group.end && group.first < start + ENTRIES_PER_SECTION)) free(group);
      else {
        groups.push(this.findGroups(gapStart, group.first, ENTRIES_PER_SECTION), [group]);
        gapStart = group.end;
      }
    }
    groups.push(this.findGroups(gapStart, this.streams.length, ENTRIES_PER_SECTION));
    this.changedSections.clear();
    return groups.flat();
  }

  /** No group reaches across a multiple of `boundary`. */
  private findGroups(from: number, to: number, boundary: number): Group[] {
    const known = new Map<Stream, SimpleStream | undefined>();
    const entries = this.streams.slice(from, to).map((stream) => {
      if (!known.has(stream)) known.set(stream, asSimple(stream));
      return known.get(stream);
    });
    const groups: Group[] = [];
    for (let first = from; first < to; ) {
      const members = neighbours(entries, first - from, boundary - (first % boundary));
      const end = first + Math.max(members.length, 1);
      groups.push({ first, end, merged: members.length >= FEWEST_KEPT ? this.merge(members) : undefined });
      first = end;
    }
    return groups;
  }

  private merge(members: SimpleStream[]): Group['merged'] {
    const { device } = this.context;
    const slots = [...new Set(members)].flatMap(({ segments }) => segments.flatMap(({ geometry }) => geometry.slots));
    const segment = new Segment(device, slots);
    segment.geometry.reserve(members.reduce((sum, { vertices }) => sum + vertices, 0));
    members.forEach(({ segments }, matrix) => {
      for (const part of segments) segment.append(part, matrix);
    });
    device.allowance.work(segment.geometry.count);
    return { prelude: members[0].prelude, segment, palette: new Palette(device), placement: -1 };
  }
}

function free({ merged }: Group): void {
  merged?.segment.dispose();
  merged?.palette.dispose();
}

/** The entries from `first` on that can share one draw. */
function neighbours(entries: (SimpleStream | undefined)[], first: number, most: number): SimpleStream[] {
  const members: SimpleStream[] = [];
  let vertices = 0;
  for (let i = first; vertices < MAX_MERGED_VERTICES && members.length < most; i++) {
    const entry = entries[i];
    if (!entry || (i > first && !sameSettings(members[0].settings, entry.settings))) break;
    members.push(entry);
    vertices += entry.vertices;
  }
  return members;
}
