// Random trees of random models, written both as objects and as the direct calls that they stand for.
import fc from 'fast-check';

/** One command, as microcode operands and as a direct call. */
interface Step {
  ints: string;
  floats?: number[];
  call: string;
}

interface Node {
  /** Counted among the earlier nodes; one past them means the GI. */
  parent: number;
  model: number;
  transform: number[];
  hidden: boolean;
  handled: boolean;
}

/** What happens to one node between two frames. */
interface Change {
  node: number;
  update: Partial<Node>;
}

export interface RandomScene {
  setUp: string[];
  models: Step[][];
  nodes: Node[];
  changes: Change[][];
}

const between = (low: number, high: number): fc.Arbitrary<number> =>
  fc.noBias(fc.integer({ min: low * 64, max: high * 64 })).map((value) => value / 64);
const several = (count: number, low: number, high: number): fc.Arbitrary<number[]> =>
  fc.array(between(low, high), { minLength: count, maxLength: count });
const rarely = fc.noBias(fc.nat(11)).map((value) => value === 11);

function withFloats(name: string, call: string, floats: fc.Arbitrary<number[]>): fc.Arbitrary<Step> {
  return floats.map((values) => ({ ints: `GIModel.OP_${name}`, floats: values, call: `g.${call}(${values})` }));
}

function withInts(name: string, call: string, ...choices: string[]): fc.Arbitrary<Step> {
  return fc
    .constantFrom(...choices)
    .map((ints) => ({ ints: `GIModel.OP_${name}, ${ints}`, call: `g.${call}(${ints})` }));
}

const attribute = fc.oneof(
  withFloats('COLOR', 'glColor3f', several(3, 0, 1)),
  withFloats('COLOR4', 'glColor4f', several(4, 0.25, 1)),
  withFloats('NORMAL', 'glNormal3f', several(3, 0.25, 1)),
  withFloats('TEXCOORD', 'glTexCoord2f', several(2, 0, 1)),
);

const CAPABILITIES = ['BLEND', 'LIGHTING', 'TEXTURE_2D', 'TEXTURE_GEN_S', 'TEXTURE_GEN_T', 'CULL_FACE', 'FOG'].map(
  (name) => `GI.GL_${name}`,
);
const setting = fc.oneof(
  withInts('ENABLE', 'glEnable', ...CAPABILITIES),
  withInts('DISABLE', 'glDisable', ...CAPABILITIES),
  withInts('BLEND_FUNC', 'glBlendFunc', 'GI.GL_SRC_ALPHA, GI.GL_ONE_MINUS_SRC_ALPHA', 'GI.GL_SRC_ALPHA, GI.GL_ONE'),
  withInts('BIND_TEXTURE', 'glBindTexture', 'GI.GL_TEXTURE_2D, 0', 'GI.GL_TEXTURE_2D, 1'),
  withInts('USE_PROGRAM', 'ShaderProgramUse', '0', 'whole', 'half'),
  withFloats('TRANSLATE', 'glTranslatef', several(3, -0.25, 0.25)),
  withFloats('ROTATE', 'glRotatef', several(4, 1, 60)),
);

// Not GL_QUADS: direct calls split a clipped one along another diagonal than a model does.
const PRIMITIVES = ['TRIANGLES', 'QUAD_STRIP', 'TRIANGLE_STRIP', 'TRIANGLE_FAN', 'POLYGON', 'LINE_LOOP', 'POINTS'];
const corner = fc.tuple(
  fc.array(attribute, { maxLength: 1 }),
  withFloats('VERTEX', 'glVertex3f', several(3, -0.5, 0.5)),
);
const block = fc
  .tuple(
    withInts('BEGIN', 'glBegin', ...PRIMITIVES.map((name) => `GI.GL_${name}`)),
    fc.array(corner, { minLength: 4, maxLength: 7 }),
  )
  .map(([begin, corners]): Step[] => [begin, ...corners.flat(2), { ints: 'GIModel.OP_END', call: 'g.glEnd()' }]);

// Most models are plain, since those are the ones that merge.
const model = fc.oneof(
  { weight: 3, arbitrary: fc.tuple(fc.array(attribute, { maxLength: 2 }), block).map((parts) => parts.flat()) },
  { weight: 1, arbitrary: fc.tuple(setting, block).map((parts) => parts.flat()) },
  {
    weight: 1,
    arbitrary: fc.array(fc.oneof(setting, attribute, block), { maxLength: 6 }).map((parts) => parts.flat()),
  },
);

const transform = fc.tuple(several(3, -1, 1), several(3, -180, 180), several(3, 0.5, 1.5)).map((parts) => parts.flat());

const generation = (mode: string): string =>
  ['S', 'T']
    .map(
      (axis) =>
        `g.glEnable(GI.GL_TEXTURE_GEN_${axis}); g.glTexGeni(GI.GL_${axis}, GI.GL_TEXTURE_GEN_MODE, GI.GL_${mode});`,
    )
    .join(' ');

const SET_UPS = [
  'g.glEnable(GI.GL_BLEND);',
  'g.glEnable(GI.GL_LIGHTING);',
  'g.glEnable(GI.GL_NORMALIZE);',
  'g.glDisable(GI.GL_DEPTH_TEST);',
  'g.glShadeModel(GI.GL_FLAT);',
  'g.glEnable(GI.GL_TEXTURE_2D);',
  generation('OBJECT_LINEAR'),
  generation('EYE_LINEAR'),
  generation('SPHERE_MAP'),
  'g.ShaderProgramUse(whole);',
  'g.ShaderProgramUse(half);',
];

