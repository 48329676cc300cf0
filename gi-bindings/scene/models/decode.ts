import type { GlContext } from '../../opengl/context.ts';
import { type CommandTable, OP_BEGIN, OP_END, OP_EOF } from './command-table.ts';
import type { MicrocodeReader } from './microcode-reader.ts';

/** Other commands would be OpenGL errors there, which nobody would see. */
const ALLOWED_IN_BLOCK = new Set(['OP_VERTEX', 'OP_COLOR', 'OP_COLOR4', 'OP_NORMAL', 'OP_TEXCOORD', 'OP_END']);

/** Makes the OpenGL calls that microcode stands for, up to command 0 or its end. */
export function playMicrocode(context: GlContext, reader: MicrocodeReader, commands: CommandTable): void {
  let blockOffset: number | undefined;
  while (!reader.atEnd) {
    context.device.allowance.work(4);
    reader.commandOffset = reader.offset;
    reader.commandName = 'The command';
    const number = reader.int();
    const command = commands.get(number);
    if (command === undefined) throw reader.error(`The command ${number} is unknown.`);
    if (command.number === OP_EOF) break;
    reader.commandName = command.name;
    if (blockOffset !== undefined && !ALLOWED_IN_BLOCK.has(command.name)) {
      throw reader.error(`${command.name} cannot come between OP_BEGIN and OP_END.`);
    }
    if (command.number === OP_BEGIN) blockOffset = reader.commandOffset;
    else if (command.number === OP_END) {
      if (blockOffset === undefined) throw reader.error('OP_END has no OP_BEGIN.');
      blockOffset = undefined;
    }
    command.play(context, reader);
  }
  if (blockOffset !== undefined) throw reader.error('OP_BEGIN has no OP_END.', blockOffset);
}
