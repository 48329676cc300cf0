// The state of an OpenGL context, as a debugger's variables. It runs no command, since even glGet can raise an error,
// and reading the error clears it.
import type { DebugVariable } from '../../interpreter/debugging/types.ts';
import { choicesFor } from '../diagnosis/calls/choices.ts';
import { constantName } from '../diagnosis/calls/constants.ts';
import * as GL from '../opengl/constants.generated.ts';
import type { GlContext } from '../opengl/context.ts';
import { MAX_TEXTURE_COORDS } from '../opengl/limits.ts';
import { series } from '../opengl/numbers.ts';
import { arrayValue, POINTER_ARRAYS } from '../opengl/queries/array-values.ts';
import { imageValue } from '../opengl/queries/image-values.ts';
import { stateValue } from '../opengl/queries/state-values.ts';
import { GROUPS } from '../opengl/state/groups.ts';
import { type Answer, Piece } from '../opengl/state/pieces.ts';
import { EVERY_GROUP } from '../opengl/state/state.ts';
import { TEXTURE_TARGETS } from '../opengl/textures/textures.ts';
import * as slots from '../opengl/vertices/slots.ts';

/** A piece holds constants when its default is in this range. Other defaults are small quantities, or masks. */
const ENUMERATIONS = { from: GL.NEVER, below: 0xffff };

const CURRENT = [GL.CURRENT_COLOR, GL.CURRENT_NORMAL, GL.CURRENT_SECONDARY_COLOR, GL.CURRENT_FOG_COORD];
const BINDINGS = [
  GL.CURRENT_PROGRAM,
  GL.DRAW_FRAMEBUFFER_BINDING,
  GL.READ_FRAMEBUFFER_BINDING,
  GL.RENDERBUFFER_BINDING,
  GL.ARRAY_BUFFER_BINDING,
  GL.ELEMENT_ARRAY_BUFFER_BINDING,
  GL.VERTEX_ARRAY_BINDING,
  GL.LIST_INDEX,
];
const STACK_DEPTHS = [GL.MODELVIEW_STACK_DEPTH, GL.PROJECTION_STACK_DEPTH, GL.ATTRIB_STACK_DEPTH];

type Show = (item: number) => string;

const quantity: Show = (item) => `${Number.isInteger(item) ? item : Number(item.toPrecision(6))}`;
const named: Show = (item) => constantName(item) ?? quantity(item);

function leaf(name: string, value: string): DebugVariable {
  return { name, value, type: '', size: 0 };
}

function branch(name: string, members: () => DebugVariable[], value = ''): DebugVariable {
  return { ...leaf(name, value), members };
}

function itemsOf(answer: Answer): (number | boolean)[] {
  return typeof answer === 'object' ? Array.from(answer) : [answer];
}

function row(name: string, answer: Answer, show = quantity): DebugVariable {
  const items = itemsOf(answer).map((item) => (typeof item === 'number' ? show(item) : `GL_${item}`.toUpperCase()));
  return leaf(name, items.join(', '));
}

function setRow(name: string, constants: Iterable<number>): DebugVariable {
  return leaf(name, [...constants].map(named).sort().join(', ') || 'none');
}

/** By rows, as it is written on paper. */
function matrix(name: string, columns: ArrayLike<number>): DebugVariable {
  const at = (line: number): number[] => series(0, 4).map((column) => columns[4 * column + line]);
  const rows = series(0, 4).map((line) => row(`row ${line + 1}`, at(line)));
  const isIdentity = Array.from(columns).every((item, index) => item === (index % 5 === 0 ? 1 : 0));
  return branch(name, () => rows, isIdentity ? 'identity' : rows.map(({ value }) => `(${value})`).join(' '));
}

function showerOf(piece: Piece<unknown>, initial: Answer): Show {
  if (piece === GROUPS.colorBuffer.pieces.blendFactors) return (item) => ['GL_ZERO', 'GL_ONE'][item] ?? named(item);
  const first = Number(itemsOf(initial)[0]);
  if (first < ENUMERATIONS.from || first >= ENUMERATIONS.below) return quantity;
  return (item) => (item === GL.ZERO ? 'GL_ZERO' : named(item));
}

