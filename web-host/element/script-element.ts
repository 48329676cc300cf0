import type { Script } from '../../gi-bindings/script/script.ts';
import { ScriptError, ScriptFailure } from '../../interpreter/errors.ts';
import type { ScriptInput } from '../../interpreter/options.ts';
import { checkOptions } from '../../interpreter/schema/options.ts';
import { type Diagnostic, formatDiagnostic } from '../../lang/diagnostic.ts';
import type { Parser } from '../../lang/syntax.ts';
import { type WebOptions, withModuleSettings } from '../options.ts';
import { withStoredOptions } from '../project-options.ts';
import { clearSaves } from '../saved-files.ts';
import { WebScript } from '../web-script.ts';
import { ELEMENT_OPTIONS, type ElementOptions, fingerprintOf, isSame, withLatestCallbacks } from './live-options.ts';
import { checkedKeys, optionsFromAttributes, sourceFromMarkup } from './markup.ts';
import { defaultSavesName } from './saves-name.ts';
import { View } from './view.ts';

const TAG = 'sunflurry-script';

/** A server that renders pages imports this module too, and has no DOM. */
const BaseElement = globalThis.HTMLElement ?? (class {} as typeof HTMLElement);

/** `<sunflurry-script>`: runs a script while it is on the page and in sight, and frees it when it is removed. */
export class ScriptElement extends BaseElement {
  static readonly observedAttributes = [
    'src',
    'base',
    'width',
    'height',
    'pixel-ratio',
    'encoding',
    'keys',
    'saves',
    'paused',
  ];
  /** Reads script text. The entry `sunflurry-host/web` sets it. */
  static parser: Parser | undefined;
  private readonly view: View;
  private givenSource: ScriptInput | undefined;
  private givenOptions: ElementOptions = {};
  private fingerprint = fingerprintOf({});
  private current: WebScript | undefined;
  private saves: string | false = false;
  /** Aborted when the current run is replaced or the element removed. */
  private attempt: AbortController | undefined;
  private starting: Promise<unknown> | undefined;
  private inSight = false;

