import { ScriptFailure } from '../../interpreter/errors.ts';
import { DecodeError, decodeText } from '../../lang/decode.ts';
import type { Source } from '../../lang/source.ts';

/** A script file's bytes as a source. Throws a `ScriptFailure` when they are not text in that encoding. */
export function decodeSource(name: string, bytes: Uint8Array, encoding = 'utf-8', advice?: string): Source {
  try {
    return { name, text: decodeText(bytes, encoding, advice) };
  } catch (cause) {
    throw cause instanceof DecodeError ? new ScriptFailure([cause.toDiagnostic(name)], { cause }) : cause;
  }
}

/** A project file or the like, which no option gives another encoding. */
export function decodeSettings(name: string, bytes: Uint8Array): string {
  return decodeSource(name, bytes, 'utf-8', 'Save it as UTF-8, whatever the encoding of the scripts.').text;
}
