// Names the pictures of Vitest tests. Users store files under these names.
import { AsyncLocalStorage } from 'node:async_hooks';
import { basename, join } from 'node:path';
import { aroundEach, type RunnerTask, type RunnerTestCase } from 'vitest';
import { fileNameFor } from './file-name.ts';

const runningTest = new AsyncLocalStorage<RunnerTestCase>();
const picturesTaken = new WeakMap<RunnerTestCase, { attempt: string; count: number }>();

/** Vitest's global `expect` knows only the test that started last, which is the wrong one among concurrent tests. */
export function followTests(): void {
  try {
    aroundEach((runTest, { task }) => runningTest.run(task, runTest));
  } catch {
    // Imported where no tests are being collected. `nextPictureFile` refuses what it then cannot tell.
  }
}

export function currentTest(testOfExpect: RunnerTestCase | undefined): RunnerTestCase | undefined {
  return runningTest.getStore() ?? testOfExpect;
}

function testsUnder(task: RunnerTask): RunnerTask[] {
  return task.type === 'suite' ? task.tasks.flatMap(testsUnder) : [task];
}

/** Depends only on the test's file, name and place among its namesakes, so that it is the same in any shard or order. */
export function nextPictureFile(testOfExpect: RunnerTestCase | undefined): string {
  const test = currentTest(testOfExpect);
  if (test === undefined) throw new Error('Outside a test, toMatchPicture needs a file name.');
  if (test.concurrent && runningTest.getStore() === undefined) {
    throw new Error("Cannot tell concurrent tests apart. Add 'sunflurry-host/vitest' to setupFiles, or name the file.");
  }
  const attempt = `${test.result?.retryCount ?? 0}/${test.result?.repeatCount ?? 0}`;
  const before = picturesTaken.get(test);
  const count = before?.attempt === attempt ? before.count + 1 : 1;
  picturesTaken.set(test, { attempt, count });
  const namesakes = testsUnder(test.file).filter(({ fullTestName }) => fullTestName === test.fullTestName);
  const place = namesakes.indexOf(test) + 1;
  const parts = [fileNameFor(test.fullTestName), place > 1 && `test-${place}`, count > 1 && count, 'png'];
  return join('__pictures__', basename(test.file.filepath), parts.filter(Boolean).join('.'));
}
