// Between pictures and textures. None of it touches the script's bindings or pixel settings.
import { ScriptError } from '../../../interpreter/errors.ts';
import type { Picture } from '../../host.ts';
import { joinBytes } from '../../join-bytes.ts';
import * as GL from '../../opengl/constants.generated.ts';
import type { GlContext } from '../../opengl/context.ts';
import { RGBA8 } from '../../opengl/images/internal-formats.ts';
import { readTexture } from '../../opengl/images/read-back.ts';
import { ClientImage, type Extent } from '../../opengl/pixels/client-image.ts';
import { toPicture } from '../../opengl/pixels/picture.ts';
import { scalePixels } from '../../opengl/pixels/scale-pixels.ts';
import type { Texture } from '../../opengl/textures/texture.ts';
import { flipRows } from '../../picture-pixels.ts';

export function rgbaImage(extent: Extent, bytes?: Uint8Array): ClientImage {
  return ClientImage.tight(GL.RGBA, GL.UNSIGNED_BYTE, extent, bytes);
}

/** Gives the texture its size. `texels` are RGBA in OpenGL's order, layer after layer; without them it is transparent. */
export function fillTexture(texture: Texture, extent: Extent, texels?: Uint8Array): void {
  const { faces } = texture;
  const each = { ...extent, depth: extent.depth / faces.length };
  const size = 4 * each.width * each.height * each.depth;
  faces.forEach((face, index) => {
    texture.define(face, 0, RGBA8, each);
    if (texels) texture.write(face, 0, rgbaImage(each, texels.subarray(index * size, (index + 1) * size)));
  });
}

/** The picture as texels for `fillTexture`, rescaled if need be. It may use up the picture. */
export function texelsOf(context: GlContext, target: number, picture: Picture, extent: Extent): Uint8Array {
  const { width, height, depth } = extent;
  let { data } = picture;
  if (picture.width !== width || picture.height !== height * depth) {
    const scaled = rgbaImage({ width, height: height * depth, depth: 1 });
    scalePixels(rgbaImage({ ...picture, depth: 1 }, data), scaled, context.device.allowance);
    data = scaled.bytes;
  }
  // OpenGL counts a cube face's rows from the top, which is what makes the six pictures of a sky join up.
  if (target === GL.TEXTURE_CUBE_MAP) return data;
  return flipRows({ width, height: height * depth, data }, height).data;
}

/** The size that all the faces of a texture have at level 0. */
export function sizeOfTexture(texture: Texture): Extent {
  const [first, ...others] = texture.faces.map((face) => texture.image(face, 0));
  if (first && first.width * first.height * first.depth > 0 && others.every((image) => image?.width === first.width)) {
    return first;
  }
  throw new ScriptError('graphics', `Texture ${texture.name} has not been given its pixels.`);
}

/** The reverse of `texelsOf`. */
export function pictureOfTexture(context: GlContext, texture: Texture): Picture {
  const { width, height } = sizeOfTexture(texture);
  const faces = texture.faces.map((face) => toPicture(context, readTexture(context, texture, face, 0)));
  if (faces.length === 1) return faces[0];
  return { width, height: height * faces.length, data: joinBytes(faces.map((face) => flipRows(face).data)) };
}
