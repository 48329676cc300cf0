import type { JpegHost, Picture } from '../gi-bindings/host.ts';
import { canvasOf, createContext } from './canvas-2d.ts';

export const browserJpeg: JpegHost = {
  async decode(file: Uint8Array): Promise<Picture | undefined> {
    const image = await createImageBitmap(new Blob([file as BlobPart])).catch(() => undefined);
    if (image === undefined) return undefined;
    const { width, height } = image;
    const context = createContext(width, height);
    context.drawImage(image, 0, 0);
    image.close();
    return { width, height, data: new Uint8Array(context.getImageData(0, 0, width, height).data.buffer) };
  },

  async encode(picture: Picture, quality: number): Promise<Uint8Array> {
    const canvas = canvasOf(picture);
    const options = { type: 'image/jpeg', quality: quality / 100 };
    const blob = await ('toBlob' in canvas
      ? new Promise<Blob>((resolve) => canvas.toBlob(resolve as BlobCallback, options.type, options.quality))
      : canvas.convertToBlob(options));
    return new Uint8Array(await blob.arrayBuffer());
  },
};
