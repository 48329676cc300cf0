// The two ways of putting atlas cells on the screen: with our own program, or with the script's.
import { saveAttributes } from '../../opengl/attribute-stack.ts';
import { begin, color, end, texCoord, vertex } from '../../opengl/commands.ts';
import * as GL from '../../opengl/constants.generated.ts';
import type { GlContext } from '../../opengl/context.ts';
import { identityMatrix } from '../../opengl/matrix-stack.ts';
import type { ProgramChoice, UserProgram } from '../../opengl/pipeline/user-program.ts';
import { hasVariable, setVariable, useProgram } from '../../opengl/shaders/commands.ts';
import type { Cell, Page } from './atlas.ts';

/** Where the top left of a text is. `down` is the way along y in which its lines go. */
export interface Origin {
  x: number;
  y: number;
  z: number;
  down: 1 | -1;
}

function channelOf(colour: number, index: number): number {
  return ((colour >> (8 * index)) & 0xff) / 255;
}

export function channelsOf(colour: number): [red: number, green: number, blue: number] {
  return [channelOf(colour, 0), channelOf(colour, 1), channelOf(colour, 2)];
}

/** Draws cells as quads, in as few blocks as their pages allow. */
export abstract class Pen {
  protected readonly context: GlContext;
  protected readonly origin: Origin;
  private page: Page | undefined;

  constructor(context: GlContext, origin: Origin) {
    this.context = context;
    this.origin = origin;
  }

  setColour(colour: number, opacity = 1): void {
    color(this.context, channelOf(colour, 0), channelOf(colour, 1), channelOf(colour, 2), opacity);
  }

  /** `left` and `top` are pixels from the origin. */
  draw(cell: Cell, left: number, top: number, width: number, height: number): void {
    const { context } = this;
    const { x, y, z, down } = this.origin;
    if (cell.page !== this.page) {
      this.endBlock();
      this.page = cell.page;
      this.usePage(cell.page);
    }
    if (!context.insideBeginEnd) begin(context, GL.QUADS);
    for (let corner = 0; corner < 4; corner++) {
      const across = corner >> 1;
      const below = (corner ^ across) & 1;
      texCoord(context, cell.u + across * cell.uSize, cell.v + below * cell.vSize, 0, 1);
      vertex(context, x + left + across * width, y + down * (top + below * height), z, 1);
    }
  }

  /** Ends the block and leaves no program in use. */
  abstract finish(): void;

  protected abstract usePage(page: Page): void;

  protected endBlock(): void {
    if (this.context.insideBeginEnd) end(this.context);
  }
}

/** With a program of its own, text is free of lighting, fog and the script's texture state without touching them. */
class GlyphProgram implements UserProgram, ProgramChoice {
  readonly vertex = `void sf_main() {
    gl_Position = sf_ftransform();
    sf_ClipVertex = sf_ModelViewMatrix * sf_Vertex;
    sf_FrontColor = sf_Color;
    sf_BackColor = sf_Color;
    sf_TexCoord[0] = sf_MultiTexCoord0;
  }`;
  readonly fragment = `uniform sampler2D atlas;
  void sf_main() {
    vec4 texel = texture(atlas, sf_TexCoord[0].xy);
    if (texel.a == 0.0) discard;
    sf_FragColor = sf_Color * vec4(texel.rgb == texel.aaa ? vec3(1) : texel.rgb / texel.a, texel.a);
  }`;
  readonly shareable = true;
  page: Page | undefined;

  select(): UserProgram {
    return this;
  }

  prepare(context: GlContext): void {
    if (this.page) context.textures.bindForDraw(0, this.page.texture);
  }
}

/** The script's program must be off. */
export class StandardPen extends Pen {
  private readonly program: GlyphProgram;

  constructor(context: GlContext, origin: Origin) {
    super(context, origin);
    this.program = context.part(GlyphProgram);
    // Texts in a row merge, because each puts back the state that the one before was given under.
    context.setState(context, 'program', this.program);
  }

  finish(): void {
    this.endBlock();
    this.context.setState(this.context, 'program', undefined);
  }

  protected usePage(page: Page): void {
    if (page !== this.program.page) this.context.flush();
    this.program.page = page;
  }
}

/** Draws with the script's program, and tells it about each glyph. */
export class ShaderPen extends Pen {
  private readonly program: number;
  private readonly readsPlaces: boolean;
  private readonly restore: () => void;
  private readonly textureMatrix: Float64Array;

  constructor(context: GlContext, origin: Origin, program: number) {
    super(context, origin);
    this.program = program;
    this.readsPlaces = hasVariable(context, program, 'u_textpos') || hasVariable(context, program, 'u_screenpos');
    // A program may leave either stage to fixed function, which must then pass the glyph through untouched.
    this.restore = saveAttributes(context, GL.ENABLE_BIT | GL.TEXTURE_BIT);
    context.change();
    this.textureMatrix = context.textureMatrices[0].top.slice();
    context.textureMatrices[0].load(identityMatrix());
    context.enabled.delete(GL.LIGHTING);
    context.enabled.delete(GL.FOG);
    const { texture } = context.state;
    for (const unit of texture.units) unit.enabled.clear();
    texture.activeUnit = 0;
    texture.units[0].enabled.add(GL.TEXTURE_2D);
    texture.units[0].envMode = GL.MODULATE;
    useProgram(context, program);
    this.set('u_texture', [0]);
  }

  set(name: string, values: number[]): void {
    setVariable(this.context, this.program, name, values);
  }

  override draw(cell: Cell, left: number, top: number, width: number, height: number): void {
    if (this.readsPlaces) {
      const { x, y, down } = this.origin;
      this.endBlock();
      this.set('u_textpos', [cell.u, cell.v, cell.uSize, cell.vSize]);
      this.set('u_screenpos', [x + left, y + down * top, width, height]);
    }
    super.draw(cell, left, top, width, height);
  }

  finish(): void {
    this.endBlock();
    useProgram(this.context, 0);
    this.restore();
    this.context.textureMatrices[0].load(this.textureMatrix);
  }

  protected usePage(page: Page): void {
    this.context.textures.bind(page.texture, 0);
  }
}
