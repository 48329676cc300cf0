import { countOf } from '../../../interpreter/count-of.ts';
import { element } from '../../element/dom.ts';
import { downloadUrl } from '../../element/download-list.ts';
import { control } from './controls.ts';

let shown: { bytes: Uint8Array; encoding: string; url: string } | undefined;

/** Shows a file that is not text: as a picture if it is one. */
export function previewFile(bytes: Uint8Array, encoding: string): void {
  if (shown?.bytes === bytes && shown.encoding === encoding) return;
  if (shown) URL.revokeObjectURL(shown.url);
  shown = { bytes, encoding, url: downloadUrl(bytes) };
  const size = countOf(bytes.length, 'byte');
  const picture = element('img', { src: shown.url, alt: '' });
  const caption = element('p', {}, size);
  picture.onload = (): void => caption.prepend(`${picture.naturalWidth}×${picture.naturalHeight} · `);
  picture.onerror = (): void => {
    picture.remove();
    caption.append(`, which are not text in ${encoding}. If this file is text, choose its encoding above.`);
  };
  control('preview').replaceChildren(picture, caption);
}
