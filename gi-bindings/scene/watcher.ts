import type { Observer } from '../opengl/observer.ts';
import type { Gi } from './gi.ts';

/** Follows one GI to explain it to the script's author. It changes nothing that the script can see. */
export interface GiWatcher extends Observer {
  frameBegan(): void;
  frameEnded(): void;
  /** A window with a single buffer was flushed. */
  shown(): void;
  /** A frame cannot go on, because a block is open. */
  blockLeftOpen(): void;
  /** After one of the members that `watchedMembers` names, and after setting a variable that is absent. */
  called(name: string, args: readonly unknown[]): void;
  /** Carries out any method of the GI or its objects, in a script that is traced. */
  tracing<T>(run: () => T): T;
  /** The script has ended, or has nothing left to do. */
  rested(): void;
}

/** Makes the watchers of one script. */
export interface Watching {
  watch(gi: Gi): GiWatcher;
  /** The script has ended, or has nothing left to do. `gis` are those whose pictures are finished. */
  rested(gis: Iterable<Gi>): void;
}
