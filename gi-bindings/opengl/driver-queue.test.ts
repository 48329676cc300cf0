import { expect, it, onTestFinished, vi } from 'vitest';
import * as gl from './commands.ts';
import * as GL from './constants.generated.ts';
import { DriverQueue } from './driver-queue.ts';
import { counted, pixel, testContext } from './test-support/test-context.ts';

/** The longest wait, in milliseconds, while draws of 100,000 pixels go to a driver of this speed. */
function longestWait(pixelsPerMillisecond) {
  let [time, queued, longest, waits] = [0, 0, 0, 0];
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => time);
  onTestFinished(() => clock.mockRestore());
  const wait = () => {
    longest = Math.max(longest, queued / pixelsPerMillisecond);
    time += queued / pixelsPerMillisecond;
    queued = 0;
  };
  const queue = new DriverQueue(wait, () => waits++);
  for (let draw = 0; draw < 10_000; draw++) {
    queued += 1e5;
    queue.add(1e5);
  }
  return { longest, waits };
}

it('never leaves a slow driver more than a moment of work, and seldom waits for a quick one', () => {
  expect(longestWait(50_000).longest).toBeLessThan(50);
  expect(longestWait(10_000_000).waits).toBeLessThan(15);
});

it.each([
  ['keeps up', true, 1, 1],
  ['falls behind', false, 20, 100],
])('waits between shown frames only as needed, for a driver that %s', (_, keepsUp, fewest, most) => {
  const wait = vi.fn();
  const queue = new DriverQueue(wait, () => {});
  for (let frame = 0; frame < 100; frame++) {
    queue.distrust();
    queue.add(3e6);
    queue.handOver(keepsUp);
  }
  expect(wait.mock.calls.length).toBeGreaterThanOrEqual(fewest);
  expect(wait.mock.calls.length).toBeLessThanOrEqual(most);
});

it('ends a merged draw by the pixels that it fills, not by its vertices', async () => {
  const context = await testContext();
  gl.viewport(context, 0, 0, 1000, 1000);
  const rectangles = (size) => () => {
    for (let i = 0; i < 320; i++) gl.rect(context, -1, -1, size - 1, size - 1);
  };
  expect(counted(context, rectangles(0.01)).draws).toBe(1);
  expect(counted(context, rectangles(2)).draws).toBeGreaterThan(1);
});

it('can be stopped in the middle of one large draw, and loses nothing when it slices one', async () => {
  const context = await testContext();
  gl.viewport(context, 0, 0, 4000, 4000);
  gl.enable(context, GL.BLEND);
  gl.blendFunc(context, GL.ONE, GL.ONE);
  const work = vi.spyOn(context.device.allowance, 'work');
  gl.color(context, 1 / 255, 0, 0, 1);
  gl.begin(context, GL.QUADS);
  for (let i = 0; i < 400; i++) gl.vertex(context, (i + 1) & 2 ? 1 : -1, i & 2 ? 1 : -1, 0, 1);
  gl.end(context);
  expect(pixel(context)).toEqual([100, 0, 0]);
  expect(work.mock.calls.filter(([units]) => units === Number.POSITIVE_INFINITY).length).toBeGreaterThan(10);
});
