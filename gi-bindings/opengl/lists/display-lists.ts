import { elementSize, readElements } from '../arrays/elements.ts';
import { listedAnywhere, setting, unlisted } from '../command.ts';
import * as GL from '../constants.generated.ts';
import { end } from '../features/immediate.ts';
import { MAX_LIST_NESTING } from '../limits.ts';
import { NamedObject, ObjectNames } from '../object-names.ts';
import { type Pointer, pointedBytes, requireBytes } from '../pointer.ts';
import type { BatchContext } from '../vertices/batch.ts';
import { TURNED_QUADS } from '../vertices/primitives.ts';
import { playStream } from './play.ts';
import { Recorder, type Stream } from './stream.ts';

class DisplayList extends NamedObject {
  stream: Stream | undefined = undefined;

  override dispose(): void {
    this.stream?.dispose();
    super.dispose();
  }
}

export interface ListContext extends BatchContext {
  readonly lists: DisplayLists;
}

export class DisplayLists extends ObjectNames<DisplayList> {
  /** The list being compiled, or 0. */
  index = 0;
  /** COMPILE or COMPILE_AND_EXECUTE, or 0. */
  mode = 0;
  /** How many lists are being executed, one inside another. */
  depth = 0;

  private nextName = 1;

  obtain(name: number): DisplayList {
    return this.ensure(name, () => new DisplayList(this.device, name));
  }

  /** Makes empty lists with consecutive names, and gives the first. */
  generateRange(count: number): number {
    const { device } = this;
    device.allowance.check('glResources', device.liveResources + count);
    let first = this.nextName;
    for (let name = first; name < first + count; name++) if (this.get(name)) first = name + 1;
    for (this.nextName = first; this.nextName < first + count; this.nextName++) this.obtain(this.nextName);
    return first;
  }

  /** Its time depends on how many lists exist, however wide the range is. */
  deleteRange(first: number, count: number): void {
    if (count <= this.device.liveResources) for (let i = 0; i < count; i++) this.delete(first + i);
    else for (const { name } of this.items()) if (name >= first && name < first + count) this.delete(name);
  }
}

export const genLists = unlisted((context: ListContext, range: number): number => {
  if (range < 0) return context.fail(GL.INVALID_VALUE) ?? 0;
  return range === 0 ? 0 : context.lists.generateRange(range);
}, 0);

export const deleteLists = unlisted((context: ListContext, first: number, range: number) => {
  if (range < 0) context.fail(GL.INVALID_VALUE);
  else context.lists.deleteRange(first, range);
});

export const isList = unlisted((context: ListContext, name: number) => context.lists.get(name) !== undefined, false);

export const newList = unlisted((context: ListContext, name: number, mode: number) => {
  if (name === 0) return context.fail(GL.INVALID_VALUE);
  if (mode !== GL.COMPILE && mode !== GL.COMPILE_AND_EXECUTE) return context.fail(GL.INVALID_ENUM);
  if (context.recorder) return context.fail(GL.INVALID_OPERATION);
  context.lists.index = name;
  context.lists.mode = mode;
  context.recorder = new Recorder(context.device, mode === GL.COMPILE_AND_EXECUTE);
});

export const endList = unlisted((context: ListContext) => {
  const { lists, recorder } = context;
  if (!(recorder instanceof Recorder) || lists.index === 0) return context.fail(GL.INVALID_OPERATION);
  const name = lists.index;
  context.recorder = undefined;
  lists.index = 0;
  lists.mode = 0;
  const list = lists.obtain(name);
  const stream = recorder.finish(TURNED_QUADS);
  // The compiled form takes about as much again.
  context.device.resize(list, stream.byteLength + stream.operations.byteLength);
  list.stream?.dispose();
  list.stream = stream;
});

/** Drops a list that is being compiled, so that the earlier one of its name stays, and ends an open block. */
export function abandonOpenWork(context: ListContext): void {
  context.recorder = undefined;
  context.lists.index = 0;
  context.lists.mode = 0;
  if (context.insideBeginEnd) end(context);
}

/** A list that does not exist, or one nested too deeply, is defined to do nothing. */
function execute(context: ListContext, name: number): void {
  const { lists } = context;
  const stream = lists.get(name)?.stream;
  context.device.allowance.work(1);
  if (!stream || lists.depth === MAX_LIST_NESTING) return;
  lists.depth++;
  try {
    playStream(context, stream);
  } finally {
    lists.depth--;
  }
}

export const callList = listedAnywhere(execute);

const callOffsets = listedAnywhere((context: ListContext, offsets: ArrayLike<number>) => {
  const { base } = context.state.list;
  for (let i = 0; i < offsets.length; i++) execute(context, (base + Math.trunc(offsets[i])) >>> 0);
});

export function callLists(context: ListContext, count: number, type: number, names: Pointer): void {
  const bigEndian = type >= GL._2_BYTES && type <= GL._4_BYTES;
  const size = bigEndian ? type - GL._2_BYTES + 2 : elementSize(type);
  if (size === undefined || type === GL.DOUBLE) context.fail(GL.INVALID_ENUM);
  else if (count < 0) context.fail(GL.INVALID_VALUE);
  else if (count > 0) {
    const bytes = requireBytes(pointedBytes(names), count * size, 'The array of lists');
    const joined = (i: number): number =>
      bytes.subarray(i * size, (i + 1) * size).reduce((sum, byte) => sum * 256 + byte);
    callOffsets(
      context,
      bigEndian ? Array.from({ length: count }, (_, i) => joined(i)) : readElements(bytes, type, count),
    );
  }
}

export const listBase = setting((context: ListContext, base: number) => {
  context.state.list.base = base;
});
