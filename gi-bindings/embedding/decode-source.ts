import { ScriptFailure } from '../../interpreter/errors.ts';
import { DecodeError, decodeText } from '../../lang/decode.ts';
import type { Source } from '../../lang/source.ts';

/** A script file's bytes as a source. Throws a `ScriptFailure` when they are not text in that encoding. */
export function decodeSource(name: string, bytes: Uint8Array, encoding = 'utf-8'): Source {
  try {
    return { name, text: decodeText(bytes, encoding) };
  } catch (cause) {
    throw cause instanceof DecodeError ? new ScriptFailure([cause.toDiagnostic(name)], { cause }) : cause;
  }
}
