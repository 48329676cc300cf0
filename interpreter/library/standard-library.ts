import type { Library } from '../tables/member.ts';
import { bufferType } from './buffer-table.ts';
import { colourFunctions } from './colour-functions.ts';
import { conversionFunctions } from './conversion-functions.ts';
import { fileFunctions } from './file-functions.ts';
import { keyCodes } from './key-codes.ts';
import { listType } from './list-table.ts';
import { mathFunctions } from './math-functions.ts';
import { messageFunctions } from './message-functions.ts';
import { mutexType } from './mutex.ts';
import { stringFunctions } from './string-functions.ts';
import { textType } from './text-object.ts';
import { timeFunctions } from './time-functions.ts';

/** The functions and constants, under the headings that the reference gives them. */
export const standardTopics: Record<string, Library> = {
  'Messages and errors': messageFunctions,
  Conversion: conversionFunctions,
  Mathematics: mathFunctions,
  Strings: stringFunctions,
  'Dates and time': timeFunctions,
  Files: fileFunctions,
  Colours: colourFunctions,
  'Key codes': keyCodes,
};

/** What every script has, with or without graphics. */
export const standardLibrary: Library = {
  functions: Object.assign({}, ...Object.values(standardTopics).map((topic) => topic.functions)),
  values: Object.assign({}, ...Object.values(standardTopics).map((topic) => topic.values)),
  types: [listType, bufferType, textType, mutexType],
};
