import type { JpegHost, Picture } from '../gi-bindings/host.ts';
import { loadCanvasPackage } from './canvas-package.ts';

/** The package holds libjpeg-turbo, as Chromium does, so the hosts decode to the same pixels. */
export const headlessJpeg: JpegHost = {
  async decode(file: Uint8Array): Promise<Picture | undefined> {
    const { createCanvas, loadImage } = await loadCanvasPackage('JPEG');
    const image = await loadImage(file).catch(() => undefined);
    if (image === undefined) return undefined;
    const { width, height } = image;
    const context = createCanvas(width, height).getContext('2d');
    context.drawImage(image, 0, 0);
    return { width, height, data: new Uint8Array(context.getImageData(0, 0, width, height).data) };
  },

  async encode({ width, height, data }: Picture, quality: number): Promise<Uint8Array> {
    const { createCanvas, ImageData } = await loadCanvasPackage('JPEG');
    const canvas = createCanvas(width, height);
    canvas.getContext('2d').putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0);
    return new Uint8Array(await canvas.encode('jpeg', quality));
  },
};
