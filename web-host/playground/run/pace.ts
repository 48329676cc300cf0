import type { Script } from '../../../gi-bindings/script/script.ts';

const TICK_MILLISECONDS = 1000 / 60;

/**
 * Holds a script on the virtual clock back to real time. It then sees exactly the times that a headless run will,
 * so the input recorded meanwhile repeats the run.
 */
export function paceToRealTime(script: Script, isPaused: () => boolean): void {
  let due = 0;
  const resumeWhenDue = (now: number): void => {
    if (script.ended) return;
    if (isPaused() || now < due - TICK_MILLISECONDS / 4) return void requestAnimationFrame(resumeWhenDue);
    due = Math.max(due, now - TICK_MILLISECONDS) + TICK_MILLISECONDS;
    script.resume();
  };
  const tick = (): void => {
    script.pause();
    script.runtime.atNextTick(tick);
    requestAnimationFrame(resumeWhenDue);
  };
  script.runtime.atNextTick(tick);
}
