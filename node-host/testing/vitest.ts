// The entry `sunflurry-host/vitest`. Importing it adds `toMatchPicture` to Vitest's `expect`.
import { dirname, relative, resolve } from 'node:path';
import { expect, type RunnerTask, type RunnerTestCase } from 'vitest';
import type { Picture } from '../../gi-bindings/host.ts';
import type { RunResult } from '../../gi-bindings/script/run-once.ts';
import { packageCommand } from '../command-text.ts';
import { type NodeOptions, runScript } from '../create-script.ts';
import { thisMachine } from '../machine.ts';
import { loadPicture } from '../picture-files.ts';
import { readInput } from '../read-input.ts';
import { type FilePath, pathOf, readSources } from '../sources.ts';
import { judgePicture, type Mismatch } from './baselines.ts';
import { DEFAULT_TIMEOUT } from './case.ts';
import type { Tolerance } from './compare-pictures.ts';
import { fileNameFor } from './file-name.ts';
import { currentTest, followTests, nextPictureFile } from './picture-names.ts';

declare module 'vitest' {
  // Without type parameters, since they differ between Vitest 4 and 5.
  interface Matchers {
    /**
     * Compares a picture, or a result that has one, with a PNG file: `file`, relative to the test file, or else one
     * under `__pictures__` that is named after the test. `vitest --update` writes it. Await the call.
     */
    toMatchPicture(file?: string, tolerance?: Tolerance): Promise<void>;
    toMatchPicture(tolerance: Tolerance): Promise<void>;
  }
}

export interface RenderOptions extends Omit<NodeOptions, 'input'> {
  /** The events, or a file of them. */
  input?: NodeOptions['input'] | FilePath;
}

/** What the matcher needs of Vitest's state. */
interface MatcherContext {
  isNot: boolean;
  testPath?: string;
  task?: RunnerTestCase;
  snapshotState: { snapshotUpdateState: string };
}

function besideTest(file: FilePath, testPath = expect.getState().testPath): string {
  return resolve(testPath ? dirname(testPath) : '.', pathOf(file));
}

/** Runs script files, named relative to the test file, as `sunflurry test` would. */
export async function render(
  files: FilePath | readonly FilePath[],
  { input, ...options }: RenderOptions = {},
): Promise<RunResult> {
  const paths = [files].flat().map((file) => besideTest(file));
  return runScript(readSources(paths, options), {
    folder: dirname(paths[0]),
    timeout: DEFAULT_TIMEOUT,
    ...options,
    input: typeof input === 'string' || input instanceof URL ? readInput(besideTest(input)) : input,
  });
}

function pictureIn(received: unknown): Picture {
  const picture = ((received as RunResult | undefined)?.picture ?? received) as Picture | undefined;
  if (ArrayBuffer.isView(picture?.data)) return picture;
  throw new TypeError('toMatchPicture needs a picture, or the awaited result of a script that made a GI.');
}

function explain({ file, problem, pictures = [] }: Mismatch, test: RunnerTestCase | undefined): string {
  const names: string[] = [];
  for (let task: RunnerTask | undefined = test; task; task = task.suite) names.unshift(task.name);
  // The separator between a suite's name and its test's differs among versions.
  const pattern = `^${names.map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('[ >]+')}$`;
  const selection = test ? [relative('.', test.file.filepath), '-t', pattern] : [];
  return [
    problem,
    `Expected file: ${relative('.', file)}`,
    ...pictures.map(({ kind, path }) => `${kind}: ${path}`),
    `To accept it: ${packageCommand(['vitest', 'run', ...selection, '--update'], thisMachine())}`,
  ].join('\n');
}

async function toMatchPicture(
  context: MatcherContext,
  received: unknown,
  first?: string | Tolerance,
  second?: Tolerance,
): Promise<{ pass: boolean; message(): string }> {
  const named = typeof first === 'string';
  if (named && !/\.png$/i.test(first)) throw new TypeError(`The expected picture "${first}" must be a .png file.`);
  const path = besideTest(named ? first : nextPictureFile(context.task), context.testPath);
  // A baseline that is missing or damaged proves no difference.
  if (context.isNot) await loadPicture(path);
  const update = context.snapshotState.snapshotUpdateState === 'all' && !context.isNot;
  const owner = [context.testPath ?? '', path].map((file) => relative('.', file)).join(' ');
  const evidenceStem = context.isNot ? undefined : resolve('out', 'test-report', 'vitest', fileNameFor(owner));
  const tolerance = named ? second : (first ?? second);
  const { mismatch } = await judgePicture(pictureIn(received), { path, update }, tolerance, evidenceStem);
  return {
    pass: mismatch === undefined,
    message: () => (mismatch ? explain(mismatch, currentTest(context.task)) : `The picture matches ${path}.`),
  };
}

followTests();

expect.extend({
  toMatchPicture(received: unknown, first?: string | Tolerance, second?: Tolerance) {
    return toMatchPicture(this as unknown as MatcherContext, received, first, second);
  },
});
