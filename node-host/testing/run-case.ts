import { basename, join } from 'node:path';
import { type Diagnostic, formatDiagnostic } from '../../lang/diagnostic.ts';
import { describeError } from '../describe-error.ts';
import { serveJobs } from '../pool/process-worker.ts';
import { readScripts } from '../project/project.ts';
import { readInput } from '../read-input.ts';
import { HeadlessRunner, type Runner, type RunnerOptions } from '../runner.ts';
import { scriptOptions } from '../settings/run-settings.ts';
import { judgeOutput, judgePicture, type Mismatch, type Verdict } from './baselines.ts';
import { DEFAULT_TIMEOUT, type TestCase } from './case.ts';

const MESSAGES_SHOWN = 20;

export interface CaseJob {
  testCase: TestCase;
  update: boolean;
  /** Where the pictures of a failure go, under a name that `index` makes unique. */
  folder: string;
  index: number;
}

export interface CaseResult {
  status: Verdict['status'];
  mismatches: Mismatch[];
  /** Why the test has no result, with the last of the messages that came before, and how many there were. */
  error?: { text: string; messages?: { last: string[]; count: number } };
  /** The files that its script and host module asked for. */
  reads?: string[];
  /** As they are printed. They do not fail the test. */
  warnings?: string[];
}

async function judge(job: CaseJob, runner: Runner, listeners: RunnerOptions): Promise<Verdict[]> {
  const { testCase, update, folder, index } = job;
  const { settings, stem } = testCase;
  const options: RunnerOptions = {
    ...scriptOptions(testCase.folder, { ...settings, timeout: settings.timeout ?? DEFAULT_TIMEOUT }),
    input: typeof settings.input === 'string' ? readInput(settings.input) : settings.input,
    ...listeners,
  };
  const { picture, messages } = await runner.run(readScripts(testCase), options, { files: false });
  const evidenceStem = join(folder, `${index + 1}-${basename(stem)}`);
  return [
    await judgePicture(picture, { path: `${stem}.expected.png`, update }, settings.tolerance, evidenceStem),
    judgeOutput(messages, { path: `${stem}.expected.txt`, update }, picture === undefined),
  ];
}

/** Runs one test. Whatever goes wrong is that test's failure. */
export async function runCase(job: CaseJob, runner: Runner): Promise<CaseResult> {
  const { fault } = job.testCase;
  if (fault !== undefined) return { status: 'failed', mismatches: [], error: { text: fault } };
  const reads = new Set<string>();
  const messages = { last: [] as string[], count: 0 };
  const onMessage = (text: string): void => {
    messages.last.push(text);
    if (++messages.count > MESSAGES_SHOWN) messages.last.shift();
  };
  const warnings: string[] = [];
  const onDiagnostic = (diagnostic: Diagnostic): void => {
    if (diagnostic.severity === 'warning') warnings.push(formatDiagnostic(diagnostic));
  };
  try {
    const verdicts = await judge(job, runner, { onMessage, onDiagnostic, onRead: (file) => reads.add(file) });
    const status = verdicts.find((verdict) => verdict.status !== 'passed')?.status ?? 'passed';
    return { status, mismatches: verdicts.flatMap(({ mismatch }) => mismatch ?? []), reads: [...reads], warnings };
  } catch (error) {
    return {
      status: 'failed',
      mismatches: [],
      error: { text: describeError(error), messages },
      reads: [...reads],
      warnings,
    };
  }
}

/** The body of a process that runs tests. */
export function serveCases(): void {
  const runner = new HeadlessRunner();
  serveJobs<CaseJob>((job) => runCase(job, runner));
}
