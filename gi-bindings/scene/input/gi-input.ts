import { call, type Task } from '../../../interpreter/threads/task.ts';
import type { Gesture, InputEvent } from '../../host.ts';
import type { Gi } from '../gi.ts';
import { EventQueue } from './event-queue.ts';
import { mayHandle } from './handled-types.ts';
import { MouseCapture } from './mouse-capture.ts';
import { InputTranslator, type ScriptEvent, TYPES_OF_GESTURE } from './translator.ts';

/** Brings live and recorded events to one GI's handlers. */
export class GiInput {
  readonly capture: MouseCapture;
  readonly translator: InputTranslator;
  private readonly gi: Gi;
  private readonly own = new EventQueue();
  private lockNoted = false;
  private pollsKeys = false;

  constructor(gi: Gi) {
    this.gi = gi;
    this.capture = new MouseCapture(
      () => gi.window?.surface,
      () => this.waitsForLock(),
    );
    this.translator = new InputTranslator(gi, this.capture);
  }

  private get isMain(): boolean {
    return this.gi.graphics.main === this.gi;
  }

  private get live(): EventQueue {
    return this.isMain ? this.gi.graphics.mainEvents : this.own;
  }

  /** Infinite when the recording has nothing more for this GI. */
  get nextRecordedFrame(): number {
    return this.isMain ? this.own.nextRecordedFrame(this.gi.graphics.recording) : Number.POSITIVE_INFINITY;
  }

  isHeld(virtualKey: number): boolean {
    this.pollsKeys = true;
    return this.translator.heldKeys.has(virtualKey);
  }

  /** Whether the script may do something with a gesture, so that a page should not scroll for it. */
  takes(gesture: Gesture): boolean {
    const { gi } = this;
    if (gi.runtime.ended) return false;
    if ((gesture === 'keys' && this.pollsKeys) || (gesture === 'drag' && this.capture.isPossible)) return true;
    const types = TYPES_OF_GESTURE[gesture];
    const link = gi.links.OnNewInput;
    if (link && mayHandle(link.callee.scope, 2, types)) return true;
    // An object's handler is given the object too.
    const handlers = new Set([...gi.scene.tree.listeners].map(({ links }) => links?.OnNewInput?.callee));
    return [...handlers].some((callee) => callee && mayHandle(callee.scope, 3, types));
  }

  receive(event: InputEvent): void {
    this.live.add(event);
    this.gi.requests?.wake();
  }

  /** Runs the handlers for what has come by this frame. Gives no task when nothing has. */
  deliver(frame: number): Task<void> | undefined {
    if (!this.live.hasLive && this.nextRecordedFrame > frame) return undefined;
    const { recording, settings } = this.gi.graphics;
    const live = this.live.takeLive();
    if (!this.isMain) return this.dispatch(live);
    for (const event of live) settings.onInput?.({ frame, ...event });
    return this.dispatch([...this.own.takeRecorded(recording, frame), ...live]);
  }

  /** A recording made under pointer lock says so in frame 1, and its replay captures when the browser did. */
  private waitsForLock(): boolean {
    const { recording, settings } = this.gi.graphics;
    if (this.isMain && recording.length > 0) {
      return recording.some((event) => event.type === 'pointerlockchange' && (event.locked || event.frame === 1));
    }
    if (this.gi.window?.surface.lockPointer === undefined) return false;
    if (this.isMain && !this.lockNoted) settings.onInput?.({ frame: 1, type: 'pointerlockchange', locked: false });
    this.lockNoted = true;
    return true;
  }

  private *dispatch(events: readonly InputEvent[]): Task<void> {
    // Each resize makes new buffers and a drag sends many, so only the frame's last one counts.
    const lastResize = events.findLast((event) => event.type === 'resize');
    for (const event of this.translator.translate(events)) {
      if (Array.isArray(event)) yield* this.notify(event);
      else if (event === lastResize) yield* this.resize(event);
    }
  }

  private *notify(event: ScriptEvent): Task<void> {
    const { gi } = this;
    const link = gi.links.OnNewInput;
    if (link) yield call(link.callee, [gi, link.extra, ...event]);
    const { listeners } = gi.scene.tree;
    for (const object of [...listeners]) {
      const objectLink = listeners.has(object) ? object.links?.OnNewInput : undefined;
      if (objectLink) yield call(objectLink.callee, [gi, object, objectLink.extra, ...event]);
    }
  }

  private *resize(event: InputEvent): Task<void> {
    const { gi } = this;
    const width = Math.max(1, event.width ?? 1);
    const height = Math.max(1, event.height ?? 1);
    if (width === gi.width && height === gi.height) return;
    gi.runtime.budget.check('windowSize', Math.max(width, height));
    gi.resize(width, height);
    gi.requests?.request();
    const link = gi.links.OnResize;
    if (link) yield call(link.callee, [gi, link.extra]);
  }
}
