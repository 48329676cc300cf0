import { SpareRenderbuffers } from '../gi-bindings/opengl/images/spare-renderbuffers.ts';
import { ScriptError } from '../interpreter/errors.ts';
import { ContextState, setterNamed } from './context-state.ts';
import { Presenter } from './presenter.ts';

type Gl = WebGL2RenderingContext;

/** The default framebuffer only ever receives finished, opaque frames. */
const ATTRIBUTES: WebGLContextAttributes = { alpha: false, antialias: false, depth: false };

/** On a lost context these answer as they do for a faulty shader or framebuffer. */
const STATUS_QUERIES = ['getShaderParameter', 'getProgramParameter', 'checkFramebufferStatus'];

/** What a script has in place of a context: all of WebGL 2, on state of its own. */
interface Share extends Gl {
  state: ContextState;
  onLost: (() => void) | undefined;
}

type Method = (this: Share, ...args: unknown[]) => unknown;

export function contextLost(): ScriptError {
  return new ScriptError('graphics', 'The WebGL context is lost: the browser or the graphics driver took it away.');
}

function createContext(): Gl {
  // Safari before 17 has WebGL only on a <canvas>, and a worker has only the other kind.
  const gl =
    (globalThis.OffscreenCanvas && new OffscreenCanvas(1, 1).getContext('webgl2', ATTRIBUTES)) ??
    globalThis.document?.createElement('canvas').getContext('webgl2', { ...ATTRIBUTES, preserveDrawingBuffer: true });
  if (gl) return gl;
  const remedy = globalThis.document
    ? 'Turn on hardware acceleration in its settings, or use a newer one.'
    : "It may have none for workers: run the script on the page's own thread.";
  throw new ScriptError('graphics', `This browser gives no WebGL 2 context. ${remedy}`);
}

/** `getParameter` waits for all that every script has queued, so what cannot change is asked only once. */
function rememberingLimits(gl: Gl): (name: number) => unknown {
  const names = Object.entries(WebGL2RenderingContext).filter(([name]) => /^(MAX|ALIASED)_/.test(name));
  const limits = new Map<number, unknown>(names.map(([, value]) => [value, undefined]));
  return (name) => {
    const value = limits.get(name) ?? gl.getParameter(name);
    if (limits.has(name)) limits.set(name, value);
    return value;
  };
}

/**
 * The one WebGL context of a page or a worker. Browsers allow about 16, so scripts take turns on this one: the first
 * call after another script's puts the caller's state back. No script can name another's objects.
 */
export class SharedContext {
  private static latest: SharedContext | undefined;
  readonly presenter: Presenter;
  private readonly gl: Gl;
  private readonly members: Record<string, unknown> = {};
  /** Whose state is on the context. */
  private user: Share | undefined;

  private constructor(gl: Gl) {
    this.gl = gl;
    this.presenter = new Presenter(gl);
    gl.canvas.addEventListener('webglcontextlost', () => {
      this.user = undefined;
      this.presenter.showKeptAgain();
    });
    let setters = 0;
    for (const [name, { value, get }] of Object.entries(Object.getOwnPropertyDescriptors(Object.getPrototypeOf(gl)))) {
      if (get) Object.defineProperty(this.members, name, { get: () => get.call(gl) });
      else if (typeof value !== 'function') this.members[name] = value;
      else this.members[name] = this.inTurn(this.watched(name, value, () => setters++));
    }
  }

  /** Makes a new one at first, and after a loss. */
  static get(): SharedContext {
    if (SharedContext.latest?.isLost !== false) SharedContext.latest = new SharedContext(createContext());
    return SharedContext.latest;
  }

  get isLost(): boolean {
    return this.gl.isContextLost();
  }

  /** A context in WebGL's default state. `onLost` is called at its first use after a loss. */
  share(onLost: () => void): Gl {
    return Object.assign(Object.create(this.members), { state: new ContextState(this.gl), onLost });
  }

  giveBack(gl: Gl): void {
    const { state } = gl as Share;
    SpareRenderbuffers.of(gl).shrinkTo(0);
    if (this.user === gl) {
      state.takeOff();
      this.user = undefined;
    }
    this.gl.deleteVertexArray(state.ownVertexArray);
  }

  private switchTo(share: Share): void {
    if (this.isLost) {
      share.onLost?.();
      share.onLost = undefined;
    } else {
      this.user?.state.takeOff(share.state);
      share.state.putOn();
      this.user = share;
    }
  }

  private inTurn(method: Method): Method {
    const context = this;
    return function (...args) {
      if (context.user !== this) context.switchTo(this);
      return method.apply(this, args);
    };
  }

  /** The method, noting what it does to the state. */
  private watched(name: string, native: (...args: unknown[]) => unknown, nextId: () => number): Method {
    const { gl } = this;
    const setter = setterNamed(name);
    const after = (note: (state: ContextState, args: unknown[]) => void): Method =>
      function (...args) {
        const result = native.apply(gl, args);
        note(this.state, args);
        return result;
      };
    if (setter) {
      const id = nextId();
      return after((state, args) => state.note(setter, id, args));
    }
    if (name.startsWith('delete')) return after((state, [object]) => state.noteDeleted(object));
    if (name === 'bindVertexArray') return after((state, [array]) => state.bindVertexArray(array as object | null));
    if (name === 'activeTexture') {
      return after((state, [unit]) => {
        state.unit = unit as number;
      });
    }
    if (name === 'getParameter') return rememberingLimits(gl) as Method;
    if (!STATUS_QUERIES.includes(name)) return native.bind(gl);
    return after(() => {
      if (gl.isContextLost()) throw contextLost();
    });
  }
}
