import type { Site } from '../../interpreter/runtime.ts';
import { locate } from '../../lang/source.ts';
import * as GL from '../opengl/constants.generated.ts';
import type { IgnoredCall } from '../opengl/observer.ts';
import type { Geometry } from '../opengl/vertices/geometry.ts';
import { type Matrices, MOST_SAMPLED, Sample } from '../opengl/vertices/sample.ts';
import type { Gi } from '../scene/gi.ts';
import type { GiWatcher } from '../scene/watcher.ts';
import { ErrorWatch } from './errors/error-watch.ts';
import type { Finding } from './finding.ts';
import type { FrameTrace } from './frame-trace.ts';
import { Draw } from './picture/draw.ts';
import { PictureWatch } from './picture/picture-watch.ts';
import type { Reporter } from './reporter.ts';
import { badLookAt, badPerspective } from './slips/camera-slips.ts';
import { incompleteTexture, misspeltStandardUniform, noLight } from './slips/draw-slips.ts';
import { UniformNames } from './slips/uniform-names.ts';

/** Of one picture or frame, only this many draws are watched, and this many of one place in the script. */
const MOST_DRAWS = 256;
const MOST_OF_ONE_PLACE = 4;
/** After the first frames, slips are looked for in one frame out of this many. */
const FRAMES_PER_LOOK = 256;
/** A script that makes no frames, and has read back this many pictures without saving one, judges them itself. */
const MOST_READ_PICTURES = 8;
/** By then a script has linked its OnDraw, if it means to. */
const FRAMES_TO_LINK = 60;
/** A window that was cleared and drawn on this often with no frame is being animated unseen. */
const MOST_UNSHOWN_PICTURES = 60;
const DRAWING_CALL = /^(glEnd|glRect|gl(Multi)?Draw|glCallList|glEval|glu|RenderText|Draw|InitiateRedraw)/i;

const IGNORED: Record<IgnoredCall, Finding> = {
  'vertex outside a block': {
    code: 'vertex-outside-block',
    message: 'A vertex outside glBegin and glEnd draws nothing.',
  },
  'no vertex array': {
    code: 'no-vertex-array',
    message: 'This draws nothing, because the array of positions is off. Call glEnableClientState(GL_VERTEX_ARRAY).',
  },
  'too few vertices': {
    code: 'too-few-vertices',
    message: 'this block has too few vertices for even one of its shapes.',
  },
};

/** What all the watchers of one script share. */
export interface Shared {
  reporter: Reporter;
  trace: FrameTrace | undefined;
  /** Whether any GI has had a handler for OnDraw. */
  hasLinkedOnDraw: boolean;
  /** Whether the name OnDraw stands more than once in the script. */
  namesOnDrawAgain: boolean;
}

/** Hears all that one GI does, and decides what is worth a closer look. */
export class GiWatch implements GiWatcher {
  watchesDraws = true;
  private readonly gi: Gi;
  private readonly shared: Shared;
  private readonly errors: ErrorWatch;
  private readonly picture: PictureWatch;
  private readonly uniforms: UniformNames;
  private readonly sample = new Sample();
  private readonly drawsByPlace = new Map<Site | undefined, number>();
  private draws = 0;
  private frames = 0;
  private readPictures = 0;
  private frameSite: Site | undefined;
  private listSite: Site | undefined;
  private strayVertex: Site | undefined;
  /** The first draw in a window that has shown nothing yet. */
  private unshown: Site | undefined;
  private unshownPictures = 0;
  private wasSeen = false;
  private wasDrawnOn = false;

  constructor(gi: Gi, shared: Shared) {
    this.gi = gi;
    this.shared = shared;
    this.frameSite = gi.runtime.site;
    this.errors = new ErrorWatch(gi, shared.reporter);
    this.picture = new PictureWatch(gi, shared.reporter);
    this.uniforms = new UniformNames(gi, shared.reporter);
  }

