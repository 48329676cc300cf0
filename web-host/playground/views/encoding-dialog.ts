import { ENCODINGS, textOf } from '../project/text-file.ts';
import { control } from './controls.ts';

const LINES_SHOWN = 6;

/** The list of encodings, with `chosen` in it even if it is not one that is offered. */
export function fillEncodings(list: HTMLSelectElement, chosen: string): void {
  const labels = Object.entries({ ...ENCODINGS, ...((chosen in ENCODINGS || { [chosen]: chosen }) as object) });
  list.replaceChildren(...labels.map(([name, label]) => new Option(label, name, false, name === chosen)));
}

/** Lets the user choose from the list, by how the file's own words look. */
export async function askEncoding(path: string, bytes: Uint8Array): Promise<string> {
  const dialog = control<HTMLDialogElement>('encoding-dialog');
  const list = control<HTMLSelectElement>('encoding-choice');
  const preview = (): void => {
    const lines = textOf(bytes, list.value)?.split(/[\r\n]+/);
    const telling = lines?.filter((line) => /\P{ASCII}/u.test(line));
    const shown = (telling?.length ? telling : lines)?.slice(0, LINES_SHOWN).map((line) => line.trim().slice(0, 200));
    control('encoding-preview').textContent = shown?.join('\n') ?? 'The file is not text in this encoding.';
  };
  control('encoding-file').textContent = path;
  fillEncodings(list, 'windows-1251');
  list.onchange = preview;
  preview();
  dialog.returnValue = '';
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener('close', resolve, { once: true }));
  if (dialog.returnValue !== 'open') throw new Error(`${path} was not opened.`);
  return list.value;
}
