import { getBOMEncoding, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import type { Diagnostic } from './diagnostic.ts';
import { locate, type Place } from './source.ts';

/** Bytes that are not text in the encoding that they were read in. */
export class DecodeError extends Error {
  override readonly name = 'DecodeError';
  private readonly place: Place;

  constructor(text: string, offset: number, encoding: string, advice: string) {
    const place = locate({ name: '', text }, { start: offset, end: offset + 1 });
    super(`Line ${place.line} is not ${encoding.toUpperCase()} text. ${advice}`);
    // The rest of the line would be garbled.
    this.place = { ...place, lineText: place.lineText.slice(0, place.column - 1) };
  }

  toDiagnostic(file: string): Diagnostic {
    return { severity: 'error', code: 'encoding', message: this.message, place: { ...this.place, file } };
  }
}

/** A byte-order mark overrides `encoding`. Throws a DecodeError rather than give garbled text. */
export function decodeText(bytes: Uint8Array, encoding = 'utf-8'): string {
  const marked = getBOMEncoding(bytes);
  const decoder = new TextDecoder(marked ?? encoding, { fatal: true });
  let text: string;
  try {
    text = decoder.decode(bytes);
  } catch {
    const lossy = legacyHookDecode(bytes, encoding);
    const advice = marked
      ? 'The file is damaged.'
      : 'If the file is in Windows-1251, pass --encoding windows-1251, or save it as UTF-8.';
    throw new DecodeError(lossy, Math.max(0, lossy.indexOf('\uFFFD')), decoder.encoding, advice);
  }
  if (!text.includes('\0')) return text;
  const advice = 'The file is binary, or UTF-16 with no byte-order mark, which needs --encoding utf-16le.';
  throw new DecodeError(text, text.indexOf('\0'), decoder.encoding, advice);
}
