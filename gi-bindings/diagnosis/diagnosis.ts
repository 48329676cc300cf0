// Explains a script's drawing to its author. It is loaded at the first GI.Init, and only when someone listens.
import type { Runtime } from '../../interpreter/runtime.ts';
import type { Gi } from '../scene/gi.ts';
import type { GiWatcher, Watching } from '../scene/watcher.ts';
import { FrameTrace } from './frame-trace.ts';
import { GiWatch, type Shared } from './gi-watch.ts';
import { Reporter } from './reporter.ts';

export interface DiagnosisOptions {
  /** Whether the script names glGetError. */
  readsErrors: boolean;
  trace?: { frame: number; print(text: string): void };
}

export class Diagnosis implements Watching {
  private readonly shared: Shared;

  constructor(runtime: Runtime, { readsErrors, trace }: DiagnosisOptions) {
    this.shared = {
      reporter: new Reporter(runtime, readsErrors),
      trace: trace && new FrameTrace(runtime, trace.frame, trace.print),
      hasLinkedOnDraw: false,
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
