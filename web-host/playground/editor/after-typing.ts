import { clamp } from '../../../interpreter/clamp.ts';

const LONGEST_WAIT_MILLISECONDS = 250;
/** Work may take about one part in this many of the time between keys. */
const WAIT_FOR_EACH_MILLISECOND = 8;

/** Work that follows edits. While it is quick it follows every key; in a large project it waits for a pause. */
export class AfterTyping {
  private readonly work: () => void;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private wait = 0;

  constructor(work: () => void) {
    this.work = work;
  }

  schedule(): void {
    this.cancel();
    this.timer = setTimeout(() => {
      const start = performance.now();
      this.work();
      const wanted = (performance.now() - start) * WAIT_FOR_EACH_MILLISECOND;
      // A turn that found its answers ready says little about the next.
      this.wait = clamp(wanted, this.wait * 0.8, LONGEST_WAIT_MILLISECONDS);
    }, this.wait);
  }

  cancel(): void {
    clearTimeout(this.timer);
  }
}
