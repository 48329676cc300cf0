import { any, handler, int, optional, type Param, param } from '../../interpreter/tables/params.ts';
import type { ScriptFunction } from '../../interpreter/threads/task.ts';
import type { Value } from '../../interpreter/values/value.ts';
import { foldCase } from '../../lang/source.ts';

/** The handler parameters that follow `extra` in `OnNewInput`: the type and four arguments. */
export const INPUT_ARGUMENTS = [null, null, null, null, null];

/** The parameters of `LinkEvent` for these events. The name arrives as the table spells it. */
export function linkParams<Event extends string>(
  events: Record<Event, unknown>,
): [Param<Event>, Param<ScriptFunction | undefined>, Param<number>, Param<Value>] {
  const names = Object.keys(events) as Event[];
  const event = param('event', `one of ${names.map((name) => `"${name}"`).join(', ')}`, (value) =>
    typeof value === 'string' ? names.find((name) => foldCase(name) === foldCase(value)) : undefined,
  );
  return [event, optional(handler('function')), int('depth', 0), any('extra', null)];
}
