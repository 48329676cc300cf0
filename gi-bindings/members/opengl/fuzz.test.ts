// Random gl* calls through scripts.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fuzzRuns } from '../../../lang/test-support/fuzz.ts';
import { createScript } from '../../../node-host/create-script.ts';
import { INVALID_FRAMEBUFFER_OPERATION } from '../../opengl/constants.generated.ts';
import { Graphics } from '../../scene/graphics.ts';
import { openGlConstants } from './constants.ts';
import { ENTRY_POINTS } from './entry-points.generated.ts';
import { signatureOf } from './signatures.ts';

const constants = (pattern) =>
  fc.constantFrom(...Object.keys(openGlConstants()).filter((name) => pattern.test(name))).map((name) => `g.${name}`);
const among = (names) => constants(new RegExp(`^GLU?_(${names})$`));
const words = (text) => fc.constantFrom(...text.split(' '));

const MEMORY = words('bytes bytes bytes numbers numbers numbers 0 4 List.Create(1) List.Create(2,1,0,3) "text" unset');
const WILD = fc.oneof(
  words('-1 -2147483648 2147483647 4294967295 1e15 1e300 0.5 70000 Nothing nan "x" g List.Create(Nothing)'),
  constants(/./),
  MEMORY,
);

/** Likely values, by the names of an entry point and its parameter; the first match counts. */
const LIKELY = [
  [/Compressed.*format/, among('.*S3TC.*')],
  [/Blit.* mask|Clear mask|Attrib mask/, words('256 1024 16384 17664 1048575')],
  [/Framebuffer.* target/, among('(READ_|DRAW_)?FRAMEBUFFER')],
  [/Renderbuffer.*target/, among('RENDERBUFFER')],
  [/Buffer.* target/, among('(ELEMENT_)?ARRAY_BUFFER|PIXEL_(UN)?PACK_BUFFER')],
  [/TexEnv.* target/, among('TEXTURE_ENV')],
  [/Map.* target/, among('MAP._(VERTEX_3|COLOR_4)')],
  [/1D.*target/, among('TEXTURE_1D')],
  [/3D.*target/, among('TEXTURE_3D')],
  [/2D.*target/, fc.oneof(among('TEXTURE_2D'), among('(PROXY_)?TEXTURE_2D|TEXTURE_CUBE_MAP_POSITIVE_[XY]'))],
  [/ target$/, fc.oneof(among('TEXTURE_2D'), among('TEXTURE_([13]D|CUBE_MAP|1)|SAMPLES_PASSED'))],
  [/ attachment|(Draw|Read)Buffer /, among('COLOR_ATTACHMENT[01]|(DEPTH|STENCIL|DEPTH_STENCIL)_ATTACHMENT|NONE|BACK')],
  [
    / internalformat/i,
    among('RGBA?|RGBA(16|32)F|LUMINANCE|ALPHA|SRGB8|DEPTH_COMPONENT|DEPTH24_STENCIL8|STENCIL_INDEX8'),
  ],
  [/ imageSize/, words('8 16 32')],
  [/Interleaved.* format/, among('V2F|C4UB_V3F|T2F_N3F_V3F')],
  [/ format/, among('RGBA?|BGRA|LUMINANCE|DEPTH_COMPONENT|DEPTH_STENCIL|STENCIL_INDEX')],
  [/CopyPixels type/, among('COLOR|DEPTH|STENCIL|DEPTH_STENCIL')],
  [/ type/, fc.oneof(among('UNSIGNED_BYTE|FLOAT'), among('SHORT|BITMAP|HALF_FLOAT|UNSIGNED_(INT.*|SHORT_5_6_5)'))],
  [/PixelStore.* pname/, among('(UN)?PACK_.*')],
  [/PixelTransfer.* pname/, among('(RED|DEPTH)_(SCALE|BIAS)|MAP_(COLOR|STENCIL)|INDEX_(SHIFT|OFFSET)')],
  [
    /TexParameter.* pname/,
    among('TEXTURE_(M.._(FILTER|LOD)|WRAP_.|(BASE|MAX)_LEVEL|COMPARE_MODE|MAX_ANISOTROPY)|GENERATE_MIPMAP'),
  ],
  [
    /TexParameter.* param/,
    fc.oneof(words('0 1 2'), among('NEAREST|LINEAR(_MIPMAP_LINEAR)?|CLAMP.*|COMPARE_R_TO_TEXTURE')),
  ],
  [/ filter/, among('NEAREST|LINEAR')],
  [/ map$/, among('PIXEL_MAP_._TO_.')],
  [/ cap/, among('TEXTURE_([123]D|CUBE_MAP)|\\w+_TEST|BLEND|LIGHTING|FOG')],
  [/ array/, among('(VERTEX|COLOR|TEXTURE_COORD)_ARRAY')],
  [/NewList mode/, among('COMPILE.*')],
  [/ (pname|usage|access|face|light|func)/, constants(/./)],
  [/ (level|border|[xyz]offset|layer)/, words('0 0 0 0 1')],
  [/ (width|height|depth)$/, words('0 1 2 4 4 4 8')],
  [/ (quad|list|program|shader|texture|\w+buffer)$/, words('0 1 1 2')],
];

