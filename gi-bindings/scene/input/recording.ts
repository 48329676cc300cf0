// Recordings are stored by users: what passes here must pass in every later release.
import * as v from 'valibot';
import { ScriptError } from '../../../interpreter/errors.ts';
import { anObject, parseJson, type Schema, SettingsError, validate } from '../../../interpreter/schema/validate.ts';
import { numberThat, wholeNumber, yesOrNo } from '../../../interpreter/schema/values.ts';
import { didYouMean } from '../../../interpreter/tables/near-name.ts';
import type { InputEvent, RecordedEvent } from '../../host.ts';
import { keyCode, liveKeyCode } from './key-code-schema.ts';

type Field = Exclude<keyof InputEvent, 'type'>;

/** Each entry lists fields of which the event needs at least one. */
const NEEDED_FIELDS: Record<InputEvent['type'], Field[][]> = {
  keydown: [['code']],
  keyup: [['code']],
  mousemove: [['offsetX', 'offsetY', 'movementX', 'movementY']],
  mousedown: [],
  mouseup: [],
  wheel: [['deltaY']],
  focus: [],
  blur: [],
  resize: [['width'], ['height']],
  pointerlockchange: [['locked']],
};

const TYPES = Object.keys(NEEDED_FIELDS);
const number = v.optional(numberThat(Number.isFinite, 'a number'));
const flag = v.optional(yesOrNo);

const EVENT_FIELDS = {
  type: v.picklist(TYPES, ({ input }) => `It must be one of ${TYPES.join(', ')}.${didYouMean(String(input), TYPES)}`),
  code: v.optional(liveKeyCode),
  key: v.optional(v.string('a string')),
  repeat: flag,
  button: number,
  offsetX: number,
  offsetY: number,
  movementX: number,
  movementY: number,
  deltaY: number,
  outside: flag,
  shiftKey: flag,
  ctrlKey: flag,
  altKey: flag,
  width: v.optional(wholeNumber(1)),
  height: v.optional(wholeNumber(1)),
  locked: flag,
} satisfies Record<keyof InputEvent, v.GenericSchema>;

function lack(event: InputEvent): string | undefined {
  const missing = NEEDED_FIELDS[event.type].find((fields) => fields.every((field) => event[field] === undefined));
  return missing && `${event.type} needs ${missing.map((field) => `"${field}"`).join(' or ')}.`;
}

/** Copies the fields that we know; a DOM event's others are left out. */
function eventWith<Event extends InputEvent>(entries: v.ObjectEntries): Schema<Event> {
  return v.pipe(
    anObject('an object such as {"type":"focus"}'),
    v.object(entries, ({ expected }) => `It needs ${expected}.`) as v.GenericSchema<Record<string, unknown>, Event>,
    v.check(
      (event) => lack(event) === undefined,
      ({ input }) => lack(input) as string,
    ),
  );
}

const liveEvent = eventWith<InputEvent>(EVENT_FIELDS);
const recordedEvent = eventWith<RecordedEvent>({ frame: wholeNumber(1), ...EVENT_FIELDS, code: v.optional(keyCode) });

const refuse = (problem: string): Error => new ScriptError('argument', problem);

/** Checks an event from an embedder, and copies it. `subject` begins the message. */
export function checkEvent(event: InputEvent, subject: string): InputEvent {
  return validate(liveEvent, event, (problem) => refuse(`${subject}: ${problem}`));
}

/** Checks a recording, and gives a copy in frame order. */
export function checkRecording(recording: unknown, fail = refuse): RecordedEvent[] {
  if (!Array.isArray(recording)) {
    throw fail('Input must be a list such as [{"frame":1,"type":"keydown","code":"KeyW"}].');
  }
  return Array.from(recording, (event, index) =>
    validate(recordedEvent, event, (problem) => fail(`Event ${index + 1}: ${problem}`)),
  ).sort((first, second) => first.frame - second.frame);
}

/** Reads the text of the file `name`. Throws a `SettingsError`. */
export function parseRecording(text: string, name = 'Input'): RecordedEvent[] {
  return checkRecording(parseJson(name, text), (problem) => new SettingsError(`${name}: ${problem}`));
}
