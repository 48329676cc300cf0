import { ScriptError } from '../../../interpreter/errors.ts';
import type { Site } from '../../../interpreter/runtime.ts';
import type { Picture } from '../../host.ts';
import * as GL from '../../opengl/constants.generated.ts';
import { GlRefusal } from '../../opengl/refusal.ts';
import type { Gi } from '../../scene/gi.ts';
import type { Cause } from '../finding.ts';
import type { Reporter } from '../reporter.ts';
import { Buffers, clearsPicture } from './buffers.ts';
import type { Draw } from './draw.ts';
import { fragmentCause } from './fragment-causes.ts';
import { viewCause } from './view-causes.ts';

/** A depth buffer that is never cleared shows only from the second frame on. */
const FRAMES_ALWAYS_WATCHED = 3;
/** A scene may fade in, or fly in, so it has this long before it counts as empty. */
const FRAMES_UNTIL_WARNING = 30;

const OUT_OF_VIEW = ['behind-camera', 'before-near-plane', 'past-far-plane', 'outside-view', 'pixel-coordinates'];

interface Suspect {
  site: Site | undefined;
  cause: Cause;
  /** It may only be passing out of view, so it counts once all the first frames have been empty. */
  needsTime?: boolean;
}

function holdsOnly({ data }: Picture, { background, patch }: Buffers, tolerance: number): boolean {
  const [first, last] = [background, patch ?? background].map((colour) =>
    colour.map((value) => Math.round(255 * value)),
  );
  const isNear = (at: number, colour: number[]): boolean =>
    Math.max(Math.abs(data[at] - colour[0]), Math.abs(data[at + 1] - colour[1]), Math.abs(data[at + 2] - colour[2])) <=
    tolerance;
  for (let at = 0; at < data.length; at += 4) if (!isNear(at, first) && !isNear(at, last)) return false;
  return true;
}

function withDriftAdvice({ site }: Suspect): Suspect {
  const message =
    'this left the view within the first frames. Changes to a matrix add up from frame to frame, unless glLoadIdentity or WorldPerspective resets it.';
  return { site, cause: { code: 'outside-view', message }, needsTime: true };
}

/** Those that real programs make on purpose, to prepare a buffer or a backdrop, are blamed last. */
function blame({ cause }: Suspect): number {
  const isDeliberate = ['masked', 'background-colour', 'drawn-into-texture'].includes(cause.code);
  return (cause.isGuess ? 0 : 2) + (isDeliberate ? -2.5 : 0);
}

/**
 * Finds why one GI's picture is empty. The state at each draw gives a suspect, and the pixels are read only when every
 * draw has one: so a warning is never wrong about the picture, and most correct scripts pay nothing.
 */
export class PictureWatch {
  /** False once the first frames have been judged. */
  active = true;
  private readonly gi: Gi;
  private readonly reporter: Reporter;
  private readonly buffers = new Buffers();
  /** For the draws since the last clear that nobody has seen yet. */
  private suspects: Suspect[] = [];
  private hasSoundDraw = false;
  /** Of the last frame, while frames are empty. */
  private verdict: Suspect | undefined;
  private hasShownSomething = false;
  private frames = 0;

  constructor(gi: Gi, reporter: Reporter) {
    this.gi = gi;
    this.reporter = reporter;
  }

  /** `look` samples the draw, or gives nothing for one that is not worth the time. */
  drew(site: Site | undefined, look: () => Draw | undefined): void {
    const { context } = this.gi;
    if (!this.active || context.renderMode !== GL.RENDER || context.occlusion.active) return;
    const isInWindow = context.framebuffers.draw === context.framebuffers.window;
    const draw = this.hasSoundDraw ? undefined : look();
    if (draw) {
      const cause = isInWindow ? (viewCause(draw) ?? fragmentCause(draw, this.buffers)) : this.elsewhere();
      this.suspects = this.suspects.filter((earlier) => earlier.cause.code !== 'cleared-after-drawing');
      if (cause) this.suspects.push({ site, cause });
      else this.hasSoundDraw = true;
    }
    if (isInWindow) this.buffers.drawnOn(context);
  }

