import { basename, join } from 'node:path';
import { type HostModule, withHost } from '../../interpreter/embedding/host-module.ts';
import { type NodeOptions, runScript } from '../create-script.ts';
import { describeError } from '../describe-error.ts';
import type { BundledHost } from '../project/host-module.ts';
import { readScripts } from '../project/project.ts';
import { readInput } from '../read-input.ts';
import { scriptOptions } from '../settings/run-settings.ts';
import { judgeOutput, judgePicture, type Verdict } from './baselines.ts';
import { type CaseSettings, DEFAULT_TIMEOUT, type TestCase } from './case.ts';

export interface CaseJob {
  testCase: TestCase;
  update: boolean;
  /** Where the pictures of a failure go, under a name that `index` makes unique. */
  folder: string;
  index: number;
}

export interface CaseResult extends Omit<Verdict, 'problem'> {
  name: string;
  problems: string[];
  /** The files that its script and host module asked for. */
  reads?: string[];
}

const bundledHosts = new Map<string, BundledHost>();

async function hostOf({ host: file }: CaseSettings, reads: Set<string>): Promise<HostModule | undefined> {
  if (file === undefined) return undefined;
  const { bundleHostForNode, loadHost } = await import('../project/host-module.ts');
  const bundled = bundledHosts.get(file) ?? (await bundleHostForNode(file));
  bundledHosts.set(file, bundled);
  for (const part of bundled.files) reads.add(part);
  return loadHost(file, bundled);
}

async function judge({ testCase, update, folder, index }: CaseJob, reads: Set<string>): Promise<Verdict[]> {
  const { settings, stem } = testCase;
  const options: NodeOptions = {
    ...scriptOptions(testCase.folder, { ...settings, timeout: settings.timeout ?? DEFAULT_TIMEOUT }),
    input: typeof settings.input === 'string' ? readInput(settings.input) : settings.input,
    onRead: (file) => reads.add(file),
  };
  const { picture, messages } = await runScript(
    readScripts(testCase),
    withHost(options, await hostOf(settings, reads)),
  );
  const evidenceStem = join(folder, `${index + 1}-${basename(stem)}`);
  return [
    await judgePicture(picture, { path: `${stem}.expected.png`, update }, settings.tolerance, evidenceStem),
    judgeOutput(messages, { path: `${stem}.expected.txt`, update }, picture === undefined),
  ];
}

/** Runs one test. Whatever goes wrong is that test's failure. */
export async function runCase(job: CaseJob): Promise<CaseResult> {
  const { name, fault } = job.testCase;
  if (fault !== undefined) return { name, status: 'failed', problems: [fault] };
  const reads = new Set<string>();
  try {
    const [picture, output] = await judge(job, reads);
    const status = [picture.status, output.status].find((one) => one !== 'passed') ?? 'passed';
    const problems = [picture.problem, output.problem].filter((problem) => problem !== undefined);
    return { name, status, problems, pictures: picture.pictures, output: output.output, reads: [...reads] };
  } catch (error) {
    return { name, status: 'failed', problems: [describeError(error)], reads: [...reads] };
  }
}
