import { basename, join } from 'node:path';
import { runScript } from '../create-script.ts';
import { describeError } from '../describe-error.ts';
import { readInput } from '../read-input.ts';
import { scriptOptions } from '../settings/run-settings.ts';
import { readSources } from '../sources.ts';
import { judgeOutput, judgePicture, type Verdict } from './baselines.ts';
import { DEFAULT_TIMEOUT, type TestCase } from './case.ts';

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
}

async function judge({ testCase: { scripts, settings, stem }, update, folder, index }: CaseJob): Promise<Verdict[]> {
  const options = scriptOptions(scripts, { ...settings, timeout: settings.timeout ?? DEFAULT_TIMEOUT });
  const input = typeof settings.input === 'string' ? readInput(settings.input) : settings.input;
  const { picture, messages } = await runScript(readSources(scripts, options), { ...options, input });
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
  try {
    const [picture, output] = await judge(job);
    const status = [picture.status, output.status].find((one) => one !== 'passed') ?? 'passed';
    const problems = [picture.problem, output.problem].filter((problem) => problem !== undefined);
    return { name, status, problems, pictures: picture.pictures, output: output.output };
  } catch (error) {
    return { name, status: 'failed', problems: [describeError(error)] };
  }
}
