// What a host supplies for graphics. All behaviour lives above these interfaces.

/** A class of the DOM, named so that a Node program's types compile without that library. */
type DomType<Name extends string> = typeof globalThis extends Record<Name, { prototype: infer Type }> ? Type : never;
type WebGl = DomType<'WebGL2RenderingContext'>;

export interface Size {
  width: number;
  height: number;
}

/** 8-bit RGBA, top row first, not premultiplied. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8Array;
}

/** A DOM event reduced to its fields, as `--input` files hold it. Positions are script pixels from the top left. */
export interface InputEvent {
  type:
    | 'keydown'
    | 'keyup'
    | 'mousemove'
    | 'mousedown'
    | 'mouseup'
    | 'wheel'
    | 'focus'
    | 'blur'
    | 'resize'
    | 'pointerlockchange';
  code?: string;
  key?: string;
  repeat?: boolean;
  button?: number;
  offsetX?: number;
  offsetY?: number;
  movementX?: number;
  movementY?: number;
  deltaY?: number;
  /** For `mousemove`: the pointer is outside the window and drags nothing. Only `u_mouse` follows it. */
  outside?: boolean;
  shiftKey?: boolean;
  ctrlKey?: boolean;
  altKey?: boolean;
  /** For `resize`. */
  width?: number;
  height?: number;
  /** For `pointerlockchange`. */
  locked?: boolean;
}

/** An event of a recording: delivered in that frame, counted from 1, before `OnDraw`. */
export interface RecordedEvent extends InputEvent {
  frame: number;
}

/** A finished, single-sampled RGBA8 picture on the script's context. */
export interface FinishedFrame {
  gl: WebGl;
  framebuffer: DomType<'WebGLFramebuffer'>;
  width: number;
  height: number;
}

/** Input that would scroll a page. */
export type Gesture = 'keys' | 'wheel' | 'drag';

/** The place where a form element's GI is shown: a canvas, or nothing at all when headless. */
export interface Surface {
  /** The size when it is opened; later sizes arrive as `resize` events. */
  readonly width: number;
  readonly height: number;
  /** Shows a frame. The scissor test is off; it may change only the framebuffer bindings. Headless hosts omit it. */
  present?(frame: FinishedFrame): void;
  /** Starts sending input to `listener`; `takes` tells what the script has a use for. Gives a function that stops it. */
  listen?(listener: (event: InputEvent) => void, takes: (gesture: Gesture) => boolean): () => void;
  /** Asks for or gives up pointer lock; `pointerlockchange` tells the outcome. Without it, capture succeeds at once. */
  lockPointer?(locked: boolean): void;
  hideCursor?(hidden: boolean): void;
}

export interface FontRequest {
  family: string;
  bold: boolean;
  italic: boolean;
}

/** Canvas 2D, for drawing glyphs. */
export interface GlyphHost {
  createContext(width: number, height: number): DomType<'CanvasRenderingContext2D'>;
  /** Loads what text in this family needs. Gives the name of the font that replaces it, if that has other widths. */
  load(family: string): Promise<string | undefined>;
  /** The CSS font-family list to draw `character` with, or `undefined` when no allowed font has it. */
  families(font: FontRequest, character: string): string | undefined;
}

/** The platform's JPEG codec. */
export interface JpegHost {
  /** The picture, turned as its Exif orientation says, or `undefined` when the file is malformed. */
  decode(file: Uint8Array): Promise<Picture | undefined>;
  /** `quality` is from 0 to 100. */
  encode(opaque: Picture, quality: number): Promise<Uint8Array>;
}

export interface GraphicsHost {
  readonly jpeg: JpegHost;
  /** The script's one context, in WebGL's default state. Asked for at the first `GI.Init`. */
  openContext(): WebGl | Promise<WebGl>;
  /** Called at dispose, when the default state is back and every resource is deleted but the `SpareRenderbuffers`. */
  closeContext(gl: WebGl): void;
  /** The surface for a form element; `index` counts the names in order of first use. `undefined` refuses it. */
  openSurface(name: string, index: number): Surface | undefined;
  /** Asked for at the first use of text. */
  openGlyphs(): GlyphHost | Promise<GlyphHost>;
  setCaption?(caption: string): void;
}

export interface FrameStatistics {
  /** Counted from 1. */
  frame: number;
  framesPerSecond: number;
  cpuMilliseconds: number;
  drawCalls: number;
}

/** What the embedding API hands to the graphics of one script. */
export interface GraphicsSettings {
  host: GraphicsHost;
  /** Input to replay on the main GI: the first with a window, or else the last one made. */
  input?: readonly RecordedEvent[];
  /** SunFlurry's microcode numbers, each mapped to the name of one of our commands. */
  modelCommands?: Record<number, string>;
  /** After each frame of the main GI. The drawing thread then yields, so a pause or stop lands between frames. */
  onFrame?(statistics: FrameStatistics): void;
  /** Each live event that the main GI receives, numbered so that replaying it repeats the run. */
  onInput?(event: RecordedEvent): void;
}
