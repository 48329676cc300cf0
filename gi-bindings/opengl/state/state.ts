// What follows from the table of groups.

import type { Group, IsOn } from './groups.ts';
import { GROUPS } from './groups.ts';
import type { Answer, Values } from './pieces.ts';
import { initialValuesOf, piecesOf } from './pieces.ts';

type Groups = typeof GROUPS;
export type GroupName = keyof Groups;
export type GlState = { [Name in GroupName]: Values<Groups[Name]['pieces']> };
export type StencilFace = GlState['stencilBuffer']['faces'][number];

type Intersection<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;
export type ShaderFacts = Intersection<ReturnType<NonNullable<Groups[GroupName]['shader']>>>;

export const EVERY_GROUP = Object.entries(GROUPS) as [GroupName, Group][];

/** Those of the context as a whole, and not of a texture unit or a client array. */
export const CAPABILITIES: ReadonlySet<number> = new Set(
  EVERY_GROUP.flatMap(([, { capabilities = [] }]) => capabilities),
);

export function initialState(width: number, height: number): GlState {
  const state = Object.fromEntries(EVERY_GROUP.map(([name, { pieces }]) => [name, initialValuesOf(pieces)])) as GlState;
  state.viewport.box = state.scissor.box = [0, 0, width, height];
  return state;
}

export function shaderFacts(state: GlState, on: IsOn): ShaderFacts {
  const facts = {};
  for (const [name, group] of EVERY_GROUP) if (group.shader) Object.assign(facts, group.shader(state[name], on));
  return facts as ShaderFacts;
}

type Query = (state: GlState) => Answer;
let queries: Map<number, Query> | undefined;

function indexQueries(): Map<number, Query> {
  const index = new Map<number, Query>();
  for (const [piece, path] of EVERY_GROUP.flatMap(([name, { pieces }]) => piecesOf(pieces, [name]))) {
    const read = (state: unknown): unknown =>
      path.reduce((holder, key) => (holder as Record<string, unknown>)[key], state);
    for (const [name, answer] of piece.queries) index.set(name, (state) => answer(read(state) as never));
  }
  return index;
}

/** What glGet gives for a declared piece. */
export function declaredValue(state: GlState, name: number): Answer | undefined {
  queries ??= indexQueries();
  return queries.get(name)?.(state);
}
