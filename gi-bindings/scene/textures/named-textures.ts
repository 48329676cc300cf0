import { ScriptError } from '../../../interpreter/errors.ts';
import { foldCase } from '../../../lang/source.ts';
import * as GL from '../../opengl/constants.generated.ts';
import type { Extent } from '../../opengl/pixels/client-image.ts';
import type { Texture } from '../../opengl/textures/texture.ts';
import type { Gi, GiPart } from '../gi.ts';
import { NameIndex, type NameRange } from '../objects/name-index.ts';
import { MULTISAMPLE_TYPE, TARGETS_BY_TYPE } from './shape.ts';
import { TextureTargets } from './targets.ts';
import { fillTexture } from './texture-pixels.ts';
import type { TextureTarget } from './texture-target.ts';

export interface TextureRequest {
  type: number;
  mipmaps: boolean;
  name: string;
}

interface Entry extends TextureRequest {
  texture: Texture;
  key: string;
  /** Rises in the order of making. */
  serial: number;
}

const ENTRY_BYTES = 1000;

/** The textures that a GI's own members made. They are OpenGL textures too, so `glDeleteTextures` may take any away. */
export class NamedTextures implements GiPart {
  private readonly gi: Gi;
  private readonly entries = new Map<Texture, Entry>();
  private readonly byName = new NameIndex<Entry>();
  private made = 0;
  /** All the textures, kept until one comes or goes. */
  private listed: Texture[] | undefined;

  constructor(gi: Gi) {
    this.gi = gi;
    gi.context.textures.onDelete = (texture) => this.forget(texture);
  }

  /** Raises unless the limits have room for such a texture. */
  checkRoom({ width, height, depth }: Extent): void {
    this.gi.runtime.budget.check('textureSize', Math.max(width, height, depth));
    this.gi.context.device.checkRoom(4 * width * height * depth);
  }

  add(request: TextureRequest, extent: Extent, texels?: Uint8Array): number {
    const { context, runtime } = this.gi;
    this.checkRoom(extent);
    runtime.budget.allocate(ENTRY_BYTES + 2 * request.name.length);
    const texture = context.textures.create(TARGETS_BY_TYPE[request.type]);
    try {
      fillTexture(texture, extent, texels);
      texture.setParameter(GL.TEXTURE_MIN_FILTER, [request.mipmaps ? GL.LINEAR_MIPMAP_LINEAR : GL.LINEAR]);
      if (request.mipmaps) texture.generateMipmap();
    } catch (error) {
      context.textures.delete(texture.name);
      throw error;
    }
    const entry = { ...request, texture, key: foldCase(request.name), serial: ++this.made };
    this.entries.set(texture, entry);
    this.byName.add(entry);
    this.listed?.push(texture);
    return texture.name;
  }

  /** Any OpenGL texture, whoever made it. */
  numbered(number: number): Texture {
    const texture = this.gi.context.textures.named(number);
    if (texture === undefined) throw new ScriptError('graphics', `There is no texture ${number}.`);
    return texture;
  }

  /** The render target of any texture, made at its first use. */
  targetOf(texture: Texture): TextureTarget {
    return this.gi.part(TextureTargets).of(texture, this.entries.get(texture)?.type === MULTISAMPLE_TYPE);
  }

  /** The textures whose names are in the range, or all, in the order of making. */
  find(range?: NameRange): readonly Texture[] {
    if (range === undefined && this.listed !== undefined) return this.listed;
    const found = range ? this.byName.find(range).sort((a, b) => a.serial - b.serial) : [...this.entries.values()];
    const textures = found.map(({ texture }) => texture);
    this.gi.runtime.budget.work(textures.length);
    if (range === undefined) this.listed = textures;
    return textures;
  }

  get count(): number {
    return this.entries.size;
  }

  delete(range?: NameRange): void {
    for (const { name } of this.find(range)) this.gi.context.textures.delete(name);
  }

  measure(): number {
    return [...this.entries.values()].reduce((bytes, { name }) => bytes + ENTRY_BYTES + 2 * name.length, 0);
  }

  private forget(texture: Texture): void {
    const entry = this.entries.get(texture);
    if (entry !== undefined) {
      this.entries.delete(texture);
      this.byName.delete(entry);
      this.listed = undefined;
    }
    this.gi.part(TextureTargets).discard(texture);
  }
}
