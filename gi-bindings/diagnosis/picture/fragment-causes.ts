// Why a draw's fragments are dropped, or cannot be told from the background.
import * as GL from '../../opengl/constants.generated.ts';
import { hasBuffer } from '../../opengl/images/read-back.ts';
import { clampUnit } from '../../opengl/numbers.ts';
import { toWindow } from '../../opengl/vertices/projector.ts';
import { materialSlot, slotValue } from '../../opengl/vertices/slots.ts';
import { constantName } from '../calls/constants.ts';
import { type Cause, listOf, rounded } from '../finding.ts';
import type { Buffers } from './buffers.ts';
import type { Draw } from './draw.ts';

/** What the default ambient light leaves of an unlit surface is 10 out of 255. */
const DIM = 12;

function passes(comparison: number, value: number, reference: number): boolean {
  // The three low bits of a comparison stand for less, equal and greater.
  return (comparison & (value < reference ? 1 : value === reference ? 2 : 4)) !== 0;
}

function masked({ context }: Draw): Cause | undefined {
  if (!hasBuffer(context.framebuffers.drawTarget, 'color')) {
    return { code: 'masked', message: 'glDrawBuffer(GL_NONE) has turned the writing of colours off.' };
  }
  if (context.state.colorBuffer.writeMask.slice(0, 3).includes(true)) return undefined;
  return { code: 'masked', message: 'glColorMask has turned the writing of colours off.' };
}

function stencilTest(draw: Draw, { stencil }: Buffers): Cause | undefined {
  const [{ func, ref, valueMask }] = draw.context.state.stencilBuffer.faces;
  if (!draw.isOn(GL.STENCIL_TEST) || func === GL.ALWAYS) return undefined;
  const test = `the stencil test (${constantName(func)}, ${ref})`;
  if (stencil === undefined && func !== GL.NEVER) {
    return { code: 'stencil-test', message: `${test} probably drops this.`, isGuess: true };
  }
  if (passes(func, ref & valueMask, (stencil ?? 0) & valueMask)) return undefined;
  return {
    code: 'stencil-test',
    message: `${test} drops this${stencil === undefined ? '' : `, as the stencil buffer holds ${stencil}`}.`,
  };
}

function depthTest(draw: Draw, { depth, keepsOldDepth }: Buffers): Cause | undefined {
  const { func, writeMask } = draw.context.state.depthBuffer;
  if (!draw.isOn(GL.DEPTH_TEST) || func === GL.ALWAYS) return undefined;
  if (func === GL.NEVER) return { code: 'depth-test', message: 'glDepthFunc(GL_NEVER) drops everything.' };
  if (keepsOldDepth) {
    const advice = writeMask
      ? 'Give glClear GL_DEPTH_BUFFER_BIT too.'
      : 'glClear cannot clear it while glDepthMask is off.';
    const message = `the depth test drops this, as the depth buffer still holds the picture before. ${advice}`;
    return { code: 'depth-test', message };
  }
  if (depth === undefined) {
    return { code: 'depth-test', message: 'the depth test probably hides this behind an earlier draw.', isGuess: true };
  }
  const depths = draw.hasKnownPositions
    ? draw.primitives.flat().map(({ clip }) => clampUnit(toWindow(draw.context, clip)[2]))
    : [0.5];
  if (depths.some((value) => passes(func, value, depth))) return undefined;
  const message = `the depth test (${constantName(func)}) drops this, as its depth is ${rounded(depths[0])} and the buffer was cleared to ${rounded(depth)}.`;
  return { code: 'depth-test', message };
}

function isLit(draw: Draw): boolean {
  return draw.isOn(GL.LIGHTING) && !draw.isText && !draw.hasOwnVertexStage;
}

function transparent(draw: Draw): Cause | undefined {
  const { state, current } = draw.context;
  const {
    alphaFunc,
    alphaRef,
    blendFactors: [source, destination],
  } = state.colorBuffer;
  if (draw.isOn(GL.BLEND) && source === GL.ZERO && destination === GL.ONE) {
    return { code: 'transparent', message: 'glBlendFunc(GL_ZERO, GL_ONE) keeps only the background.' };
  }
  if (draw.hasOwnStage) return undefined;
  const byMaterial = isLit(draw) && !draw.isOn(GL.COLOR_MATERIAL);
  const alphas = (byMaterial ? [slotValue(current, materialSlot(0, 'diffuse'))] : draw.colours).map((colour) =>
    clampUnit(colour[3]),
  );
  const subject = byMaterial ? "its material's alpha" : 'its alpha';
  if (draw.isOn(GL.ALPHA_TEST) && !alphas.some((alpha) => passes(alphaFunc, alpha, alphaRef))) {
    const message = `the alpha test (${constantName(alphaFunc)}, ${rounded(alphaRef)}) drops this, as ${subject} is ${rounded(alphas[0])}.`;
    return { code: 'transparent', message };
  }
  if (!draw.isOn(GL.BLEND) || source !== GL.SRC_ALPHA || alphas.some((alpha) => alpha > 1 / 255)) return undefined;
  return {
    code: 'transparent',
    message: `this is transparent: blending is on, and ${subject} is ${rounded(alphas[0])}.`,
  };
}

