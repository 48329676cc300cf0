// Arrays of vertices that a model holds in itself.
import { begin, color, end, normal, texCoord, vertex } from '../../opengl/commands.ts';
import * as GL from '../../opengl/constants.generated.ts';
import type { GlContext } from '../../opengl/context.ts';
import type { MicrocodeReader } from './microcode-reader.ts';

/** The bits that say what follows each vertex's x, y, z, in this order. */
export const ARRAY_FIELDS = { ARRAY_COLOR: 1, ARRAY_NORMAL: 2, ARRAY_TEXCOORD: 4 };
const { ARRAY_COLOR, ARRAY_NORMAL, ARRAY_TEXCOORD } = ARRAY_FIELDS;

export function readPrimitive(reader: MicrocodeReader): number {
  const primitive = reader.int();
  if (primitive >= GL.POINTS && primitive <= GL.POLYGON) return primitive;
  throw reader.error(`${reader.commandName} needs a primitive such as GL_TRIANGLES, not ${primitive}.`);
}

function addVertex(context: GlContext, data: Float32Array, first: number, fields: number): void {
  let at = first + 3;
  if (fields & ARRAY_COLOR) color(context, data[at++], data[at++], data[at++], data[at++]);
  if (fields & ARRAY_NORMAL) normal(context, data[at++], data[at++], data[at++]);
  if (fields & ARRAY_TEXCOORD) texCoord(context, data[at], data[at + 1], 0, 1);
  vertex(context, data[first], data[first + 1], data[first + 2], 1);
}

export function playArray(context: GlContext, reader: MicrocodeReader, indexed: boolean): void {
  const primitive = readPrimitive(reader);
  const fields = reader.int();
  if (fields < 0 || fields > 7) throw reader.error(`${reader.commandName} has the unknown fields ${fields}.`);
  const count = reader.count();
  const stride =
    3 + (fields & ARRAY_COLOR ? 4 : 0) + (fields & ARRAY_NORMAL ? 3 : 0) + (fields & ARRAY_TEXCOORD ? 2 : 0);
  const data = reader.floats(count * stride);
  const drawn = indexed ? reader.count() : count;
  begin(context, primitive);
  for (let i = 0; i < drawn; i++) {
    const index = indexed ? reader.int() : i;
    if (index < 0 || index >= count) throw reader.error(`The index ${index} is outside the ${count} vertices.`);
    context.device.allowance.work(1);
    addVertex(context, data, index * stride, fields);
  }
  end(context);
}
