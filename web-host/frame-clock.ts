import type { Clock } from '../interpreter/host.ts';

/** Real time, ticking with the display. */
export const frameClock: Clock = {
  now: () => performance.now(),
  localTime: () => Date.now() - new Date().getTimezoneOffset() * 60_000,
  requestTick(callback: () => void): () => void {
    const request = requestAnimationFrame(() => callback());
    return () => cancelAnimationFrame(request);
  },
};
