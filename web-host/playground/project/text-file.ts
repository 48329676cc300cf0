import { getBOMEncoding, normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { utf16fromStringLoose } from '@exodus/bytes/utf16.js';
import { decodeText } from '../../../lang/decode.ts';

/** Those that the page offers. `sunflurry.json` may name any other. */
export const ENCODINGS = {
  'utf-8': 'UTF-8',
  'windows-1251': 'Windows-1251 (Cyrillic)',
  ibm866: 'DOS 866 (Cyrillic)',
  'koi8-r': 'KOI8-R (Russian)',
  'koi8-u': 'KOI8-U (Ukrainian)',
  'windows-1250': 'Windows-1250 (Central European)',
  'windows-1252': 'Windows-1252 (Western)',
  'windows-1257': 'Windows-1257 (Baltic)',
  'utf-16le': 'UTF-16',
};

/** A replacement, in offsets that count each line end as one character, as editors do. */
export interface TextEdit {
  from: number;
  to: number;
  insert: string;
}

const MARK = '\uFEFF';
const LINE_END = /\r\n?|\n/g;

function encode(text: string, encoding: string): Uint8Array {
  if (encoding === 'utf-8') return new TextEncoder().encode(text);
  if (encoding === 'utf-16le') return utf16fromStringLoose(text, 'uint8-le');
  if (encoding === 'utf-16be') return utf16fromStringLoose(text, 'uint8-be');
  return createSinglebyteEncoder(encoding)(text);
}

/** `undefined` for bytes that are not text in that encoding. */
export function textOf(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return decodeText(bytes, encoding);
  } catch {
    return undefined;
  }
}

/** A lone CR before an LF would make one line end of two. */
function joinKeepingLines(before: string, after: string): string {
  return after.startsWith('\n') && before.endsWith('\r') ? `${before}\r${after}` : before + after;
}

export function withPlainLineEnds(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

/** A file being edited. All that an edit does not touch stays as it was: encoding, byte-order mark and line ends. */
export class TextFile {
  bytes: Uint8Array;
  /** Whether a character that the encoding lacks has made the file UTF-8, with a mark that says so. */
  outgrewEncoding = false;
  private readonly encoding: string;
  private readonly mark: string;
  private exact: string;

  /** Throws a `DecodeError` for bytes that are not text. */
  constructor(bytes: Uint8Array, encoding: string) {
    const marked = getBOMEncoding(bytes);
    this.bytes = bytes;
    this.exact = decodeText(bytes, encoding);
    this.encoding = marked ?? normalizeEncoding(encoding) ?? encoding;
    this.mark = marked ? MARK : '';
  }

  get text(): string {
    return withPlainLineEnds(this.exact);
  }

  /** The edits are in order, and their offsets are all in the text before any of them. */
  edit(edits: readonly TextEdit[]): void {
    const { exact } = this;
    const lineEnd = /\r\n?|\n/.exec(exact)?.[0] ?? '\n';
    let at = 0;
    let reached = 0;
    const moveTo = (offset: number): number => {
      for (; reached < offset; reached++) at += exact[at] === '\r' && exact[at + 1] === '\n' ? 2 : 1;
      return at;
    };
    const pieces = edits.map(({ from, to, insert }) => {
      const kept = exact.slice(at, moveTo(from));
      moveTo(to);
      return [kept, insert.replace(LINE_END, lineEnd)];
    });
    this.exact = [...pieces.flat(), exact.slice(at)].reduce(joinKeepingLines);
    try {
      this.bytes = encode(this.mark + this.exact, this.encoding);
      this.outgrewEncoding = false;
    } catch {
      this.bytes = encode(MARK + this.exact, 'utf-8');
      this.outgrewEncoding = true;
    }
  }
}