function argument(entry, { name, passing }) {
  const likely = LIKELY.find(([pattern]) => pattern.test(`${entry} ${name}`))?.[1] ?? words('0 1 2 3 4 8 -1 0.5');
  return fc.oneof({ weight: 24, arbitrary: passing === 'value' ? likely : MEMORY }, { weight: 1, arbitrary: WILD });
}

function callsMatching(pattern) {
  const entries = Object.values(ENTRY_POINTS)
    .flat()
    .map(([names, , suffix, parameters]) => ({ name: names.split(' ')[0], signature: signatureOf(suffix, parameters) }))
    .filter(({ name }) => pattern.test(name));
  return fc.oneof(
    ...entries.map(({ name, signature }) => {
      const args = signature.parameters.map((parameter) => argument(name, parameter));
      return fc.tuple(...args).map((values) => `g.${name}(${values.join(',')});`);
    }),
  );
}

/** Begin/End turns most other calls into plain errors, so blocks are mostly whole. */
const statement = fc.oneof(
  { weight: 3, arbitrary: callsMatching(/^(?!glBegin$)/) },
  {
    weight: 6,
    arbitrary: callsMatching(/Tex(Image|Sub|Param|ture)|Pixel|[rR]buffer|Framebuffer|Mipmap|Bitmap|^glEnable$/),
  },
  {
    weight: 1,
    arbitrary: words('g.glRectf(-1,-1,1,0.5); g.AntiAliasing(1); g.AntiAliasing(0); g.glClear(17664); g.glEndList();'),
  },
  {
    weight: 1,
    arbitrary: fc
      .tuple(callsMatching(/^glBegin$/), callsMatching(/./))
      .map((calls) => `Try ${calls.join('')} Finally g.glEnd(); EndTry;`),
  },
);

const PRELUDE = `g:=GI.Init(,,16,16); bytes:=Buffer.Create(4096); bytes.Fill(0,2048,1); numbers:=List.Filled(1024,1);
  odd:=Buffer.Create(4); odd[0,4]:=0x7FC00000; nan:=0; Try nan:=odd[0,104]; Except EndTry;
  g.gluNewQuadric(); g.glCreateProgram(); g.glCreateShader(g.GL_VERTEX_SHADER); g.glEnable(g.GL_TEXTURE_2D);
  g.glBindTexture(g.GL_TEXTURE_2D,1); g.glTexParameteri(g.GL_TEXTURE_2D,g.GL_TEXTURE_MIN_FILTER,g.GL_LINEAR);
  g.glTexImage2D(g.GL_TEXTURE_2D,0,4,4,4,0,g.GL_RGBA,g.GL_UNSIGNED_BYTE,bytes);
  g.glBindRenderbuffer(g.GL_RENDERBUFFER,1); g.glRenderbufferStorage(g.GL_RENDERBUFFER,g.GL_DEPTH24_STENCIL8,4,4);
  g.glBindFramebuffer(g.GL_FRAMEBUFFER,1); g.glFramebufferTexture2D(g.GL_FRAMEBUFFER,g.GL_COLOR_ATTACHMENT0,g.GL_TEXTURE_2D,1,0);
  g.glFramebufferRenderbuffer(g.GL_FRAMEBUFFER,g.GL_DEPTH_STENCIL_ATTACHMENT,g.GL_RENDERBUFFER,1);`;

/** Runs every statement, whatever the others raise. Gives the internal exceptions and what WebGL complained of. */
async function faults(statements, drawsToWindow) {
  const body = statements.map((text) => `Try ${text} Except Message(PopError()); EndTry;`);
  const found = [];
  const script = createScript(
    [PRELUDE, drawsToWindow ? 'g.glBindFramebuffer(g.GL_FRAMEBUFFER,0);' : '', ...body].join('\n'),
    {
      onMessage: (message) => /Host error/.test(message) && found.push(message),
      limits: { glMemory: 2 ** 26, listSize: 2 ** 20 },
      timeout: 2,
    },
  );
  try {
    await script.run().catch((failure) => {
      if (failure.diagnostics?.[0].code !== 'timeout') throw failure;
    });
    if (!script.ended) script.readPixels();
    const error = script.runtime.service(Graphics).pool?.device.gl.getError();
    // Mesa stops drawing to a texture that is given a level which does not fit, on the desktop too.
    const isExcused = error === INVALID_FRAMEBUFFER_OPERATION && /TexImage.D\([^,]+,(?!0,)/.test(statements.join());
    return error && !isExcused ? [...found, `WebGL error ${error.toString(16)}`] : found;
  } finally {
    script.dispose();
  }
}

it('answers random calls with a result or a script error', { timeout: 0 }, async () => {
  const statements = fc.array(statement, { maxLength: 80, size: 'max' });
  await fc.assert(
    fc.asyncProperty(statements, fc.boolean(), async (calls, drawsToWindow) => {
      expect(await faults(calls, drawsToWindow)).toEqual([]);
    }),
    fuzzRuns(60),
  );
});
