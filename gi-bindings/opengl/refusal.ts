/**
 * A call that we stop outright, where a desktop driver would crash or do what we cannot.
 * The errors that the specification defines go to `glGetError` instead.
 */
export class GlRefusal extends Error {
  override readonly name = 'GlRefusal';
  readonly reason: 'unsupported' | 'argument' | 'graphics';

  constructor(reason: GlRefusal['reason'], message: string) {
    super(message);
    this.reason = reason;
  }
}
