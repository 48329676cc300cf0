// What a host supplies to run scripts without graphics.

/** Paths arrive as the script wrote them; the host confines them. A failure is a `ScriptError` of code `file`. */
export interface Files {
  /** Should refuse a file over `maxBytes` before reading it. */
  read(path: string, maxBytes: number): Uint8Array | Promise<Uint8Array>;
  write(path: string, bytes: Uint8Array): void | Promise<void>;
}

/** Real time. A script without one runs on the virtual clock. */
export interface Clock {
  /** Milliseconds, steadily rising from any start. */
  now(): number;
  /** The local date and time, as milliseconds from 01.01.1970 with no time zone. */
  localTime(): number;
  /** Calls back once at the next display refresh. Gives a function that cancels the request. */
  requestTick(callback: () => void): () => void;
}

/** The machine's own time, which every host's real clock tells. */
export const systemTime: Pick<Clock, 'now' | 'localTime'> = {
  now: () => performance.now(),
  localTime: () => Date.now() - new Date().getTimezoneOffset() * 60_000,
};

/** The second argument of `Message`. */
export type MessageKind = 'plain' | 'success' | 'neutral' | 'warning';