export const randomScene: fc.Arbitrary<RandomScene> = fc.record({
  setUp: fc.shuffledSubarray(SET_UPS, { maxLength: 4 }),
  models: fc.array(model, { minLength: 1, maxLength: 3 }),
  nodes: fc.array(
    fc.record({
      parent: fc.nat(60),
      model: fc.nat(2),
      transform,
      hidden: rarely,
      handled: fc.tuple(rarely, fc.boolean()).map(([a, b]) => a && b),
    }),
    {
      minLength: 1,
      maxLength: 60,
      size: 'max',
    },
  ),
  changes: fc.array(
    fc.array(
      fc.record({
        node: fc.nat(60),
        update: fc.oneof(
          fc.record({ transform }),
          fc.record({ hidden: fc.boolean() }),
          fc.record({ model: fc.nat(2) }),
        ),
      }),
      { maxLength: 3 },
    ),
    { minLength: 1, maxLength: 2 },
  ),
});

const START = `g := GI.Init(, , 61, 61); Prepare(g);
g.MoveAndRotate(0.013, 0.007, 3, 5, 10); g.WorldPerspective(0, 60, 0.5, 20);
texels := Buffer.Create(); texels.AddValues(0, 1, 255, 40, 40, 255, 40, 255, 40, 200, 40, 40, 255, 150, 255, 255, 255, 255);
g.glBindTexture(GI.GL_TEXTURE_2D, 1);
g.glTexImage2D(GI.GL_TEXTURE_2D, 0, GI.GL_RGBA, 2, 2, 0, GI.GL_RGBA, GI.GL_UNSIGNED_BYTE, texels);
g.glTexParameteri(GI.GL_TEXTURE_2D, GI.GL_TEXTURE_MIN_FILTER, GI.GL_LINEAR);
g.glBlendFunc(GI.GL_SRC_ALPHA, GI.GL_ONE_MINUS_SRC_ALPHA); g.glFogf(GI.GL_FOG_DENSITY, 0.2);
g.glEnable(GI.GL_LIGHT0); g.glEnable(GI.GL_COLOR_MATERIAL); g.glLightfv(GI.GL_LIGHT0, GI.GL_POSITION, List.Create(1, 1, 2, 1));
fragment := g.ShaderAdd(1, "void main() { gl_FragColor = gl_Color.bgra + gl_ModelViewMatrix[3].xyxx * 0.1; }");
half := g.ShaderProgramAdd(fragment);
whole := g.ShaderProgramAdd(fragment, g.ShaderAdd(0,
  "void main() { gl_Position = ftransform(); gl_FrontColor = gl_Color * (gl_Vertex + 0.6) + (gl_NormalMatrix * gl_Normal).x * 0.2; }"));`;
const CLEAR = 'g.glClear(GI.GL_COLOR_BUFFER_BIT or GI.GL_DEPTH_BUFFER_BIT);';

/** Both scripts call `Prepare(gi)` first, which the test supplies. */
export function asObjects({ setUp, models, nodes, changes }: RandomScene): string {
  const fill = ({ ints, floats }: Step): string =>
    `code.AddValues(at, 4, ${ints}); ${floats ? `code.AddValues(at, 104, ${floats});` : ''}`;
  const apply = (node: number, update: Partial<Node>): string[] => [
    update.model === undefined ? '' : `o${node}.Model(m${update.model % models.length});`,
    update.transform === undefined ? '' : `o${node}.MoveRotateAndScale(${update.transform});`,
    update.hidden === undefined ? '' : `o${node}.State := ${Number(update.hidden)};`,
    update.handled ? `o${node}.LinkEvent("OnDraw", "Draw");` : '',
  ];
  return [
    START,
    'Function Draw(gi, object) object.DrawObject(); EndFunction',
    setUp,
    models.map((steps, index) => [
      `code := Buffer.Create(); at := 0; m${index} := GIModel.New(); m${index}.SimpleModel(code);`,
      steps.map(fill),
    ]),
    nodes.map((node, index) => [
      `o${index} := ${node.parent < index ? `o${node.parent}` : 'g'}.AddObject();`,
      apply(index, node),
    ]),
    'g.InitiateRedraw();',
    changes.map((frame) => [
      frame.map(({ node, update }) => apply(node % nodes.length, update)),
      CLEAR,
      'g.InitiateRedraw();',
    ]),
  ]
    .flat(4)
    .join('\n');
}

export function asDirectCalls({ setUp, models, nodes, changes }: RandomScene): string {
  const current = nodes.map((node) => ({ ...node }));
  const drawUnder = (parent: number | undefined): string[] =>
    current.flatMap((node, index) => {
      if (node.hidden || (node.parent < index ? node.parent : undefined) !== parent) return [];
      const [x, y, z, angleX, angleY, angleZ, ...scale] = node.transform;
      return [
        `g.glPushMatrix(); g.glTranslated(${x}, ${y}, ${z});`,
        `g.glRotated(${angleX}, 1, 0, 0); g.glRotated(${angleY}, 0, 1, 0); g.glRotated(${angleZ}, 0, 0, 1); g.glScaled(${scale});`,
        `g.glPushMatrix(); Model${node.model % models.length}(); g.glPopMatrix();`,
        ...drawUnder(index),
        'g.glPopMatrix();',
      ];
    });
  const lines = [START, ...setUp, ...drawUnder(undefined)];
  lines.push(
    ...models.map(
      (steps, index) => `Function Model${index}() ${steps.map(({ call }) => `${call};`).join(' ')} EndFunction`,
    ),
  );
  for (const frame of changes) {
    for (const { node, update } of frame) Object.assign(current[node % nodes.length], update);
    lines.push(CLEAR, ...drawUnder(undefined));
  }
  return lines.join('\n');
}