  /** For a call that was to draw, and did not. */
  suspect(site: Site | undefined, cause: Cause): void {
    if (this.active && this.suspects.length === 0) this.suspects.push({ site, cause });
  }

  cleared(mask: number): void {
    const { context, runtime } = this.gi;
    if (!this.active || context.framebuffers.draw !== context.framebuffers.window) return;
    this.buffers.cleared(context, mask);
    if (!clearsPicture(context, mask)) return;
    const message = 'this glClear erases what was drawn before it. Clear first, and then draw.';
    if (this.hasSoundDraw) this.suspects = [{ site: runtime.site, cause: { code: 'cleared-after-drawing', message } }];
    else this.suspects = this.suspects.filter(({ cause }) => cause.code === 'cleared-after-drawing');
    this.hasSoundDraw = false;
  }

  /** The script has read pixels, so it has had what it drew for. */
  read(): void {
    this.suspects = [];
    this.hasSoundDraw = false;
    this.hasShownSomething = true;
  }

  saved(): void {
    const suspect = this.judge();
    if (!suspect?.needsTime) this.report(suspect);
  }

  frameEnded(): void {
    if (!this.active) return;
    const wasErased =
      this.verdict?.cause.code === 'cleared-after-drawing' && this.suspects.length === 0 && !this.hasSoundDraw;
    if (!wasErased) this.verdict = this.judge();
    this.frames++;
    if (this.frames >= FRAMES_UNTIL_WARNING) this.report(this.verdict);
    if (this.frames >= (this.hasShownSomething && !this.verdict ? FRAMES_ALWAYS_WATCHED : FRAMES_UNTIL_WARNING))
      this.active = false;
  }

  rested(): void {
    if (!this.active) return;
    const hasNewDraws = this.hasSoundDraw || this.suspects.length > 0;
    // What a window has been given since its last frame is half of the next one.
    const suspect = hasNewDraws && !(this.gi.hasWindow && this.frames > 0) ? this.judge() : this.verdict;
    if (!suspect?.needsTime) this.report(suspect);
  }

  private elsewhere(): Cause {
    const { context, targetSize } = this.gi;
    const message = targetSize
      ? 'this goes into a texture. TextureUse(n) makes a texture the target; to draw with it, call TextureUse(n, 1).'
      : `this goes into framebuffer ${context.framebuffers.draw.name}. Bind framebuffer 0 to draw the picture.`;
    return { code: 'drawn-into-texture', message };
  }

  private judge(): Suspect | undefined {
    const { suspects, hasSoundDraw, hasShownSomething } = this;
    this.suspects = [];
    this.hasSoundDraw = false;
    this.hasShownSomething ||= hasSoundDraw;
    if (hasSoundDraw || suspects.length === 0) return undefined;
    const likeliest = suspects.reduce((best, suspect) => (blame(suspect) > blame(best) ? suspect : best));
    const { tolerance = 1, code, isGuess } = likeliest.cause;
    // A picture that has come and gone was meant to, unless the depth buffer or a drifting matrix took it.
    const hasGone = hasShownSomething && this.frames > 0;
    const drifted = hasGone && OUT_OF_VIEW.includes(code);
    if (hasGone && !drifted && (code !== 'depth-test' || isGuess)) return undefined;
    const picture = this.readPicture();
    if (picture && holdsOnly(picture, this.buffers, tolerance)) return drifted ? withDriftAdvice(likeliest) : likeliest;
    this.hasShownSomething = true;
    return undefined;
  }

  private readPicture(): Picture | undefined {
    try {
      return this.gi.context.framebuffers.window.readPicture();
    } catch (error) {
      // Looking must not be what makes a script fail, at a limit for instance. A timeout comes again.
      if (error instanceof ScriptError || error instanceof GlRefusal) return undefined;
      throw error;
    }
  }

  private report(suspect: Suspect | undefined): void {
    if (suspect === undefined) return;
    const { code, message } = suspect.cause;
    this.active = false;
    this.reporter.warn(suspect.site, { code, message: `The picture is empty: ${message}` });
  }
}
