// The entry `sunflurry-host/react`: `sunflurry-host/web`, with the element's types for JSX in React 19.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { ScriptInput } from '../interpreter/options.ts';
import type { Diagnostic } from '../lang/diagnostic.ts';
import type { ElementOptions, Script, ScriptElement } from './index.ts';

export * from './index.ts';

type Listener<Detail> = (event: CustomEvent<Detail>) => void;

export interface ScriptElementProps extends DetailedHTMLProps<HTMLAttributes<ScriptElement>, ScriptElement> {
  src?: string;
  base?: string;
  width?: number | string;
  height?: number | string;
  'pixel-ratio'?: number | `${number}` | 'device';
  encoding?: string;
  keys?: string;
  paused?: boolean;
  messages?: boolean;
  warnings?: boolean;
  'extra-canvases'?: boolean;
  source?: ScriptInput;
  options?: ElementOptions;
  onstart?: Listener<Script>;
  onmessage?: Listener<{ text: string; kind: string }>;
  onsave?: Listener<{ path: string; bytes: Uint8Array }>;
  ondiagnostic?: Listener<Diagnostic>;
}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'sunflurry-script': ScriptElementProps;
    }
  }
}
