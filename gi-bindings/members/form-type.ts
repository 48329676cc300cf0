import type { Runtime } from '../../interpreter/runtime.ts';
import { method, type ObjectType, objectType, property } from '../../interpreter/tables/member.ts';
import { real, text } from '../../interpreter/tables/params.ts';
import { ScriptObject } from '../../interpreter/values/value.ts';
import { Form } from '../scene/form.ts';
import { Graphics } from '../scene/graphics.ts';
import { FORM_HANDLE, type FormElement, Windows } from '../scene/windows.ts';

/** What `Form` and `ThisForm` stand for. */
export class FormObject extends ScriptObject {
  readonly runtime: Runtime;
  readonly handle = FORM_HANDLE;
  caption = '';

  constructor(runtime: Runtime) {
    super(formType);
    this.runtime = runtime;
  }
}

export const formElementType: ObjectType = objectType<FormElement>({
  name: 'FormElement',
  doc: 'A place on the form that a GI can draw on: a canvas in a browser.',
  origin: 'example',
  members: {
    Handle: property({
      doc: 'A number that GI.Init takes for the element.',
      origin: 'documented',
      get: (element) => element.handle,
    }),
    Name: property({
      doc: 'The name that the script first used for it.',
      origin: 'ours',
      get: (element) => element.name,
    }),
  },
});

export const formType: ObjectType = objectType<FormObject>({
  name: 'Form',
  doc: "The script's form. Any other name after the dot is one of its elements.",
  origin: 'example',
  instance: (runtime) => runtime.service(FormObject),
  members: {
    ThisForm: property({ doc: 'The form itself.', origin: 'example', returns: 'Form', get: (form) => form }),
    IsFullyInitialized: property({
      doc: '1 once the module body and OnOpen have run.',
      origin: 'example',
      get: (form) => form.runtime.opened,
    }),
    Handle: property({
      doc: "A number that GI.Init takes for the form's first element.",
      origin: 'documented',
      get: (form) => form.handle,
    }),
    Caption: property({
      doc: 'The title, which a host may show.',
      origin: 'ours',
      accepts: text('caption'),
      get: (form) => form.caption,
      set: (form, caption) => {
        form.caption = caption;
        form.runtime.service(Graphics).host.setCaption?.(caption);
      },
    }),
    SetTimer: method({
      doc: 'Calls the function OnTimer at this interval. 0 stops the timer.',
      origin: 'ours',
      params: [real('milliseconds')],
      run: (form, interval) => form.runtime.service(Form).setTimer(interval),
    }),
    Close: method({
      doc: 'Calls the function OnClose, if there is one, and ends all threads.',
      origin: 'ours',
      params: [],
      run: (form) => form.runtime.service(Form).close(),
    }),
  },
  fallback: (name) =>
    property({
      doc: 'An element of the form.',
      origin: 'example',
      returns: 'FormElement',
      get: (form) => form.runtime.service(Windows).element(formElementType, name),
    }),
});
