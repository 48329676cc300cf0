import { type Clock, systemTime } from '../interpreter/host.ts';

const TICK_MS = 1000 / 60;

/** Real time, with 60 ticks a second in place of a display. */
export const realClock: Clock = {
  ...systemTime,
  requestTick(callback: () => void): () => void {
    // Timers may fire a millisecond or two early, which must not count as the same tick again.
    const wait = TICK_MS - ((performance.now() + 2) % TICK_MS) + 2;
    const timer = setTimeout(callback, wait);
    return () => clearTimeout(timer);
  },
};
