import type { Runtime } from '../runtime.ts';
import { type Library, method } from '../tables/member.ts';
import { date, mode, real, text } from '../tables/params.ts';
import { Errands } from '../threads/errands.ts';
import { dateAt } from '../values/convert.ts';
import { dateToText } from '../values/date-text.ts';
import { chargeString } from './strings.ts';

const NANOSECONDS_IN_A_MILLISECOND = 1e6;
/** Each field of a template is a piece of its own while the result is put together. */
const TEMPLATE_BYTES_PER_CHARACTER = 16;

function currentTime(runtime: Runtime): number {
  return Math.floor(runtime.startTime + runtime.pollClock());
}

function counter(runtime: Runtime): number {
  return Math.round(runtime.pollClock() * NANOSECONDS_IN_A_MILLISECOND);
}

export const timeFunctions: Library = {
  functions: {
    Date: method({
      doc: 'The local date and time.',
      origin: 'documented',
      params: [],
      run: (runtime) => dateAt(currentTime(runtime)),
    }),
    GetPeriod: method({
      doc: 'The time from one date to another. Only unit 5, milliseconds, is known; any other raises.',
      origin: 'documented',
      params: [date('from'), date('to'), mode('unit', { 5: 'milliseconds' })],
      run: (_runtime, from, to) => to.time - from.time,
    }),
    GetPeriodMs: method({
      doc: 'Milliseconds from a date until now.',
      origin: 'documented',
      params: [date('from')],
      run: (runtime, from) => currentTime(runtime) - from.time,
    }),
    FormatDate: method({
      doc: 'A date as text. The default is `dd.mm.YYYY hh:tt:ss.ppp` (`tt` is minutes) less zero milliseconds and a zero time.',
      origin: 'documented',
      params: [date('date'), text('template', '')],
      run: ({ budget }, { time }, template) => {
        chargeString(budget, template.length);
        budget.allocate(TEMPLATE_BYTES_PER_CHARACTER * template.length);
        return dateToText(time, template || undefined);
      },
    }),
    dbgHRPCCurrent: method({
      doc: 'A reading of the precise timer, for `dbgHRPCGetPeriod`.',
      origin: 'documented',
      params: [],
      run: counter,
    }),
    dbgHRPCGetPeriod: method({
      doc: 'Nanoseconds since a reading of `dbgHRPCCurrent`.',
      origin: 'documented',
      params: [real('previous')],
      run: (runtime, previous) => counter(runtime) - previous,
    }),
    Sleep: method({
      doc: 'Suspends this thread for some milliseconds while the others run.',
      origin: 'example',
      params: [real('milliseconds')],
      run: (runtime, milliseconds) => runtime.service(Errands).sleep(runtime.now() + Math.max(0, milliseconds)),
    }),
  },
};
