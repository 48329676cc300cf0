// Recordings are stored by users: what passes here must pass in every later release.
import { ScriptError } from '../../../interpreter/errors.ts';
import { didYouMean } from '../../../interpreter/tables/near-name.ts';
import type { InputEvent, RecordedEvent } from '../../host.ts';
import { likelyCode, virtualKey } from './key-codes.ts';

type Field = Exclude<keyof InputEvent, 'type'>;

const FIELD_TYPES: Record<Field, 'string' | 'number' | 'boolean'> = {
  code: 'string',
  key: 'string',
  repeat: 'boolean',
  button: 'number',
  offsetX: 'number',
  offsetY: 'number',
  movementX: 'number',
  movementY: 'number',
  deltaY: 'number',
  outside: 'boolean',
  shiftKey: 'boolean',
  ctrlKey: 'boolean',
  altKey: 'boolean',
  width: 'number',
  height: 'number',
  locked: 'boolean',
};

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

const FIELDS = Object.keys(FIELD_TYPES) as Field[];
const TYPES = Object.keys(NEEDED_FIELDS);

function isCount(value: unknown): boolean {
  return Number.isSafeInteger(value) && (value as number) >= 1;
}

function faultOf(event: InputEvent): string | undefined {
  if (typeof event !== 'object' || event === null) return 'it must be an object such as {"type":"focus"}.';
  const { type, code } = event;
  if (!TYPES.includes(type)) {
    return `"type" must be one of ${TYPES.join(', ')}.${didYouMean(String(type), TYPES)}`;
  }
  for (const field of FIELDS) {
    const value = event[field];
    const fits = FIELD_TYPES[field] === 'number' ? Number.isFinite(value) : typeof value === FIELD_TYPES[field];
    if (value !== undefined && !fits) return `"${field}" must be a ${FIELD_TYPES[field]}.`;
  }
  const missing = NEEDED_FIELDS[type].find((fields) => fields.every((field) => event[field] === undefined));
  if (missing) return `${type} needs ${missing.map((field) => `"${field}"`).join(' or ')}.`;
  if (type === 'resize' && !(isCount(event.width) && isCount(event.height))) {
    return '"width" and "height" must be whole numbers from 1.';
  }
  // A browser reports keys that have no code here, so only what looks like a slip is refused.
  const likely = code && virtualKey(code) === undefined ? likelyCode(code) : undefined;
  return likely && `"code" must name a physical key as the DOM does, such as "${likely}", not ${JSON.stringify(code)}.`;
}

/** Copies the fields that we know; a DOM event's others are left out. */
function knownFields(event: InputEvent): InputEvent {
  const present = FIELDS.filter((field) => event[field] !== undefined);
  return { type: event.type, ...Object.fromEntries(present.map((field) => [field, event[field]])) };
}

/** Checks an event from an embedder, and copies it. `subject` begins the message. */
export function checkEvent(event: InputEvent, subject: string): InputEvent {
  const fault = faultOf(event);
  if (fault !== undefined) throw new ScriptError('argument', `${subject}: ${fault}`);
  return knownFields(event);
}

/** Checks a recording, and gives a copy in frame order. */
export function checkRecording(recording: unknown): RecordedEvent[] {
  if (!Array.isArray(recording)) {
    throw new ScriptError('argument', 'Input must be a list such as [{"frame":1,"type":"keydown","code":"KeyW"}].');
  }
  const events = Array.from(recording, (event: RecordedEvent, index) => {
    const subject = `Event ${index + 1}`;
    const checked = checkEvent(event, subject);
    if (!isCount(event.frame)) throw new ScriptError('argument', `${subject}: "frame" must be a whole number from 1.`);
    return { frame: event.frame, ...checked };
  });
  return events.sort((first, second) => first.frame - second.frame);
}

export function parseRecording(text: string): RecordedEvent[] {
  let recording: unknown;
  try {
    recording = JSON.parse(text);
  } catch (cause) {
    throw new ScriptError('argument', `Input is not valid JSON: ${(cause as Error).message}`, { cause });
  }
  return checkRecording(recording);
}
