import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { fuzzSeeds } from '../../lang/test-support/fuzz.ts';
import * as gl from './commands.ts';
import * as GL from './constants.generated.ts';
import { GlContext } from './context.ts';
import { pipelineKey } from './pipeline/key.ts';
import { GlRefusal } from './refusal.ts';
import { memory, picture, randomNumbers, SIZE, testContext } from './test-support/test-context.ts';

function block(context, mode, values) {
  gl.begin(context, mode);
  for (let i = 0; i + 3 < Math.min(values.length, 30); i += 3) {
    gl.color(context, values[i + 3], 0.5, values[i], 0.5);
    gl.vertex(context, values[i], values[i + 1], values[i + 2] / 2, 1);
  }
  gl.end(context);
}

const COMMANDS = { ...gl, block };

const named = (pattern) => Object.entries(GL).flatMap(([name, value]) => (pattern.test(name) ? [value] : []));

/** What each letter of a signature draws from. Now and then an argument is wild instead. */
const CHOICES = {
  f: [0, 1, -1, 0.3, -0.7, 0.5, 0.8, -0.4, 2, 5],
  i: [0, 1, 2, 3, 4, 8, 300, -1],
  m: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
  c: named(
    /^(LIGHT(ING|[01])|FOG|BLEND|\w+_(TEST|SMOOTH|STIPPLE|SPRITE)|CULL_FACE|CLIP_PLANE0|COLOR_(MATERIAL|SUM)|MAP._VERTEX_3|POLYGON_OFFSET_.*|AUTO_NORMAL)$/,
  ),
  a: named(/^(VERTEX|COLOR|NORMAL|EDGE_FLAG|TEXTURE_COORD)_ARRAY$/),
  t: named(/^((UNSIGNED_)?(BYTE|SHORT|INT)|FLOAT|DOUBLE)$/),
  s: [GL.FRONT, GL.BACK, GL.FRONT_AND_BACK],
  p: named(
    /^(AMBIENT|DIFFUSE|SPECULAR|EMISSION|SHININESS|POSITION|SPOT_.*|LIGHT_MODEL_.*|FOG_(START|END|COLOR)|POINT_(SIZE_M.*|DIST.*))$/,
  ),
  o: named(
    /^(NEVER|LESS|EQUAL|ALWAYS|KEEP|INCR|ONE|ZERO|SRC_ALPHA|CONSTANT_COLOR|MIN|FLAT|SMOOTH|FILL|LINE|POINT|MODELVIEW|PROJECTION|TEXTURE|RENDER|SELECT)$/,
  ),
  l: [GL.LIGHT0, GL.LIGHT1, GL.CLIP_PLANE0, GL.MAP1_VERTEX_3, GL.MAP2_VERTEX_3],
  b: [GL.ARRAY_BUFFER, GL.ELEMENT_ARRAY_BUFFER],
  u: [GL.STATIC_DRAW],
  q: [GL.SAMPLES_PASSED],
  k: [GL.COMPILE, GL.COMPILE_AND_EXECUTE],
  x: [GL.ALL_ATTRIB_BITS, GL.ENABLE_BIT, GL.COLOR_BUFFER_BIT, GL.LIGHTING_BIT],
};

/** V is a vector, N names, P a pointer and W a callback. */
const SIGNATURES =
  `block:mV block:mV block:mV block:mV block:mV block:mV block:mV block:mV begin:m end: end: end: vertex:ffff color:ffff normal:fff edgeFlag:i vertexAttrib:iffff rect:ffff rect:ffff
  enable:c disable:c disable:c clear:x viewport:iiii scissor:iiii depthRange:ff depthFunc:o alphaFunc:of blendFunc:oo
  blendEquation:o stencilFuncSeparate:soii stencilMaskSeparate:si stencilOp:ooo cullFace:s polygonMode:so polygonOffset:ff
  lineWidth:f lineStipple:ii pointSize:f pointParameter:pV shadeModel:o light:lpV lightModel:pV material:spV colorMaterial:sp
  fog:pV clipPlane:lV matrixMode:o pushMatrix: popMatrix: loadIdentity: multMatrix:V translate:fff rotate:ffff scale:fff
  frustum:ffffff pushAttrib:x popAttrib: pushClientAttrib:x popClientAttrib: newList:ik endList: endList: callList:i
  callLists:itP deleteLists:ii genLists:i enableClientState:a disableClientState:a vertexPointer:itiP colorPointer:itiP
  normalPointer:tiP vertexAttribPointer:iitiiP enableVertexAttribArray:i drawArrays:mii drawElements:mitP arrayElement:i
  bindBuffer:bi bufferData:biPu bufferSubData:biiP deleteBuffers:N bindVertexArray:i deleteVertexArrays:N beginQuery:qi
  endQuery:q deleteQueries:N selectBuffer:iW renderMode:o pushName:i popName: rasterPos:ffff map1:lffiiV map2:lffiiffiiV
  mapGrid2:iffiff evalMesh1:oii evalCoord2:ff getError:`
    .split(/\s+/)
    .map((entry) => entry.split(':'));

/** Gives what each call answered, and a picture every so often. */
async function callAtRandom(seed, merging) {
  let context = await testContext();
  const { device } = context;
  device.merging = merging;
  const results = [];
  const random = randomNumbers(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const makers = {
    V: () => Array.from({ length: pick([1, 4, 16, 200]) }, () => pick(CHOICES.f)),
    N: () => [pick(CHOICES.i)],
    P: () => pick([0, 3, memory(Uint8Array.from({ length: pick([0, 7, 9000]) }, () => pick([0, 0, 1, 2])))]),
    W: () => () => {},
  };
  const argument = (letter) =>
    makers[letter]?.() ??
    pick(
      random() < 0.03 ? [0x1234, 2 ** 31 - 1, -7, ...(letter === 'f' ? [1e30, NaN, Infinity] : [])] : CHOICES[letter],
    );
  for (let step = 0; step < 1000; step++) {
    const [name, letters] = pick(SIGNATURES);
    const args = [...letters].map(argument);
    // A mesh of two billion steps is for the time limit to stop.
    if (name === 'evalMesh1' && args.includes(2 ** 31 - 1)) continue;
    try {
      results.push(COMMANDS[name](context, ...args));
    } catch (error) {
      if (!(error instanceof GlRefusal || error.code === 'limit')) throw error;
    }
    expect(context.device.gl.getError(), `${name}(${args})`).toBe(GL.NO_ERROR);
    if (!context.insideBeginEnd) expect(context.pipeline.key, `the key after ${name}`).toEqual(pipelineKey(context));
    if (step % 100 === 99) {
      results.push(createHash('sha1').update(picture(context)).digest('hex'));
      // Wild state soon hides everything, so each stretch of calls starts afresh.
      context.dispose();
      context = new GlContext(device, SIZE, SIZE);
    }
  }
  context.dispose();
  expect(device.liveResources - device.counts.compiles).toBeLessThanOrEqual(3);
  expect(new Set(results.filter((result) => typeof result === 'string')).size).toBeGreaterThan(2);
  return results;
}

it.each(fuzzSeeds(2, 50))('answers random calls with a result or a refusal, merged or not (seed %i)', async (seed) => {
  expect(await callAtRandom(seed, true)).toEqual(await callAtRandom(seed, false));
});
