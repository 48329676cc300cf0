import { getBOMEncoding, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import type { Diagnostic } from './diagnostic.ts';
import { locate, type Place } from './source.ts';

const TRY_1251 = 'If the file is in Windows-1251, pass --encoding windows-1251, or save it as UTF-8.';
const TRY_UTF_16 = 'The file is binary, or UTF-16 with no byte-order mark, which needs --encoding utf-16le.';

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

/**
 * A byte-order mark overrides `encoding`. Throws a DecodeError rather than give garbled text; `advice` takes the place
 * of its advice to name an encoding.
 */
export function decodeText(bytes: Uint8Array, encoding = 'utf-8', advice?: string): string {
  const marked = getBOMEncoding(bytes);
  const decoder = new TextDecoder(marked ?? encoding, { fatal: true });
  let text: string;
  try {
    text = decoder.decode(bytes);
  } catch {
    const lossy = legacyHookDecode(bytes, encoding);
    const cure = marked ? 'The file is damaged.' : (advice ?? TRY_1251);
    throw new DecodeError(lossy, Math.max(0, lossy.indexOf('\uFFFD')), decoder.encoding, cure);
  }
  if (!text.includes('\0')) return text;
  throw new DecodeError(text, text.indexOf('\0'), decoder.encoding, advice ?? TRY_UTF_16);
}
