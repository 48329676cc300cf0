import type { InputEvent, RecordedEvent } from '../../host.ts';

/** Past this many undelivered events the oldest go, so that a script that has stopped drawing does not fill memory. */
const MOST_WAITING = 20_000;
const NONE: readonly InputEvent[] = [];

/** The events that wait for one GI: live ones, and the rest of a recording. */
export class EventQueue {
  private live: InputEvent[] = [];
  private replayed = 0;

  get hasLive(): boolean {
    return this.live.length > 0;
  }

  add(event: InputEvent): void {
    const last = this.live.at(-1);
    if (event.type === 'mousemove' && last?.type === 'mousemove' && sumsUp(last, event)) {
      this.live[this.live.length - 1] = {
        ...event,
        movementX: (last.movementX ?? 0) + (event.movementX ?? 0),
        movementY: (last.movementY ?? 0) + (event.movementY ?? 0),
      };
    } else if (this.live.push(event) > MOST_WAITING) {
      this.live.splice(0, MOST_WAITING / 2);
    }
  }

  takeLive(): readonly InputEvent[] {
    const taken = this.live;
    if (taken.length === 0) return NONE;
    this.live = [];
    return taken;
  }

  /** The recorded events up to this frame that have not been taken yet. */
  takeRecorded(recording: readonly RecordedEvent[], frame: number): readonly InputEvent[] {
    const first = this.replayed;
    while (this.nextRecordedFrame(recording) <= frame) this.replayed++;
    return first === this.replayed ? NONE : recording.slice(first, this.replayed);
  }

  nextRecordedFrame(recording: readonly RecordedEvent[]): number {
    return this.replayed < recording.length ? recording[this.replayed].frame : Number.POSITIVE_INFINITY;
  }
}

/** Whether one move can stand for both: each has a movement, and the later has a position if the earlier does. */
function sumsUp(earlier: InputEvent, later: InputEvent): boolean {
  const hasMovement = (move: InputEvent): boolean => move.movementX !== undefined || move.movementY !== undefined;
  if (earlier.outside || later.outside) return Boolean(earlier.outside && later.outside);
  const keepsPosition = earlier.offsetX === undefined || later.offsetX !== undefined;
  return hasMovement(earlier) && hasMovement(later) && keepsPosition;
}
