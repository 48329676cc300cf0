import * as GL from '../constants.generated.ts';
import type { GlCore } from '../core.ts';
import type { ClientImage } from '../pixels/client-image.ts';
import type { PixelTransfer } from '../pixels/pixel-transfer.ts';
import type { InternalFormat } from './internal-formats.ts';
import { type Attachment, RenderTarget } from './render-target.ts';
import { type TextureStorage, unfilteredStorage } from './texture-storage.ts';

/** The steps of one operation that each need an image or a framebuffer of their own. */
export type Role = 'resolved' | 'staged' | 'encoded' | 'uploaded' | 'level' | 'kept' | 'destination';

/** More than any one operation uses. */
const MOST_TEXTURES = 8;

interface Size {
  width: number;
  height: number;
}

/** Textures and framebuffers for pixels on their way. What they hold is good until the role's next use. */
export class Scratch {
  private readonly context: GlCore;
  private readonly textures = new Map<string, TextureStorage>();
  private readonly targets = new Map<Role, RenderTarget>();

  constructor(context: GlCore) {
    this.context = context;
  }

  texture(role: Role, format: InternalFormat, { width, height }: Size): TextureStorage {
    // Uploads come in every size, so they share one texture. Targets come in few, which alternate within a frame.
    const key = `${role} ${format.storage.sized} ${role === 'uploaded' ? '' : [width, height]}`;
    const texture = this.textures.get(key) ?? this.newTexture();
    this.textures.delete(key);
    this.textures.set(key, texture);
    const image = texture.image(GL.TEXTURE_2D, 0);
    if (image?.width !== width || image.height !== height || image.format.base !== format.base) {
      texture.define(GL.TEXTURE_2D, 0, format, { width, height, depth: 1 });
    }
    return texture;
  }

  attachment(role: Role, format: InternalFormat, size: Size): Attachment {
    return this.texture(role, format, size).attachment(GL.TEXTURE_2D, 0);
  }

  upload(format: InternalFormat, pixels: ClientImage, transfer?: PixelTransfer): TextureStorage {
    const texture = this.texture('uploaded', format, pixels);
    texture.write(GL.TEXTURE_2D, 0, pixels, 0, 0, 0, transfer);
    return texture;
  }

  target(role: Role): RenderTarget {
    const target = this.targets.get(role) ?? new RenderTarget(this.context.device);
    this.targets.set(role, target);
    return target;
  }

  dispose(): void {
    for (const part of [...this.targets.values(), ...this.textures.values()]) part.dispose();
  }

  private newTexture(): TextureStorage {
    for (const [key, leastRecent] of this.textures) {
      if (this.textures.size < MOST_TEXTURES) break;
      this.textures.delete(key);
      leastRecent.dispose();
    }
    return unfilteredStorage(this.context.device);
  }
}
