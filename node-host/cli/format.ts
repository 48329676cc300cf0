import { accessSync, chmodSync, constants, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { getBOMEncoding, normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { PROJECT_FILE, type ScriptFile } from '../../gi-bindings/project/project-file.ts';
import { countOf } from '../../interpreter/count-of.ts';
import { ScriptFailure } from '../../interpreter/errors.ts';
import { applyEdits } from '../../interpreter/language-service/analysis.ts';
import { format } from '../../interpreter/language-service/format.ts';
import { parser } from '../../lang/parser.ts';
import { describeError } from '../describe-error.ts';
import { moduleOf } from '../project/module-of.ts';
import { type Project, readScript } from '../project/project.ts';
import { findCases } from '../testing/find-cases.ts';
import { UsageError } from '../usage-error.ts';
import { writeWhole } from '../write-whole.ts';
import type { FormatFlags } from './format-command.ts';
import { note, print } from './terminal.ts';

function scriptsOf({ scripts, settings }: Project, flags: FormatFlags): ScriptFile[] {
  return scripts.map(({ path, encoding }) => ({ path, encoding: encoding ?? flags.encoding ?? settings.encoding }));
}

function scriptsAt(path: string, flags: FormatFlags): ScriptFile[] {
  const found = statSync(path, { throwIfNoEntry: false });
  if (found === undefined) throw new UsageError(`There is no file or folder ${path}.`);
  if (!found.isDirectory() && basename(path) !== PROJECT_FILE) {
    const script = scriptsOf(moduleOf(path), flags).find((each) => resolve(each.path) === resolve(path));
    return [{ ...script, path }];
  }
  const cases = findCases([path], {}, ['.sf', '.sfm']);
  const fault = cases.find((each) => each.fault)?.fault;
  if (fault) throw new UsageError(fault.replace(/^error: /, ''));
  if (cases.length === 0) throw new UsageError(`There are no scripts in ${path}.`);
  return cases.flatMap((each) => scriptsOf(each, flags));
}

/** The text in the encoding of the bytes that it replaces, with their byte-order mark. */
function encodeLike({ path, encoding = 'utf-8' }: ScriptFile, text: string): Uint8Array {
  const marked = getBOMEncoding(readFileSync(path));
  const name = marked ?? normalizeEncoding(encoding) ?? encoding;
  const whole = marked ? `\uFEFF${text}` : text;
  if (name === 'utf-8') return Buffer.from(whole);
  if (name === 'utf-16le') return Buffer.from(whole, 'utf16le');
  if (name === 'utf-16be') return Buffer.from(whole, 'utf16le').swap16();
  try {
    return createSinglebyteEncoder(name)(whole);
  } catch (cause) {
    throw new UsageError(`Cannot write ${path} in ${name}. Save it as UTF-8.`, { cause });
  }
}

/** Tells whether the file was not formatted before. */
function formatScript(script: ScriptFile, { check, indent }: FormatFlags): boolean {
  const program = parser.parse(readScript(script, {}));
  const edits = format(program, indent);
  if (edits === undefined) throw new ScriptFailure(program.diagnostics.filter(({ severity }) => severity === 'error'));
  if (edits.length === 0 || check) return edits.length > 0;
  // A link stays a link, and the file keeps its permissions.
  const target = realpathSync(script.path);
  const { mode } = statSync(target);
  accessSync(target, constants.W_OK);
  writeWhole(target, encodeLike(script, applyEdits(program.source, edits).text));
  chmodSync(target, mode);
  return true;
}

export function formatPaths(paths: string[], flags: FormatFlags): void {
  const scripts = new Map(
    paths.flatMap((path) => scriptsAt(path, flags)).map((script) => [resolve(script.path), script]),
  );
  let [changed, failed] = [0, 0];
  for (const script of scripts.values()) {
    try {
      if (!formatScript(script, flags)) continue;
      changed++;
      print(script.path);
    } catch (error) {
      failed++;
      note(describeError(error));
    }
  }
  const outcome = `${changed} of ${countOf(scripts.size, 'file')} ${flags.check ? 'would change' : 'changed'}`;
  note(`${outcome}${failed > 0 ? `; ${failed} could not be formatted` : ''}.`);
  process.exitCode = failed > 0 || (flags.check && changed > 0) ? 1 : 0;
}
