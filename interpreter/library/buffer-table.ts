// This file and buffer.ts import each other, so each uses the other only inside functions.
import type { Runtime } from '../runtime.ts';
import { type Members, method, type ObjectType, objectType } from '../tables/member.ts';
import { filePath, int, numeric, optional, output, rest } from '../tables/params.ts';
import { ownRuntime, type Task } from '../threads/task.ts';
import { ScriptBuffer } from './buffer.ts';
import {
  checkOffset,
  checkReadable,
  ELEMENT_CODES,
  elementSize,
  lowBits,
  readElement,
  toInteger,
  writeElement,
} from './buffer-elements.ts';
import { checkCount } from './position.ts';

const members: Members<ScriptBuffer> = {
  Size: method({ doc: 'The number of bytes.', origin: 'ours', params: [], run: (buffer) => buffer.size }),
  AddValues: method({
    doc: 'Writes numbers one after another from `offset`, and moves `offset` past them. An empty offset is 0.',
    origin: 'example',
    params: [output('offset', 'updates'), int('code'), rest(numeric('values'))],
    run: (buffer, offset, code, values) => {
      const size = elementSize(code);
      const start = toInteger(offset.value ?? 0);
      for (let index = 0; index < values.length; index++) {
        writeElement(buffer, start + index * size, code, values[index]);
      }
      offset.value = start + values.length * size;
    },
  }),
  Fill: method({
    doc: 'Sets `count` bytes from the offset `start`, growing the Buffer if need be. The default is all the rest.',
    origin: 'example',
    params: [int('start', 0), optional(int('count')), numeric('value', 0)],
    run: (buffer, start, count, value) => {
      const length = checkCount(count ?? Math.max(0, buffer.size - start), 'The count of Fill');
      const end = checkOffset(start) + length;
      const byte = lowBits(value);
      if (length === 0) return;
      buffer.prepareWrite(end);
      buffer.chargeBytes(length);
      buffer.storage.fill(byte, start, end);
    },
  }),
  Copy: method({
    doc: 'A new Buffer with `count` bytes from the offset `start`. The default is all the rest.',
    origin: 'ours',
    returns: 'Buffer',
    params: [int('start', 0), optional(int('count'))],
    run: (buffer, start, count) => {
      const length = checkCount(count ?? Math.max(0, buffer.size - start), 'The count of Copy');
      checkReadable(buffer, start, length);
      return new ScriptBuffer(buffer.budget, buffer.storage.subarray(start, start + length));
    },
  }),
  Load: method({
    doc: "Replaces the content with a file's bytes.",
    origin: 'ours',
    params: [filePath('loads')],
    *run(buffer, path): Task {
      const runtime = yield* ownRuntime();
      buffer.replace(yield* runtime.readFile(path));
    },
  }),
  Save: method({
    doc: 'Writes the content to a file.',
    origin: 'ours',
    params: [filePath('saves')],
    *run(buffer, path): Task {
      const runtime = yield* ownRuntime();
      yield* runtime.writeFile(path, buffer.bytes.slice());
    },
  }),
};

const statics: Members<Runtime> = {
  Create: method({
    doc: 'A new Buffer of zero bytes, `size` long.',
    origin: 'documented',
    returns: 'Buffer',
    params: [int('size', 0)],
    run: ({ budget }, size) => {
      const buffer = new ScriptBuffer(budget);
      buffer.prepareWrite(checkCount(size, 'The size of a Buffer'));
      return buffer;
    },
  }),
  Load: method({
    doc: "A new Buffer with a file's bytes.",
    origin: 'ours',
    returns: 'Buffer',
    params: [filePath('loads')],
    *run(runtime, path): Task {
      return new ScriptBuffer(runtime.budget, yield* runtime.readFile(path));
    },
  }),
};

export const bufferType: ObjectType = objectType<ScriptBuffer>({
  name: 'Buffer',
  doc: `Bytes, read and written as little-endian numbers. The type codes are ${ELEMENT_CODES}.`,
  origin: 'documented',
  statics,
  members,
  indexer: {
    doc: '`buffer[offset]` is a byte and `buffer[offset, code]` any number. Offsets count bytes from 0. Reading past the end raises, and writing there grows the Buffer.',
    maxIndexes: 2,
    get: (buffer, offset, code) => readElement(buffer, toInteger(offset), code === undefined ? 1 : toInteger(code)),
    set: (buffer, offset, code, value) =>
      writeElement(buffer, toInteger(offset), code === undefined ? 1 : toInteger(code), value),
  },
});
