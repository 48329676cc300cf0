import { ScriptError } from '../../../interpreter/errors.ts';
import { foldCase } from '../../../lang/source.ts';
import * as GL from '../../opengl/constants.generated.ts';
import type { Extent } from '../../opengl/images/client-image.ts';
import type { Texture } from '../../opengl/images/texture.ts';
import type { Gi, GiPart } from '../gi.ts';
import { NameIndex, type NameRange } from '../objects/name-index.ts';
import { MULTISAMPLE_TYPE, TARGETS_BY_TYPE } from './shape.ts';
import { fillTexture } from './texture-pixels.ts';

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
export class TextureShelf implements GiPart {
  private readonly gi: Gi;
  private readonly entries = new Map<Texture, Entry>();
  private readonly byName = new NameIndex<Entry>();
  private made = 0;

  constructor(gi: Gi) {
    this.gi = gi;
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
    return texture.name;
  }

  /** Any OpenGL texture, whoever made it. */
  numbered(number: number): Texture {
    const texture = this.gi.context.textures.named(number);
    if (texture === undefined) throw new ScriptError('graphics', `There is no texture ${number}.`);
    return texture;
  }

  isLive(texture: Texture): boolean {
    return this.gi.context.textures.named(texture.name) === texture;
  }

  isMultisample(texture: Texture): boolean {
    return this.entries.get(texture)?.type === MULTISAMPLE_TYPE;
  }

  /** The textures whose names are in the range, or all, in the order of making. */
  find(range?: NameRange): Texture[] {
    const found = range ? this.byName.find(range).sort((a, b) => a.serial - b.serial) : [...this.entries.values()];
    this.gi.runtime.budget.work(found.length);
    for (const entry of found) if (!this.isLive(entry.texture)) this.forget(entry);
    return found.map(({ texture }) => texture).filter((texture) => this.entries.has(texture));
  }

  delete(range?: NameRange): void {
    for (const texture of this.find(range)) {
      this.forget(this.entries.get(texture) as Entry);
      this.gi.context.textures.delete(texture.name);
    }
  }

  measure(): number {
    this.find();
    return [...this.entries.values()].reduce((bytes, { name }) => bytes + ENTRY_BYTES + 2 * name.length, 0);
  }

  private forget(entry: Entry): void {
    this.entries.delete(entry.texture);
    this.byName.delete(entry);
  }
}
