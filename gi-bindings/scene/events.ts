import type { ScriptFunction } from '../../interpreter/threads/task.ts';
import type { Value } from '../../interpreter/values/value.ts';

/** A handler, with the value that `LinkEvent` was given for it. */
export interface Link {
  callee: ScriptFunction;
  extra: Value;
}

export type GiEvent = 'OnDraw' | 'OnResize' | 'OnNewInput';
export type ObjectEvent = 'OnDraw' | 'OnNewInput' | 'OnChange' | 'OnMove';
export type Links<Event extends string> = Readonly<Partial<Record<Event, Link>>>;

export function visitLinks(links: Links<string> | undefined, visit: (value: Value) => void): void {
  for (const link of Object.values(links ?? {})) if (link) visit(link.extra);
}
