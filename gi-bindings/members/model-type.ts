import { bufferParam, ScriptBuffer } from '../../interpreter/library/buffer.ts';
import type { Runtime } from '../../interpreter/runtime.ts';
import {
  constant,
  type Members,
  method,
  type ObjectType,
  objectType,
  property,
} from '../../interpreter/tables/member.ts';
import { filePath, mode } from '../../interpreter/tables/params.ts';
import type { Task } from '../../interpreter/threads/task.ts';
import { Graphics } from '../scene/graphics.ts';
import { FIRST_OWN_COMMAND, MODEL_COMMANDS } from '../scene/models/command-table.ts';
import { Model } from '../scene/models/model.ts';
import { ARRAY_FIELDS } from '../scene/models/vertex-arrays.ts';

const COPY = 1;

const constants: Members<unknown> = {
  ...Object.fromEntries(
    MODEL_COMMANDS.map(({ name, number, doc }) => [
      name,
      constant(number, number < FIRST_OWN_COMMAND ? 'example' : 'ours', doc),
    ]),
  ),
  ARRAY_COLOR: constant(
    ARRAY_FIELDS.ARRAY_COLOR,
    'ours',
    'A field of OP_ARRAY: red, green, blue, alpha follow x, y, z.',
  ),
  ARRAY_NORMAL: constant(ARRAY_FIELDS.ARRAY_NORMAL, 'ours', 'A field of OP_ARRAY: a normal follows the colour.'),
  ARRAY_TEXCOORD: constant(ARRAY_FIELDS.ARRAY_TEXCOORD, 'ours', 'A field of OP_ARRAY: s, t come last.'),
};

function newModel(runtime: Runtime): Model {
  return new Model(giModelType, runtime.service(Graphics));
}

function* load(model: Model, path: string): Task<Model> {
  const { runtime } = model.graphics;
  model.setBuffer(new ScriptBuffer(runtime.budget, yield* runtime.readFile(path)), path);
  return model;
}

export const giModelType: ObjectType = objectType<Model>({
  name: 'GIModel',
  doc: 'Drawing commands that objects of any GI can share.',
  origin: 'documented',
  statics: {
    New: method({ doc: 'A new, empty model.', origin: 'documented', returns: 'GIModel', params: [], run: newModel }),
    Load: method({
      doc: 'A new simple model from a file of microcode. The wiki only plans it, so the argument and the format are ours.',
      origin: 'documented',
      returns: 'GIModel',
      params: [filePath('loads')],
      run: (runtime, path) => load(newModel(runtime), path),
    }),
    ...constants,
  },
  members: {
    Type: property({
      doc: '0 for an empty model, 1 for a simple one.',
      origin: 'documented',
      get: (model) => model.buffer !== undefined,
    }),
    Buffer: property({
      doc: 'The microcode of a simple model. A write to it shows when the model is next drawn.',
      origin: 'example',
      returns: 'Buffer',
      get: (model) => model.buffer,
    }),
    SimpleModel: method({
      doc: 'Makes this a simple model with the microcode in a buffer.',
      origin: 'documented',
      params: [bufferParam('microcode'), mode('mode', { 0: 'share the buffer', [COPY]: 'copy it' }, 0)],
      run: (model, buffer, how) =>
        model.setBuffer(how === COPY ? new ScriptBuffer(buffer.budget, buffer.bytes) : buffer),
    }),
    Load: method({
      doc: 'Makes this a simple model with the microcode in a file, as Buffer.Save wrote it. Gives the model.',
      origin: 'documented',
      returns: 'GIModel',
      params: [filePath('loads')],
      run: load,
    }),
  },
});
