import { type Library, property } from '../../interpreter/tables/member.ts';
import { FormObject, formElementType, formType } from './form-type.ts';
import { giType } from './gi-type.ts';
import { giModelType } from './model-type.ts';
import { giObjectType } from './object-type.ts';

export const graphicsLibrary: Library = {
  values: {
    ThisForm: property({
      doc: "The script's form.",
      origin: 'example',
      returns: 'Form',
      get: (runtime) => runtime.service(FormObject),
    }),
  },
  types: [giType, giObjectType, giModelType, formType, formElementType],
};
