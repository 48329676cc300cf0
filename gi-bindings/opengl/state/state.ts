// What follows from the table of groups.

import type { Fact, Group } from './groups.ts';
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
type Facts = Intersection<NonNullable<Groups[GroupName]['shader']>>;
export type ShaderFacts = {
  [Name in keyof Facts]: Facts[Name] extends (...args: never[]) => infer Value ? Value : never;
};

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

/** Each fact, with its name and its group. */
export const SHADER_FACTS = EVERY_GROUP.flatMap(([group, { shader = {} }]) =>
  Object.entries(shader).map(([name, fact]) => ({
    name: name as keyof ShaderFacts,
    group,
    fact: fact as Fact<unknown>,
  })),
);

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
