import type { Runtime, Site } from '../../interpreter/runtime.ts';
import type { Gi } from '../scene/gi.ts';
import type { Finding, WarningCode } from './finding.ts';

/** A script that asks for errors gets this many frames to ask for one. */
const FRAMES_TO_READ = 120;
const MOST_UNREAD = 100;

/** Gives one script's warnings, each once for its place. */
export class Reporter {
  private readonly runtime: Runtime;
  private readonly readsErrors: boolean;
  private readonly seen = new WeakMap<Site, Set<string>>();
  private unread: { gi: WeakRef<Gi>; site: Site; finding: Finding; framesLeft: number }[] = [];

  /** `readsErrors` says whether the script names glGetError. */
  constructor(runtime: Runtime, readsErrors: boolean) {
    this.runtime = runtime;
    this.readsErrors = readsErrors;
  }

  /** True only the first time, so that a fault in a loop is looked into once. */
  isFirst(site: Site, topic: WarningCode | `warned of ${WarningCode}`): boolean {
    const topics = this.seen.get(site) ?? new Set();
    if (topics.has(topic)) return false;
    this.seen.set(site, topics.add(topic));
    return true;
  }

  warn(site: Site | undefined, { code, message }: Finding): void {
    if (site === undefined || this.isFirst(site, `warned of ${code}`)) this.runtime.warn(message, code, site?.place);
  }

  /** For an OpenGL error, which is the script's own business once it has called glGetError. */
  unlessRead(gi: Gi, site: Site, finding: Finding): void {
    if (!this.readsErrors) this.warn(site, finding);
    else if (this.unread.length < MOST_UNREAD) {
      this.unread.push({ gi: new WeakRef(gi), site, finding, framesLeft: FRAMES_TO_READ });
    }
  }

  errorsRead(gi: Gi): void {
    if (this.unread.length > 0) this.unread = this.unread.filter((error) => error.gi.deref() !== gi);
  }

  framePassed(): void {
    if (this.unread.length === 0) return;
    for (const error of this.unread) if (--error.framesLeft === 0) this.warn(error.site, error.finding);
    this.unread = this.unread.filter(({ framesLeft }) => framesLeft > 0);
  }

  reportUnread(): void {
    for (const { site, finding } of this.unread.splice(0)) this.warn(site, finding);
  }
}
