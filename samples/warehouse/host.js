// What the game uses and sunflurry-host lacks: a label and a button on its form, and a Sound object.
import { call, method, objectType, ownRuntime, params, property, ScriptObject } from 'sunflurry-host';

const inPage = typeof document !== 'undefined';

// The scripts do not say what their form looks like, so this does.
const TAGS = { счёт: 'output', заново: 'button' };
const controls = new Map();
let bar;

/** The DOM element for one of the form's. Headless, a plain object takes what is assigned. */
function controlOf({ name }) {
  const key = name.toLowerCase();
  if (!controls.has(key)) controls.set(key, inPage ? addToPage(TAGS[key] ?? 'span') : {});
  return controls.get(key);
}

function addToPage(tag) {
  bar ??= document.body.appendChild(document.createElement('div'));
  bar.style.cssText = 'display:flex; gap:16px; align-items:center; padding:10px; color:white; font:16px sans-serif';
  const control = bar.appendChild(document.createElement(tag));
  control.style.font = 'inherit';
  // A click leaves the keyboard with the game.
  control.onmousedown = (event) => event.preventDefault();
  return control;
}

const formElementType = objectType({
  name: 'FormElement',
  doc: 'A label or a button.',
  origin: 'ours',
  members: {
    Caption: property({
      doc: 'The text that it shows.',
      origin: 'ours',
      accepts: params.text('caption'),
      get: (element) => controlOf(element).textContent,
      set(element, caption) {
        controlOf(element).textContent = caption;
      },
    }),
    LinkEvent: method({
      doc: 'Names the function that a click calls.',
      origin: 'ours',
      params: [params.text('event'), params.handler('function')],
      *run(element, _event, handler) {
        const runtime = yield* ownRuntime();
        function* click() {
          yield call(handler, []);
        }
        controlOf(element).onclick = () => runtime.post(click());
      },
    }),
  },
});

class Sound extends ScriptObject {
  constructor(bytes) {
    super(soundType);
    this.audio = inPage ? new Audio(URL.createObjectURL(new Blob([bytes], { type: 'audio/wav' }))) : undefined;
  }
}

const soundType = objectType({
  name: 'Sound',
  doc: 'A sound from a WAV file.',
  origin: 'ours',
  statics: {
    Load: method({
      doc: "Reads one of the script's files.",
      origin: 'ours',
      returns: 'Sound',
      params: [params.text('path')],
      *run(runtime, path) {
        return new Sound(yield* runtime.readFile(path));
      },
    }),
  },
  members: {
    Play: method({
      doc: 'Starts it, and does not wait. A browser stays silent until the visitor has pressed something.',
      origin: 'ours',
      params: [],
      run({ audio }) {
        audio?.play().catch(() => {});
      },
    }),
  },
});

export default { libraries: [{ types: [formElementType, soundType] }] };
