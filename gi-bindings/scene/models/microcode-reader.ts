import { ScriptError } from '../../../interpreter/errors.ts';

/** Reads the little-endian words of a simple model, and words its errors. */
export class MicrocodeReader {
  offset = 0;
  /** Where the command that is being read starts, and its name. */
  commandOffset = 0;
  commandName = 'The command';
  private readonly view: DataView;
  private readonly size: number;
  private readonly subject: string;

  /** `subject` names the model in errors. */
  constructor(view: DataView, size: number, subject: string) {
    this.view = view;
    this.size = size;
    this.subject = subject;
  }

  get atEnd(): boolean {
    return this.offset >= this.size;
  }

  int(): number {
    return this.view.getInt32(this.take(1), true);
  }

  float(): number {
    return this.view.getFloat32(this.take(1), true);
  }

  count(): number {
    const count = this.int();
    if (count < 0) throw this.error(`${this.commandName} has the negative count ${count}.`);
    return count;
  }

  floats(count: number): Float32Array {
    const first = this.take(count);
    const values = new Float32Array(count);
    for (let i = 0; i < count; i++) values[i] = this.view.getFloat32(first + 4 * i, true);
    return values;
  }

  error(message: string, offset = this.commandOffset): ScriptError {
    return new ScriptError('graphics', `${this.subject}, byte offset ${offset}: ${message}`);
  }

  private take(words: number): number {
    const first = this.offset;
    if (first + 4 * words > this.size) {
      throw this.error(`${this.commandName} is cut short, as the buffer ends at byte ${this.size}.`);
    }
    this.offset += 4 * words;
    return first;
  }
}
