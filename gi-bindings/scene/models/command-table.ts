// The commands of simple models. Users save models, so a number and its operands never change.
import { ScriptError } from '../../../interpreter/errors.ts';
import { didYouMean } from '../../../interpreter/tables/near-name.ts';
import { listed } from '../../opengl/command.ts';
import * as gl from '../../opengl/commands.ts';
import type { GlContext } from '../../opengl/context.ts';
import { setUniform, useProgram } from '../../opengl/shaders/commands.ts';
import type { MicrocodeReader } from './microcode-reader.ts';
import { playArray, readPrimitive } from './vertex-arrays.ts';

export interface ModelCommand {
  number: number;
  /** As scripts know it: `GIModel.OP_VERTEX`. */
  name: string;
  /** What it does, and its operands. */
  doc: string;
  /** Reads the operands and makes the OpenGL calls. */
  play(context: GlContext, reader: MicrocodeReader): void;
}

export type CommandTable = ReadonlyMap<number, ModelCommand>;

/** The numbers from here up are ours, so that no model made for SunFlurry is misread. */
export const FIRST_OWN_COMMAND = 10_000;
export const OP_EOF = 0;
export const OP_BEGIN = 1;
export const OP_END = 2;

/** The WorldTime of the GI that is drawing. A model belongs to no GI, so it asks the context. */
export class ModelTime {
  seconds = 0;
}

const rotateByTime = listed((context: GlContext, speed: number, x: number, y: number, z: number) =>
  gl.rotate(context, speed * context.part(ModelTime).seconds, x, y, z),
);
const translateByTime = listed((context: GlContext, x: number, y: number, z: number) => {
  const { seconds } = context.part(ModelTime);
  gl.translate(context, x * seconds, y * seconds, z * seconds);
});
const uniformTime = listed((context: GlContext, location: number) =>
  setUniform(context, location, [context.part(ModelTime).seconds]),
);
/** Unlike a display list, a model reads the arrays when it is drawn. */
const drawCurrentArrays = listed(gl.drawArrays);