/** A row for each name that glGet, or a query such as glGetLight, knows the piece by. */
function pieceRows(key: string, piece: Piece<unknown>, value: unknown): DebugVariable[] {
  if (value instanceof Set) return [setRow(key, value)];
  const initial = piece.initial as Answer;
  if (piece.queries.size === 0) {
    return [row(piece.parameter ? named(piece.parameter.name) : key, value as Answer, showerOf(piece, initial))];
  }
  return [...piece.queries].map(([name, answer]) =>
    row(named(name), answer(value as never), showerOf(piece, answer(initial as never))),
  );
}

function declaredRows(declared: object, values: object): DebugVariable[] {
  return Object.entries(declared).flatMap(([key, member]) => {
    const value = (values as Record<string, object>)[key];
    return member instanceof Piece ? pieceRows(key, member, value) : branch(key, () => declaredRows(member, value));
  });
}

function queried(context: GlContext, names: number[]): DebugVariable[] {
  return names.map((name) =>
    row(named(name), stateValue(context, name) ?? imageValue(context, name) ?? (arrayValue(context, name) as Answer)),
  );
}

function textureUnit({ state, textures, textureMatrices, current }: GlContext, unit: number): DebugVariable {
  const coordinates = (): DebugVariable[] => [
    row(named(GL.CURRENT_TEXTURE_COORDS), slots.slotValue(current, slots.TEX_COORD + unit)),
    matrix(named(GL.TEXTURE_MATRIX), textureMatrices[unit].top),
  ];
  const bound = TEXTURE_TARGETS.map((target) => row(named(target), textures.bound(target, unit).name));
  const enabled = setRow('enabled', state.texture.units[unit].enabled);
  const members = (): DebugVariable[] => [enabled, ...bound, ...(unit < MAX_TEXTURE_COORDS ? coordinates() : [])];
  return branch(named(GL.TEXTURE0 + unit), members, enabled.value);
}

function material({ current }: GlContext, side: number): DebugVariable[] {
  const colours = (['ambient', 'diffuse', 'specular', 'emission'] as const).map((property) =>
    row(`GL_${property.toUpperCase()}`, slots.slotValue(current, slots.materialSlot(side, property))),
  );
  return [...colours, row(named(GL.SHININESS), current[4 * slots.materialSlot(side, 'shininess')])];
}

/** What most often explains a picture comes first, and then each attribute group. */
export function openGlState(context: GlContext): DebugVariable[] {
  const { state, arrays, error } = context;
  const modes = choicesFor('begin', 'mode', undefined) ?? [];
  const enabledArrays = Object.values(POINTER_ARRAYS).filter((array) => arrays.named(array)?.enabled);
  return [
    leaf('glGetError', error === GL.NO_ERROR ? 'GL_NO_ERROR' : named(error)),
    leaf('glBegin', context.insideBeginEnd ? modes[context.batch.openMode] : 'none'),
    setRow('enabled', [...context.enabled, ...enabledArrays]),
    ...queried(context, CURRENT),
    matrix(named(GL.MODELVIEW_MATRIX), context.modelview.top),
    matrix(named(GL.PROJECTION_MATRIX), context.projection.top),
    branch('stacks', () => queried(context, STACK_DEPTHS)),
    branch('bindings', () => queried(context, BINDINGS)),
    branch('bound textures', () => series(0, context.textureUnitsInUse).map((unit) => textureUnit(context, unit))),
    branch('materials', () =>
      [GL.FRONT, GL.BACK].map((face, side) => branch(named(face), () => material(context, side))),
    ),
    ...EVERY_GROUP.filter(([, { pieces }]) => Object.keys(pieces).length > 0).map(([name, { pieces }]) =>
      branch(name, () => declaredRows(pieces, state[name])),
    ),
  ];
}
