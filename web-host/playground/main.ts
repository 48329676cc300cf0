import '../index.ts';
import samples from 'virtual:samples';
import { control, download, notify, onClick, reporting } from './controls.ts';
import { Editor } from './editor.ts';
import { encodeLink } from './link.ts';
import { workFromFiles } from './open-files.ts';
import { Shelf, STARTER } from './shelf.ts';
import { Stage } from './stage.ts';

const shelf = new Shelf(samples);
const stage = new Stage();
const editor = new Editor((text) => shelf.change({ text }));
const fileChooser = control<HTMLInputElement>('file');
const documents = control<HTMLSelectElement>('documents');

function run(): void {
  stage.run(shelf.work, shelf.sample);
}

function show(): void {
  editor.open(shelf.work.text, Object.keys(shelf.sample?.options.globals ?? {}));
  run();
}

async function openFromAddress(): Promise<void> {
  await shelf.openFromAddress();
  show();
}

function save(): void {
  download(shelf.work.name, shelf.work.text);
}

async function openChosenFiles(): Promise<void> {
  const chosen = [...(fileChooser.files ?? [])];
  fileChooser.value = '';
  if (chosen.length === 0) return;
  const work = await workFromFiles(chosen, shelf.work);
  if (work.name === shelf.work.name && work.text === shelf.work.text) shelf.change(work);
  else shelf.add(work);
  await openFromAddress();
}

async function share(): Promise<void> {
  const link = new URL(`#${await encodeLink(shelf.work)}`, location.href).href;
  try {
    await navigator.clipboard.writeText(link);
    notify('Copied a link that holds the script.');
  } catch {
    prompt('Copy this link:', link);
  }
}

onClick('run', () => {
  run();
  stage.focus();
});
onClick('record', () => stage.toggleRecording(shelf.work, shelf.sample));
onClick('new', () => {
  shelf.add(STARTER);
  show();
});
onClick('open', () => fileChooser.click());
onClick('save', save);
onClick('share', share);
onClick('delete', () => {
  if (confirm(`Delete ${shelf.work.name} from this browser?`)) location.hash = shelf.remove();
});
fileChooser.addEventListener('change', reporting(openChosenFiles));
documents.addEventListener('change', () => {
  location.hash = documents.value;
});
addEventListener('hashchange', reporting(openFromAddress));
addEventListener(
  'keydown',
  (event) => {
    const action = event.code === 'KeyS' ? save : event.key === 'Enter' ? run : undefined;
    if (action === undefined || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  },
  { capture: true },
);

await reporting(openFromAddress)();
