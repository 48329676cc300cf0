// What a host module may import from `sunflurry-host`. A built page has all of it.
export { ScriptError } from '../errors.ts';
export { constant, objectType } from '../tables/member.ts';
export * as params from '../tables/params.ts';
export { call, ownRuntime, settled } from '../threads/task.ts';
export { ScriptObject } from '../values/value.ts';
export { method, override, property } from './host-members.ts';
