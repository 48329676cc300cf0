import { ERROR_KINDS } from '../errors.ts';
import type { MessageKind } from '../host.ts';
import type { Runtime } from '../runtime.ts';
import { type Library, method } from '../tables/member.ts';
import { any, int, text } from '../tables/params.ts';
import { toText } from '../values/convert.ts';
import { List } from './list.ts';
import { listText } from './list-text.ts';
import { chargeString } from './strings.ts';

const MESSAGE_KINDS = new Map<string, MessageKind>([
  ['I', 'success'],
  ['i', 'success'],
  ['.', 'neutral'],
  ['!', 'warning'],
]);

const SHOW_PLACE = 1;
const SHOW_KIND = 2;
const SHOW_DETAIL = 4;

function peekError({ budget, currentThread }: Runtime, parts: number): string {
  const error = currentThread.lastError;
  if (error === null) return '';
  const number = Object.keys(ERROR_KINDS).indexOf(error.code) + 1;
  const place = parts & SHOW_PLACE ? `(${number} at ${error.place?.line ?? 0}:${error.place?.column ?? 0})` : '';
  const detail = parts & SHOW_DETAIL ? error.message : '';
  // Some messages name their kind themselves.
  const kind = parts & SHOW_KIND && !detail.startsWith(`${ERROR_KINDS[error.code]}:`) ? ERROR_KINDS[error.code] : '';
  chargeString(budget, detail.length);
  return [place, kind && detail ? `${kind}:` : kind, detail].filter((part) => part !== '').join(' ');
}

export const messageFunctions: Library = {
  functions: {
    Message: method({
      doc: 'Shows a value. Showing a List\'s entries, as `[1, "a", name: 2]`, is ours. The kind is `I` or `i` for success, `.` for neutral and `!` for a warning.',
      origin: 'documented',
      params: [any('value', ''), text('kind', '')],
      run: (runtime, value, kind) => {
        const shown = value instanceof List ? listText(value) : toText(value);
        runtime.budget.work(shown.length);
        runtime.message(shown, MESSAGE_KINDS.get(kind) ?? 'plain');
      },
    }),
    PeekError: method({
      doc: 'The last error that this thread caught, or `""`. The bits of `mode` choose 1 its place, 2 its kind and 4 its detail.',
      origin: 'documented',
      params: [int('mode', 15)],
      run: peekError,
    }),
    PopError: method({
      doc: 'Like `PeekError`, and forgets the error.',
      origin: 'documented',
      params: [int('mode', 15)],
      run: (runtime, parts) => {
        const shown = peekError(runtime, parts);
        runtime.currentThread.lastError = null;
        return shown;
      },
    }),
  },
};
