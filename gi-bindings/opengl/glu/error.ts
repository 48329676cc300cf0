import { GlRefusal } from '../refusal.ts';

/** An error that GLU tells a callback. */
export class GluError extends GlRefusal {
  readonly code: number;

  constructor(code: number, what: string) {
    super('argument', `GLU needs ${what}.`);
    this.code = code;
  }
}