  constructor() {
    super();
    this.view = new View(
      this.attachShadow({ mode: 'open', delegatesFocus: true }),
      () => this.restart(),
      (event) => this.current?.send(event),
    );
    // A value assigned before the element was defined hides the accessor.
    for (const name of ['source', 'options'].filter((own) => Object.hasOwn(this, own))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  /** The script to run, in place of `src` or the element's content. Assigning it restarts. */
  get source(): ScriptInput | undefined {
    return this.givenSource;
  }

  set source(source: ScriptInput | undefined) {
    this.givenSource = source;
    this.restart();
  }

  /** Options as for `createScript`; they win over attributes. Assigning ones with other data restarts. */
  get options(): ElementOptions {
    return this.givenOptions;
  }

  set options(options: ElementOptions | undefined) {
    const previous = this.fingerprint;
    this.givenOptions = options ?? {};
    this.fingerprint = fingerprintOf(this.givenOptions);
    if (!isSame(previous, this.fingerprint)) this.restart();
  }

  /** The running script, from the `start` event until the next restart or the element's removal. */
  get script(): Script | undefined {
    return this.current;
  }

  /** Frees the script and runs it anew. */
  restart(): void {
    this.release();
    if (!this.isConnected) return;
    this.attempt = new AbortController();
    const { signal } = this.attempt;
    this.starting = this.start(signal).catch((error) => signal.aborted || this.fail(error));
  }

  /** Deletes the files that its script has saved in this browser, and runs it anew. */
  async clearSaves(): Promise<void> {
    await this.starting;
    this.release();
    try {
      if (this.saves) await clearSaves(this.saves);
    } finally {
      this.restart();
    }
  }

  connectedCallback(): void {
    this.restart();
  }

  disconnectedCallback(): void {
    this.release();
  }

  attributeChangedCallback(name: string, previous: string | null, value: string | null): void {
    if (name === 'paused') this.runOrRest();
    else if (value !== previous) this.restart();
  }

  private release(): void {
    this.attempt?.abort();
    this.current?.dispose();
    this.current = undefined;
    this.view.clear();
  }

  private async start(signal: AbortSignal): Promise<void> {
    // Changes made together start one run.
    await Promise.resolve();
    if (signal.aborted) return;
    checkOptions(ELEMENT_OPTIONS, this.givenOptions);
    const given = withLatestCallbacks(() => this.givenOptions);
    const own = { parser: ScriptElement.parser, ...optionsFromAttributes(this), ...given };
    this.view.setSize(own);
    const { input, settings } =
      this.givenSource === undefined
        ? await sourceFromMarkup(this, own, signal)
        : { input: this.givenSource, settings: undefined };
    if (signal.aborted || input === undefined) return;
    const { keys = [], ...options }: ElementOptions = withModuleSettings(input, withStoredOptions(own, settings));
    this.view.setSize(options);
    this.view.keys.show(checkedKeys(keys));
    // On the virtual clock every run is to be the same.
    this.saves = options.saves ?? (options.clock !== 'virtual' && defaultSavesName(this, input));
    try {
      this.current = new WebScript(input, this.connect({ ...options, saves: this.saves }));
    } catch (error) {
      return this.failUnlessReported(error);
    }
    this.watchSight(signal);
    this.emit('start', this.current);
  }

  /** Routes what the script produces to the view, to events and to the embedder's own callbacks. */
  private connect(options: WebOptions): WebOptions {
    const { view } = this;
    return {
      openCanvas: (name) => (this.hasAttribute('extra-canvases') ? view.addCanvas(name) : undefined),
      ...options,
      canvas: view.canvas,
      onMessage: (text, kind) => {
        if (this.hasAttribute('messages')) view.messages.add(text, kind);
        this.emit('message', { text, kind });
        options.onMessage?.(text, kind);
      },
      onSave: (path, bytes) => {
        if (this.emit('save', { path, bytes }) && this.current?.isForVisitor(path)) view.downloads.offer(path, bytes);
        options.onSave?.(path, bytes);
      },
      onDiagnostic: (diagnostic) => this.report(diagnostic),
    };
  }

  private watchSight(signal: AbortSignal): void {
    this.inSight = false;
    const observer = new IntersectionObserver((entries) => {
      this.inSight = entries[entries.length - 1].isIntersecting;
      this.runOrRest();
    });
    observer.observe(this);
    signal.addEventListener('abort', () => observer.disconnect());
    document.addEventListener('visibilitychange', () => this.runOrRest(), { signal });
  }

  private runOrRest(): void {
    const script = this.current;
    if (script === undefined || script.ended) return;
    if (!this.inSight || document.hidden || this.hasAttribute('paused')) script.pause();
    else script.run().catch((error) => this.failUnlessReported(error));
  }

  private report(diagnostic: Diagnostic): void {
    if (this.emit('diagnostic', diagnostic)) {
      if (diagnostic.severity === 'error') this.view.showError(formatDiagnostic(diagnostic));
      else if (this.hasAttribute('warnings')) this.view.messages.add(formatDiagnostic(diagnostic), 'warning');
      else console.warn(formatDiagnostic(diagnostic));
    }
    this.givenOptions.onDiagnostic?.(diagnostic);
  }

  /** A script hands its own failures to `onDiagnostic` before it throws them. */
  private failUnlessReported(error: unknown): void {
    if (!(error instanceof ScriptFailure)) this.fail(error);
  }

  private fail(error: unknown): void {
    if (error instanceof ScriptFailure) for (const diagnostic of error.diagnostics) this.report(diagnostic);
    else if (error instanceof ScriptError) this.report(error.toDiagnostic());
    else this.report({ severity: 'error', code: 'host', message: (error as Error).message });
  }

  /** Tells whether no listener cancelled the event. */
  private emit(type: string, detail: unknown): boolean {
    return this.dispatchEvent(new CustomEvent(type, { detail, cancelable: true }));
  }
}

export function defineScriptElement(): void {
  if (globalThis.customElements && !customElements.get(TAG)) customElements.define(TAG, ScriptElement);
}

declare global {
  interface HTMLElementTagNameMap {
    'sunflurry-script': ScriptElement;
  }
}
