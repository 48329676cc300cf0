import { ScriptError } from './errors.ts';
import { GrowingStrings } from './growing-strings.ts';

const MEBI = 1024 * 1024;

/** Every limit with its default, set well above real use. */
export const LIMITS = {
  sourceSize: { default: 16 * MEBI, unit: 'characters in a source file' },
  nesting: { default: 100, unit: 'levels of blocks or brackets' },
  callDepth: { default: 50_000, unit: 'nested calls' },
  stringLength: { default: 64 * MEBI, unit: 'characters in a string' },
  listSize: { default: 16 * MEBI, unit: 'entries in a List' },
  bufferSize: { default: 256 * MEBI, unit: 'bytes in a Buffer or a file that is read' },
  memory: { default: 512 * MEBI, unit: 'bytes of script memory, estimated' },
  threads: { default: 1000, unit: 'threads' },
  windowSize: { default: 8192, unit: 'pixels along a side of a window' },
  textureSize: { default: 8192, unit: 'pixels along a side of a texture or picture' },
  glResources: { default: 100_000, unit: 'live OpenGL objects' },
  glMemory: { default: 2048 * MEBI, unit: 'bytes in OpenGL objects, estimated' },
  bytesWritten: { default: 1024 * MEBI, unit: 'bytes written to files' },
} as const;

export type LimitName = keyof typeof LIMITS;
export type Limits = Record<LimitName, number>;

const WORK_BETWEEN_CHECKS = 100_000;

/** The one object that a script's allocations and long built-ins are charged to. */
export class Budget {
  readonly limits: Limits;
  readonly growingStrings = new GrowingStrings();
  /** Counts the memory that is still reachable; the runtime sets it. */
  measureMemory: () => number = () => 0;
  /** Throws when the script is out of time or aborted; the runtime sets it. */
  checkInterrupt: () => void = () => {};
  private bytesUntilMeasure: number;
  private wasOver = false;
  private longestRead = 0;
  private workUntilCheck = WORK_BETWEEN_CHECKS;

  constructor(limits: Partial<Limits> = {}) {
    const names = Object.keys(LIMITS) as LimitName[];
    this.limits = Object.fromEntries(names.map((name) => [name, limits[name] ?? LIMITS[name].default])) as Limits;
    this.bytesUntilMeasure = this.limits.memory;
  }

  /** Raises, naming the limit, when `amount` is past it. */
  check(limit: LimitName, amount: number): void {
    if (amount > this.limits[limit]) throw this.exceeded(limit);
  }

  exceeded(limit: LimitName): ScriptError {
    return new ScriptError('limit', `The limit ${limit} (${this.limits[limit]} ${LIMITS[limit].unit}) is exceeded.`);
  }

  /** Call before taking memory. Nothing is given back: once enough was charged, what is reachable is counted anew. */
  allocate(bytes: number): void {
    this.bytesUntilMeasure -= bytes;
    if (this.bytesUntilMeasure < 0) this.measure(bytes);
  }

  /** Call before making a string of this length. */
  allocateString(length: number): void {
    this.check('stringLength', length);
    this.allocate(2 * length);
  }

  /** Call before looking into a string. One that has grown since is copied whole by the engine. */
  readString({ length }: string): void {
    if (length <= this.longestRead) return;
    this.allocate(2 * length);
    this.longestRead = length;
  }

  /** Call from long loops in built-ins, about one unit per simple step, so that a timeout can stop them. */
  work(units: number): void {
    this.workUntilCheck -= units;
    if (this.workUntilCheck > 0) return;
    this.workUntilCheck = WORK_BETWEEN_CHECKS;
    this.checkInterrupt();
  }

  private measure(wanted: number): void {
    this.checkInterrupt();
    this.longestRead = 0;
    this.growingStrings.forget();
    const { memory } = this.limits;
    const held = this.measureMemory();
    const stillOver = this.wasOver && held > memory;
    this.wasOver = held > memory;
    if (held + wanted <= memory) {
      // The floor keeps a script that lives near the limit from being measured at every step.
      this.bytesUntilMeasure = Math.max(memory - held - wanted, memory / 4);
      return;
    }
    // A script that catches the error gets a little room to let go of something, but only once.
    this.bytesUntilMeasure = memory / 16;
    throw Object.assign(this.exceeded('memory'), { catchable: !stillOver });
  }
}
