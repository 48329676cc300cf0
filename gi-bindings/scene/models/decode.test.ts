import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fuzzRuns } from '../../../lang/test-support/fuzz.ts';
import { createScript } from '../../../node-host/create-script.ts';
import { MODEL_COMMANDS } from './command-table.ts';

it('keeps the numbers that saved models hold', () => {
  expect(MODEL_COMMANDS.map(({ number, name }) => `${number} ${name.slice(3)}`).join(', ')).toBe(
    '0 EOF, 1 BEGIN, 2 END, 100 VERTEX, 101 COLOR, 201 BIND_TEXTURE, 300 USE_PROGRAM, ' +
      '10000 TEXCOORD, 10001 NORMAL, 10002 COLOR4, 10100 ARRAY, 10101 INDEXED_ARRAY, 10102 DRAW_ARRAYS, ' +
      '10200 PUSH_MATRIX, 10201 POP_MATRIX, 10202 TRANSLATE, 10203 ROTATE, 10204 SCALE, 10205 MULT_MATRIX, ' +
      '10206 LOAD_IDENTITY, 10207 MATRIX_MODE, 10300 ENABLE, 10301 DISABLE, 10302 BLEND_FUNC, 10303 ACTIVE_TEXTURE, ' +
      '10304 LINE_WIDTH, 10305 POINT_SIZE, 10400 UNIFORM, 10500 UNIFORM_TIME, 10501 ROTATE_BY_TIME, ' +
      '10502 TRANSLATE_BY_TIME',
  );
});

const ENUMS = [0x0be2, 0x0b50, 0x0de1, 0x0b60, 0x1700, 0x1701, 0x1702, 0x84c1, 0x8513, 0x0302];
const float = fc
  .oneof(fc.float(), fc.float({ min: -2, max: 2 }))
  .map((value) => new Int32Array(Float32Array.of(value).buffer)[0]);
const word = fc.oneof(fc.nat(9), fc.constantFrom(...ENUMS), float, fc.integer());

/** How many words a command with fixed operands takes. */
function operandCount({ play }) {
  let count = 0;
  const read = (words) => {
    count += words;
    return 0;
  };
  const reader = {
    int: () => read(1),
    float: () => read(1),
    count: () => read(1),
    floats: (words) => Array(read(words)),
  };
  const recorder = { add: () => false, addCall: () => {} };
  play({ recorder }, reader);
  return count;
}

// Words that are wholly random stop at the first command, so most of these are well formed, with wild operands.
const wellFormed = fc
  .constantFrom(...MODEL_COMMANDS.filter(({ number }) => number > 2))
  .chain((command) => fc.tuple(fc.constant(command.number), ...Array(operandCount(command)).fill(word)));
const block = fc.tuple(fc.nat(9), fc.array(fc.tuple(fc.constantFrom(100, 100, 101, 10001), float, float, float)));
const piece = fc.oneof(
  { weight: 6, arbitrary: wellFormed },
  { weight: 6, arbitrary: block.map(([primitive, vertices]) => [1, primitive, ...vertices.flat(), 2]) },
  { weight: 1, arbitrary: fc.array(word) },
);
const microcode = fc
  .tuple(fc.array(piece, { maxLength: 8 }), fc.oneof(fc.constant(0), fc.constant(0), fc.nat(7)))
  .map(([pieces, cut]) => {
    const bytes = new Uint8Array(Int32Array.from(pieces.flat()).buffer);
    return bytes.slice(0, Math.max(0, bytes.length - cut));
  });

it('draws any microcode, or raises a script error', { timeout: 3_600_000 }, async () => {
  const script = createScript(`g := GI.Init(, , 16, 16); model := GIModel.New();
    g.ShaderProgramAdd(g.ShaderAdd(1, "uniform vec2 a; uniform sampler2D b; void main() { gl_FragColor = texture2D(b, a); }"));
    For i := 1 To 17 Do g.AddObject().Model(model); EndDo;
    Function Draw(code)
      model.SimpleModel(code); g.WorldPerspective(1);
      Try g.InitiateRedraw(); Except Exit PopError(6); EndTry;
      Exit "drawn";
    EndFunction`);
  const outcomes = new Set();
  try {
    await script.run();
    const property = fc.asyncProperty(microcode, async (bytes) => {
      const outcome = await script.call('Draw', bytes);
      outcomes.add(outcome === 'drawn');
      expect(outcome).toMatch(/^drawn$|^Graphics error.*byte offset \d+|^Argument error|^Not supported/);
    });
    await fc.assert(property, fuzzRuns(200));
    expect(outcomes.size).toBe(2);
  } finally {
    script.dispose();
  }
});
