import { ScriptError } from '../../interpreter/errors.ts';
import type { Runtime, Service } from '../../interpreter/runtime.ts';
import type { ObjectType } from '../../interpreter/tables/member.ts';
import type { Task } from '../../interpreter/threads/task.ts';
import { ScriptObject } from '../../interpreter/values/value.ts';
import { foldCase } from '../../lang/source.ts';
import type { InputEvent, Size, Surface } from '../host.ts';
import type { Gi, SceneTypes, WindowOptions } from './gi.ts';
import { Graphics } from './graphics.ts';

/** The form's handle. Those of its elements follow. */
export const FORM_HANDLE = 0x10000;

/** One of the host's surfaces, with the GI that draws on it. */
class Window {
  readonly surface: Surface;
  readonly stopListening: (() => void) | undefined;
  size: Size;
  gi: Gi | undefined;

  constructor(surface: Surface) {
    this.surface = surface;
    this.size = { width: surface.width, height: surface.height };
    this.stopListening = surface.listen?.(
      (event) => this.receive(event),
      (gesture) => this.gi?.input.takes(gesture) ?? false,
    );
  }

  private receive(event: InputEvent): void {
    if (event.type === 'resize') this.size = { width: event.width ?? 1, height: event.height ?? 1 };
    this.gi?.input.receive(event);
  }
}

export class FormElement extends ScriptObject {
  readonly name: string;
  readonly handle: number;

  constructor(type: ObjectType, name: string, handle: number) {
    super(type);
    this.name = name;
    this.handle = handle;
  }
}

/** The form's elements. One gets a surface when a GI first draws on it, and the form itself stands for the first surface. */
export class Windows implements Service {
  private readonly graphics: Graphics;
  private readonly elements = new Map<string, FormElement>();
  /** In the order of `windows`. */
  private readonly drawnOn: FormElement[] = [];
  private readonly windows: Window[] = [];

  constructor(runtime: Runtime) {
    this.graphics = runtime.service(Graphics);
  }

  element(type: ObjectType, name: string): FormElement {
    let element = this.elements.get(foldCase(name));
    if (element === undefined) {
      element = new FormElement(type, name, FORM_HANDLE + 1 + this.elements.size);
      this.elements.set(foldCase(name), element);
    }
    return element;
  }

  /** Makes a GI on the window with this handle. It replaces one that was there. */
  *attach(types: SceneTypes, handle: number, options: Omit<WindowOptions, 'surface'>): Task<Gi> {
    const window = this.windowWith(handle);
    window.gi?.leaveWindow();
    const size = { width: Math.max(1, window.size.width), height: Math.max(1, window.size.height) };
    const known = window.size;
    window.gi = yield* this.graphics.createGi(types, size, { ...options, surface: window.surface });
    // The surface may have changed its size while the context was opening.
    if (window.size !== known) window.gi.input.receive({ type: 'resize', ...window.size });
    return window.gi;
  }

  dispose(): void {
    for (const window of this.windows.splice(0)) {
      window.gi?.input.capture.release();
      window.stopListening?.();
    }
  }

  private windowWith(handle: number): Window {
    if (handle === FORM_HANDLE) return this.open('Form', 0);
    const element = [...this.elements.values()][handle - FORM_HANDLE - 1];
    if (element === undefined) {
      throw new ScriptError('argument', `No window has the handle ${handle}. Use Form.Handle or a form element.`);
    }
    const index = this.drawnOn.indexOf(element);
    if (index >= 0) return this.windows[index];
    const window = this.open(element.name, this.drawnOn.length);
    this.drawnOn.push(element);
    return window;
  }

  private open(name: string, index: number): Window {
    if (index < this.windows.length) return this.windows[index];
    const surface = this.graphics.host.openSurface(name, index);
    if (surface === undefined) {
      const known = this.drawnOn.map((element) => element.name).join(', ');
      const hint = known === '' ? '' : ` It has ${known}; the host must declare any other.`;
      throw new ScriptError('name', `The form has no element ${name}.${hint}`);
    }
    this.windows.push(new Window(surface));
    return this.windows[index];
  }
}