// biome-ignore format: one row for each command
const ROWS: [number, string, string, ModelCommand['play']][] = [
  [OP_EOF, 'EOF', 'Ends the model.', () => {}],
  [OP_BEGIN, 'BEGIN', 'glBegin: int primitive.', (c, r) => gl.begin(c, readPrimitive(r))],
  [OP_END, 'END', 'glEnd.', (c) => gl.end(c)],
  [100, 'VERTEX', 'glVertex: floats x, y, z.', (c, r) => gl.vertex(c, r.float(), r.float(), r.float(), 1)],
  [101, 'COLOR', 'glColor: floats red, green, blue.', (c, r) => gl.color(c, r.float(), r.float(), r.float(), 1)],
  [201, 'BIND_TEXTURE', 'glBindTexture: ints target, texture.', (c, r) => gl.bindTexture(c, r.int(), r.int())],
  [300, 'USE_PROGRAM', 'ShaderProgramUse: int program.', (c, r) => useProgram(c, r.int())],
  [10_000, 'TEXCOORD', 'glTexCoord: floats s, t.', (c, r) => gl.texCoord(c, r.float(), r.float(), 0, 1)],
  [10_001, 'NORMAL', 'glNormal: floats x, y, z.', (c, r) => gl.normal(c, r.float(), r.float(), r.float())],
  [10_002, 'COLOR4', 'glColor: floats red, green, blue, alpha.', (c, r) => gl.color(c, r.float(), r.float(), r.float(), r.float())],
  [10_100, 'ARRAY', 'Draws vertices that follow: ints primitive, fields, count; then the floats of each vertex.', (c, r) => playArray(c, r, false)],
  [10_101, 'INDEXED_ARRAY', 'Like OP_ARRAY, followed by an int count and that many int indexes, from 0.', (c, r) => playArray(c, r, true)],
  [10_102, 'DRAW_ARRAYS', 'glDrawArrays on the arrays enabled when it is drawn: ints primitive, first, count.', (c, r) => drawCurrentArrays(c, readPrimitive(r), r.count(), r.count())],
  [10_200, 'PUSH_MATRIX', 'glPushMatrix.', (c) => gl.pushMatrix(c)],
  [10_201, 'POP_MATRIX', 'glPopMatrix.', (c) => gl.popMatrix(c)],
  [10_202, 'TRANSLATE', 'glTranslate: floats x, y, z.', (c, r) => gl.translate(c, r.float(), r.float(), r.float())],
  [10_203, 'ROTATE', 'glRotate: floats degrees, x, y, z.', (c, r) => gl.rotate(c, r.float(), r.float(), r.float(), r.float())],
  [10_204, 'SCALE', 'glScale: floats x, y, z.', (c, r) => gl.scale(c, r.float(), r.float(), r.float())],
  [10_205, 'MULT_MATRIX', 'glMultMatrix: 16 floats, column by column.', (c, r) => gl.multMatrix(c, r.floats(16))],
  [10_206, 'LOAD_IDENTITY', 'glLoadIdentity.', (c) => gl.loadIdentity(c)],
  [10_207, 'MATRIX_MODE', 'glMatrixMode: int mode.', (c, r) => gl.matrixMode(c, r.int())],
  [10_300, 'ENABLE', 'glEnable: int capability.', (c, r) => gl.enable(c, r.int())],
  [10_301, 'DISABLE', 'glDisable: int capability.', (c, r) => gl.disable(c, r.int())],
  [10_302, 'BLEND_FUNC', 'glBlendFunc: ints source, destination.', (c, r) => gl.blendFunc(c, r.int(), r.int())],
  [10_303, 'ACTIVE_TEXTURE', 'glActiveTexture: int GL_TEXTURE0 plus the unit.', (c, r) => gl.activeTexture(c, r.int())],
  [10_304, 'LINE_WIDTH', 'glLineWidth: float width.', (c, r) => gl.lineWidth(c, r.float())],
  [10_305, 'POINT_SIZE', 'glPointSize: float size.', (c, r) => gl.pointSize(c, r.float())],
  [10_400, 'UNIFORM', 'Sets a variable of the program in use: ints ShaderProgramGetVariableID, count; then count floats.', (c, r) => setUniform(c, r.int(), r.floats(r.count()))],
  [10_500, 'UNIFORM_TIME', 'Sets a variable of the program in use to WorldTime: int ShaderProgramGetVariableID.', (c, r) => uniformTime(c, r.int())],
  [10_501, 'ROTATE_BY_TIME', 'glRotate by WorldTime: floats degrees a second, x, y, z.', (c, r) => rotateByTime(c, r.float(), r.float(), r.float(), r.float())],
  [10_502, 'TRANSLATE_BY_TIME', 'glTranslate by WorldTime: floats x, y, z a second.', (c, r) => translateByTime(c, r.float(), r.float(), r.float())],
];

export const MODEL_COMMANDS: readonly ModelCommand[] = ROWS.map(([number, name, doc, play]) => ({
  number,
  name: `OP_${name}`,
  doc,
  play,
}));

/** The commands by number, with an embedder's numbers mapped onto them by name. */
export function commandTable(mapped: Record<number, string> = {}): CommandTable {
  const table = new Map(MODEL_COMMANDS.map((command) => [command.number, command]));
  for (const [number, written] of Object.entries(mapped)) {
    const name = `OP_${String(written).toUpperCase().replace(/^OP_/, '')}`;
    const command = MODEL_COMMANDS.find((known) => known.name === name);
    if (!/^-?\d+$/.test(number)) throw new ScriptError('argument', `modelCommands: ${number} is not a whole number.`);
    if (command === undefined) {
      const hint = didYouMean(
        name,
        MODEL_COMMANDS.map((known) => known.name),
      );
      throw new ScriptError('argument', `modelCommands: there is no command ${written}.${hint}`);
    }
    table.set(Number(number), command);
  }
  return table;
}