function isNear(colour: readonly number[], background: readonly number[]): boolean {
  return background.every((value, at) => Math.abs(clampUnit(colour[at]) - value) <= 1.5 / 255);
}

function shaderOutput(draw: Draw): Cause {
  const { program } = draw;
  const unset = program?.executable?.uniforms.filter(
    ({ assigned, type, values }) => !assigned && type.kind !== 'sampler' && values.every((value) => value === 0),
  );
  const names =
    unset?.map(({ declared }) => declared.name).filter((name) => !/^u_(time|mouse|text|screen|outline)/.test(name)) ??
    [];
  const hints = [
    names.length > 0 && ` Nothing has set ${listOf(names.slice(0, 5), 'or')}, and an unset uniform is 0.`,
    !draw.hasKnownPositions && draw.isOn(GL.CULL_FACE) && ' GL_CULL_FACE is on, and may drop it.',
    draw.isOn(GL.BLEND) && ' Blending is on, so an alpha of 0 may hide it.',
  ];
  const hint = hints.filter(Boolean).join('');
  return {
    code: 'shader-output',
    message: `the shaders of program ${program?.name} give this nothing to show.${hint}`,
    isGuess: true,
  };
}

function isTextured({ context, isText }: Draw): boolean {
  return !isText && context.pipeline.key.units.length > 0;
}

function textured(draw: Draw, background: readonly number[]): Cause | undefined {
  const mayBeClear = draw.isOn(GL.BLEND) || draw.isOn(GL.ALPHA_TEST);
  if (!isTextured(draw) || !(mayBeClear || isNear([0, 0, 0], background))) return undefined;
  const message = `its texture is probably ${mayBeClear ? 'transparent or black' : 'black'} where it is read. Check its pixels, and glTexCoord.`;
  return { code: 'blank-texture', message, isGuess: true };
}

/** `undefined` for the factors that need more than the two colours. */
function blendFactor(
  factor: number,
  source: readonly number[],
  background: readonly number[],
  at: number,
): number | undefined {
  if (factor <= GL.ONE) return factor;
  // Each of these is followed by the constant for one minus it.
  const plain = { [GL.SRC_COLOR]: source[at], [GL.SRC_ALPHA]: source[3], [GL.DST_COLOR]: background[at] }[factor & ~1];
  return plain === undefined || !(factor & 1) ? plain : 1 - plain;
}

function blendedAway(draw: Draw, { background }: Buffers): Cause | undefined {
  const { blendFactors, blendEquations } = draw.context.state.colorBuffer;
  const hasPlainColour = !(draw.hasOwnStage || isLit(draw) || isTextured(draw));
  if (!draw.isOn(GL.BLEND) || blendEquations[0] !== GL.FUNC_ADD || !hasPlainColour) return undefined;
  const blended = (given: number[]): number[] =>
    background.map((behind, at) => {
      const source = given.map(clampUnit);
      const [own, kept] = [0, 1].map((side) => blendFactor(blendFactors[side], source, background, at) ?? Number.NaN);
      return own * source[at] + kept * behind;
    });
  if (!draw.colours.every((each) => isNear(blended(each), background))) return undefined;
  const names = blendFactors.slice(0, 2).map((factor) => constantName(factor) ?? ['GL_ZERO', 'GL_ONE'][factor]);
  return {
    code: 'transparent',
    message: `with this colour, glBlendFunc(${names.join(', ')}) leaves the background as it is.`,
  };
}

function colour(draw: Draw, { background }: Buffers): Cause | undefined {
  if (draw.hasOwnStage) return shaderOutput(draw);
  const { fog } = draw.context.state;
  if (!isLit(draw) && draw.colours.every((each) => isNear(each, background))) {
    const advice = draw.isText ? 'The fourth field of the font is its colour.' : 'Change glColor or glClearColor.';
    const message = `this has the background's own colour (${background.map(rounded).join(', ')}). ${advice}`;
    return { code: 'background-colour', message };
  }
  if (draw.isOn(GL.FOG) && !draw.isText && isNear(fog.color, background)) {
    const reach = fog.mode === GL.LINEAR ? `ends at ${rounded(fog.end)}` : `has a density of ${rounded(fog.density)}`;
    const distance = Math.min(...draw.primitives.flat().map(({ eye }) => Math.abs(eye[2])));
    const thickness = (fog.density * distance) ** (fog.mode === GL.EXP2 ? 2 : 1);
    if (fog.mode === GL.LINEAR ? distance >= fog.end : thickness > 3) {
      const message = `this is lost in the fog, which ${reach}. It is ${rounded(distance)} from the camera.`;
      return { code: 'fogged', message, tolerance: DIM };
    }
  }
  if (!isLit(draw) || !isNear([0, 0, 0], background)) return textured(draw, background);
  const message = 'no light reaches this. Check the position of the light, the normals and the material.';
  return { code: 'unlit', message, isGuess: true, tolerance: DIM };
}

/** A certain cause comes before any guess. */
export function fragmentCause(draw: Draw, buffers: Buffers): Cause | undefined {
  const causes = [masked, stencilTest, depthTest, transparent, colour, blendedAway].map((find) => find(draw, buffers));
  return causes.find((cause) => cause && !cause.isGuess) ?? causes.find((cause) => cause);
}
