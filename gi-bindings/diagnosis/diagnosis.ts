// Explains a script's drawing to its author. It is loaded at the first GI.Init, and only when someone listens.
import type { Runtime } from '../../interpreter/runtime.ts';
import type { Gi } from '../scene/gi.ts';
import type { GiWatcher, Watching } from '../scene/watcher.ts';
import { FrameTrace } from './frame-trace.ts';
import { GiWatch, type Shared } from './gi-watch.ts';
import { Reporter } from './reporter.ts';

export interface DiagnosisOptions {
  /** All the script's files. */
  text: string;
  trace?: { frame: number; print(text: string): void };
}

export class Diagnosis implements Watching {
  private readonly shared: Shared;

  constructor(runtime: Runtime, { text, trace }: DiagnosisOptions) {
    this.shared = {
      reporter: new Reporter(runtime, /glGetError/i.test(text)),
      trace: trace && new FrameTrace(runtime, trace.frame, trace.print),
      hasLinkedOnDraw: false,
      namesOnDrawAgain: (text.match(/\bOnDraw\b/gi)?.length ?? 0) > 1,
    };
  }

  watch(gi: Gi): GiWatcher {
    return new GiWatch(gi, this.shared);
  }

  rested(gis: Iterable<Gi>): void {
    this.shared.reporter.reportUnread();
    for (const gi of gis) gi.watcher?.rested();
    this.shared.trace?.rested();
  }
}
