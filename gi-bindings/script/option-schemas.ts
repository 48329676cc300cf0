import * as v from 'valibot';
import { INTERPRETER_OPTIONS } from '../../interpreter/embedding/option-schemas.ts';
import { aFunction, type OptionSchemas, withMethod } from '../../interpreter/schema/options.ts';
import { anObject, fields, valueThat } from '../../interpreter/schema/validate.ts';
import { numberThat, wholeNumber, yesOrNo } from '../../interpreter/schema/values.ts';
import type { HostOptions } from './host-options.ts';
import { type FileContents, isFiles } from './memory-files.ts';

const frameCount = numberThat((count) => count >= 1, 'a number from 1');
const content = valueThat((value) => typeof value === 'string' || ArrayBuffer.isView(value), 'text or a Uint8Array');
const contents = v.record(v.string(), content, 'contents by path, or an object with read and write');

const font = fields(
  {
    family: v.string('a name'),
    data: valueThat(ArrayBuffer.isView, 'a Uint8Array'),
    bold: v.optional(yesOrNo),
    italic: v.optional(yesOrNo),
  },
  'field',
);

/** The options of `createScript` in both hosts. The events of `input` are checked where they are read. */
export const HOST_OPTIONS = {
  ...INTERPRETER_OPTIONS,
  clock: v.union([v.picklist(['virtual', 'real']), withMethod('now', '')], "'virtual', 'real' or a Clock"),
  files: v.lazy((files) => (isFiles(files as FileContents) ? v.unknown() : contents)),
  frames: frameCount,
  frameCap: frameCount,
  diagnose: yesOrNo,
  traceFrame: wholeNumber(1),
  onTrace: aFunction,
  width: wholeNumber(1),
  height: wholeNumber(1),
  input: v.unknown(),
  modelCommands: anObject(),
  fonts: v.array(font, 'a list of fonts'),
  systemFonts: yesOrNo,
  onFrame: aFunction,
  onInput: aFunction,
  onSave: aFunction,
} satisfies OptionSchemas<HostOptions>;
