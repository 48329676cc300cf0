import type { Members } from './member.ts';
import { any, rest, text } from './params.ts';

/** Functions that the evaluator carries out itself, because they are lazy or see the caller's variables. */
export const specialForms: Members<never> = {
  '?': {
    doc: 'One of two values, by a condition. Only the chosen one is worked out.',
    origin: 'example',
    params: [any('condition'), any('ifTrue', null), any('ifFalse', null)],
  },
  _Or: {
    doc: '1 when any condition holds, else 0. Stops at the first that does.',
    origin: 'example',
    params: [rest(any('conditions'))],
  },
  _And: {
    doc: '1 when all conditions hold, else 0. Stops at the first that does not.',
    origin: 'ours',
    params: [rest(any('conditions'))],
  },
  Eval: {
    doc: "The value of an expression given as text. It sees the caller's variables.",
    origin: 'documented',
    params: [text('expression')],
  },
  Exec: {
    doc: "Runs statements given as text, on the caller's variables; those it creates stay inside. Gives 1, or 0 after an error.",
    origin: 'documented',
    params: [text('statements')],
  },
};
