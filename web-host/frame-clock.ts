import { type Clock, systemTime } from '../interpreter/host.ts';

/** Real time, ticking with the display. */
export const frameClock: Clock = {
  ...systemTime,
  requestTick(callback: () => void): () => void {
    const request = requestAnimationFrame(() => callback());
    return () => cancelAnimationFrame(request);
  },
};
