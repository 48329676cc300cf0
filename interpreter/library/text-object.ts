// The Text object: the lines of a text file.
import { decodeText } from '../../lang/decode.ts';
import { ScriptError } from '../errors.ts';
import type { Runtime } from '../runtime.ts';
import { method, type ObjectType, objectType } from '../tables/member.ts';
import { filePath, text } from '../tables/params.ts';
import type { Task } from '../threads/task.ts';
import { toText } from '../values/convert.ts';
import { ScriptObject, type Value } from '../values/value.ts';
import { List } from './list.ts';
import { positionOf } from './position.ts';
import { join, NEWLINE, replaceAll, split } from './strings.ts';

export class ScriptText extends ScriptObject {
  readonly lines: List;
  readonly runtime: Runtime;

  constructor(runtime: Runtime) {
    super(textType);
    this.runtime = runtime;
    this.lines = new List(runtime.budget);
  }

  addLines(content: string): void {
    const { budget } = this.runtime;
    const unified = replaceAll(budget, replaceAll(budget, content, NEWLINE, '\n'), '\r', '\n');
    for (const line of split(budget, unified, '\n')) this.lines.add(line);
  }

  /** A line break at the end closes the last line; it does not open another. */
  replace(content: string): this {
    this.lines.clear();
    if (content !== '') this.addLines(content);
    if (content.endsWith('\n') || content.endsWith('\r')) this.lines.remove(this.lines.size - 1);
    return this;
  }

  *load(path: string): Task<this> {
    const bytes = yield* this.runtime.readFile(path);
    let content: string;
    try {
      content = decodeText(bytes, this.runtime.encoding);
    } catch (cause) {
      throw new ScriptError('file', `${path}: ${(cause as Error).message}`, { cause });
    }
    this.runtime.budget.allocateString(content.length);
    return this.replace(content);
  }

  save(path: string): Task<void> {
    // The mark lets a script whose other files are in an older encoding read this one back.
    const mark = /^utf-?8$/i.test(this.runtime.encoding) ? '' : '\uFEFF';
    const content = this.lines.size === 0 ? '' : mark + this.toText() + NEWLINE;
    return this.runtime.writeFile(path, new TextEncoder().encode(content));
  }

  position(index: Value): number {
    return positionOf(index, this.lines.size, 'Text');
  }

  override toText(): string {
    return join(this.runtime.budget, this.lines.values, NEWLINE);
  }

  override measure(visit: (value: Value) => void): number {
    visit(this.lines);
    return super.measure(visit);
  }
}

export const textType: ObjectType = objectType<ScriptText>({
  name: 'Text',
  doc: 'Lines of text, such as a shader or a level read from a file.',
  origin: 'documented',
  statics: {
    Create: method({
      doc: 'A new Text, with the lines of a string if one is given.',
      origin: 'documented',
      returns: 'Text',
      params: [text('content', '')],
      run: (runtime, content) => new ScriptText(runtime).replace(content),
    }),
    Load: method({
      doc: "A new Text with a file's lines.",
      origin: 'ours',
      returns: 'Text',
      params: [filePath('loads')],
      run: (runtime, path) => new ScriptText(runtime).load(path),
    }),
  },
  members: {
    Size: method({ doc: 'The number of lines.', origin: 'ours', params: [], run: ({ lines }) => lines.size }),
    AddLine: method({
      doc: 'Adds a line at the end, or several if the string has line breaks.',
      origin: 'ours',
      params: [text('line', '')],
      run: (self, line) => self.addLines(line),
    }),
    ToString: method({
      doc: 'The lines with `_NEWLINE` between them.',
      origin: 'ours',
      params: [],
      run: (self) => self.toText(),
    }),
    Load: method({
      doc: "Replaces the lines with a file's, decoded as the script's own files are.",
      origin: 'ours',
      params: [filePath('loads')],
      *run(self, path): Task {
        yield* self.load(path);
      },
    }),
    Save: method({
      doc: 'Writes the lines to a file in UTF-8, each ended by CR LF.',
      origin: 'ours',
      params: [filePath('saves')],
      run: (self, path) => self.save(path),
    }),
  },
  indexer: {
    doc: '`text[n]` reads or replaces a line, counted from 1.',
    maxIndexes: 1,
    get: (self, index) => self.lines.values[self.position(index)],
    set: (self, index, _second, value) => {
      self.lines.values[self.position(index)] = toText(value);
    },
  },
});