  /** A block is placed at its glBegin, and what a frame draws by itself at the call that began the frame. */
  private get drawSite(): Site | undefined {
    const { site } = this.gi.runtime;
    if (site === undefined || !DRAWING_CALL.test(site.text)) return this.frameSite ?? site;
    return /^glEnd$/i.test(site.text) ? this.gi.blockSite : site;
  }

  failed(error: number): void {
    this.errors.failed(error);
  }

  ignored(what: IgnoredCall): void {
    const { site } = this.gi.runtime;
    if (what === 'too few vertices') {
      if (this.watchesDraws) this.picture.suspect(this.drawSite, IGNORED[what]);
    } else if (
      site &&
      !this.errors.beginFailed &&
      this.shared.reporter.isFirst(this.ignoredAt(site), IGNORED[what].code)
    ) {
      this.shared.reporter.warn(site, IGNORED[what]);
    }
  }

  cleared(mask: number): void {
    if (mask & GL.COLOR_BUFFER_BIT) this.wasDrawnOn = true;
    this.picture.cleared(mask);
    if (this.frames > 0 || !(mask & GL.COLOR_BUFFER_BIT)) return;
    this.beginPicture();
    if (this.unshown && ++this.unshownPictures === MOST_UNSHOWN_PICTURES) this.reportUnshown();
  }

  drewBlocks(geometry: Geometry, first: number): void {
    this.drew(() => this.sample.take(geometry, first, MOST_SAMPLED), this.gi.context.modelview.top);
  }

  drewMesh(sample: Sample, matrices: Matrices): void {
    this.drew(() => sample, matrices);
  }

  submitted(vertices: number): void {
    const { trace } = this.shared;
    if (trace?.isOn) trace.submitted(this.gi, vertices);
  }

  frameBegan(): void {
    this.frameSite = this.gi.runtime.site ?? this.frameSite;
    this.shared.hasLinkedOnDraw ||= this.gi.links.OnDraw !== undefined;
  }

  frameEnded(): void {
    const { gi, shared } = this;
    this.wasSeen = true;
    this.reportUniforms();
    this.picture.frameEnded();
    if (++this.frames === FRAMES_TO_LINK) this.reportUnlinked();
    if (gi.graphics.main === gi) {
      shared.reporter.framePassed();
      shared.trace?.frameEnded();
    }
    this.beginPicture();
  }

  shown(): void {
    this.wasSeen = true;
  }

  blockLeftOpen(): void {
    this.shared.reporter.warn(this.gi.blockSite, { code: 'unclosed-begin', message: 'This glBegin has no glEnd.' });
  }

  called(name: string, args: readonly unknown[]): void {
    const numbers = args as readonly number[];
    if (name === 'glGetError') this.shared.reporter.errorsRead(this.gi);
    else if (/Variable|Uniform/.test(name)) this.uniforms.used(numbers[0], args[1] as string);
    else if (name.startsWith('glCompile')) this.errors.compiled(numbers[0]);
    else if (name.startsWith('glLink')) this.errors.linked(numbers[0]);
    else if (name === 'glNewList') this.listSite = this.gi.runtime.site;
    else if (name === 'gluPerspective') this.slip(this.gi.runtime.site, badPerspective(numbers));
    else if (name === 'gluLookAt') this.slip(this.gi.runtime.site, this.watchesDraws ? badLookAt(numbers) : undefined);
    else this.pixelsRead(name === 'BufferSavePicture' && numbers[0] === 0 && numbers[8] === 0);
  }

  tracing<T>(run: () => T): T {
    const { trace } = this.shared;
    return trace?.isOn ? trace.during(run) : run();
  }

