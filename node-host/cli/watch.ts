import { describeError } from '../describe-error.ts';
import { Inputs, untilChanged } from '../watching.ts';
import { note } from './terminal.ts';

/** Does `work` anew whenever one of the inputs that it names changes. `outdated` tells it to give up early. */
export async function watch(work: (inputs: Inputs, outdated: AbortSignal) => Promise<void>): Promise<never> {
  for (;;) {
    const inputs = new Inputs();
    const outdated = new AbortController();
    const change = untilChanged(() => inputs.haveChanged()).then(() => outdated.abort());
    await work(inputs, outdated.signal).catch((error) => outdated.signal.aborted || note(describeError(error)));
    if (!outdated.signal.aborted) note('Waiting for changes (Ctrl-C stops)');
    await change;
    note('\nA file has changed; running again.');
  }
}
