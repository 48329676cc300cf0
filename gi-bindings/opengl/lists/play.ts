import { listedAnywhere } from '../command.ts';
import { begin, emit, end } from '../features/immediate.ts';
import type { BatchContext } from '../vertices/batch.ts';
import type { Part } from './compile.ts';
import { BEGIN, END, OPERATION_SIZE } from './operations.ts';
import type { Segment } from './segment.ts';
import type { Stream } from './stream.ts';

function replay(context: BatchContext, operations: Float32Array): void {
  for (let at = 0; at < operations.length; at += OPERATION_SIZE) {
    const code = operations[at];
    if (code === BEGIN) begin(context, operations[at + 1]);
    else if (code === END) end(context);
    else emit(context, code, operations[at + 1], operations[at + 2], operations[at + 3], operations[at + 4]);
  }
}

function drawSegment(context: BatchContext, segment: Segment): void {
  const { geometry } = segment;
  if (geometry.count > 0) {
    const { pipeline } = context;
    const merges = pipeline.mergesMatrices && segment.isWorthCopying();
    if (merges || !pipeline.drawsDirectly(geometry.modes)) context.batch.add(geometry, segment);
    else segment.drawKept(context);
  }
  segment.leaveValues(context.current);
}

export function playPart(context: BatchContext, { call, segment, operations }: Part): void {
  context.device.allowance.work(10 + operations.length);
  if (call) call.run(context as never, ...(call.args as never[]));
  else if (segment && !context.insideBeginEnd && context.pipeline.mergesBlocks) drawSegment(context, segment);
  else replay(context, operations);
}

export const playStream = listedAnywhere((context: BatchContext, stream: Stream) => {
  const { parts } = stream;
  for (let i = 0; i < parts.length; i++) playPart(context, parts[i]);
});