  rested(): void {
    const { gi } = this;
    const { context } = gi;
    if (context.insideBeginEnd || context.recorder) {
      // A script that was stopped in the middle of its work would have closed them.
      if (gi.runtime.ended) return;
      if (context.insideBeginEnd) this.blockLeftOpen();
      else
        this.slip(this.listSite, {
          code: 'unclosed-list',
          message: 'This glNewList has no glEndList, so all that follows is only recorded.',
        });
      return;
    }
    if (this.shared.trace?.isOn) context.flush();
    this.reportUniforms();
    if (gi.graphics.main !== gi && !gi.hasWindow) return;
    this.reportUnlinked();
    this.reportUnshown();
    this.picture.rested();
  }

  /** Stray vertices come in rows, and one warning is enough for a GI. */
  private ignoredAt(site: Site): Site {
    if (!/^glVertex/i.test(site.text)) return site;
    this.strayVertex ??= site;
    return this.strayVertex;
  }

  private beginPicture(): void {
    if (this.draws > 0) this.drawsByPlace.clear();
    this.draws = 0;
    const isLeftAlone = this.frames === 0 && this.readPictures >= MOST_READ_PICTURES;
    const isDue = this.picture.active || this.frames % FRAMES_PER_LOOK === 0;
    this.watchesDraws = (isDue && !isLeftAlone) || this.shared.trace !== undefined;
  }

  private drew(take: () => Sample, matrices: Matrices): void {
    const { gi, shared } = this;
    const { context } = gi;
    if (shared.trace?.isOn) shared.trace.drew(gi);
    if (++this.draws > MOST_DRAWS) {
      this.watchesDraws = shared.trace !== undefined;
      return;
    }
    const site = this.drawSite;
    const count = (this.drawsByPlace.get(site) ?? 0) + 1;
    const isText = /^RenderText$/i.test(site?.text ?? '');
    this.drawsByPlace.set(site, count);
    this.wasDrawnOn = true;
    if (context.framebuffers.draw === context.framebuffers.window) this.unshown ??= site;
    if (count <= MOST_OF_ONE_PLACE && !isText && context.renderMode === GL.RENDER) {
      this.slip(site, incompleteTexture(context));
      this.slip(site, noLight(context));
      this.slip(site, misspeltStandardUniform(context));
    }
    this.picture.drew(site, () =>
      count <= MOST_OF_ONE_PLACE ? new Draw(context, take(), matrices, isText) : undefined,
    );
  }

  /** A slip is the likeliest cause of an empty picture too, and has been named. */
  private slip(site: Site | undefined, finding: Finding | undefined): void {
    if (finding === undefined) return;
    this.picture.active = false;
    this.shared.reporter.warn(site, finding);
  }

  private pixelsRead(savesPicture: boolean): void {
    this.wasSeen = true;
    this.reportUniforms();
    if (savesPicture && this.picture.active) this.picture.saved();
    else this.picture.read();
    if (savesPicture) this.readPictures = 0;
    else if (this.draws > 0) this.readPictures++;
    if (this.frames === 0) this.beginPicture();
  }

  private reportUniforms(): void {
    if (this.uniforms.report()) this.picture.active = false;
  }

  private reportUnshown(): void {
    const { window } = this.gi;
    if (this.wasSeen || !this.unshown || !window || window.redrawsOnRequest) return;
    const remedy = window.doubleBuffered ? 'InitiateRedraw' : 'glFlush or InitiateRedraw';
    const message = `This is drawn in a window that is never shown. Call ${remedy} after drawing.`;
    this.slip(this.unshown, { code: 'never-shown', message });
  }

  private reportUnlinked(): void {
    const { gi, shared } = this;
    const scope = gi.runtime.findFunction('OnDraw')?.scope;
    const mayBeCalledByHand = this.wasDrawnOn && (shared.namesOnDrawAgain || this.frames === 0);
    if (mayBeCalledByHand || shared.hasLinkedOnDraw || gi.links.OnDraw || !scope?.declaration) return;
    shared.hasLinkedOnDraw = true;
    const message = 'OnDraw is never called, because it is not linked. Call LinkEvent("OnDraw", "OnDraw") on the GI.';
    gi.runtime.warn(message, 'unlinked-handler', locate(scope.source, scope.declaration.name));
  }
}
