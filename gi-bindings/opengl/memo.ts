/** Remembers a result for each sequence of values. Looking one up allocates nothing: `memo.at(a).at(b).result`. */
export class Memo<Result> {
  result: Result | undefined = undefined;
  private readonly value: unknown;
  private readonly sibling: Memo<Result> | undefined;
  private child: Memo<Result> | undefined = undefined;

  constructor(value?: unknown, sibling?: Memo<Result>) {
    this.value = value;
    this.sibling = sibling;
  }

  /** Values are compared by identity, one after another, so each step should meet only a few. */
  at(value: unknown): Memo<Result> {
    for (let known = this.child; known !== undefined; known = known.sibling) if (known.value === value) return known;
    this.child = new Memo(value, this.child);
    return this.child;
  }
}
