import type { FrameStatistics } from '../../../gi-bindings/host.ts';
import { DEFAULT_SIZE } from '../../../gi-bindings/script/host-options.ts';
import { countOf } from '../../../interpreter/count-of.ts';
import { type Diagnostic, formatDiagnostic } from '../../../lang/diagnostic.ts';
import { element } from '../../element/dom.ts';
import { DownloadList } from '../../element/download-list.ts';
import { MessageLog } from '../../element/message-log.ts';
import type { Script, ScriptElement, WebOptions } from '../../index.ts';
import { storedOptions, withStoredOptions } from '../../project-options.ts';
import { diagnosticsOf, loadModule, missingHost, type ProjectModule } from '../project/module.ts';
import type { Project } from '../project/project.ts';
import { control, download, onClick } from '../views/controls.ts';
import { paceToRealTime } from './pace.ts';
import { packRecording, type Recording } from './recording.ts';

const STATISTICS_MILLISECONDS = 250;

export interface RunListener {
  runStarted(): void;
  runReported(diagnostic: Diagnostic): void;
}

function isPressed(id: string): boolean {
  return control(id).ariaPressed === 'true';
}

function describe(
  { framesPerSecond, cpuMilliseconds, drawCalls }: FrameStatistics,
  { width, height }: HTMLCanvasElement,
): string {
  const draws = countOf(drawCalls, 'draw');
  return `${Math.round(framesPerSecond)} fps · ${cpuMilliseconds.toFixed(1)} ms · ${draws} · ${width}×${height}`;
}

/** The running project: its picture, messages and statistics, and the recording of its input. */
export class RunPanel {
  private readonly player = control<ScriptElement>('script');
  /** Called when a run is gone, and when the next has its `script`. */
  onScriptChange = (): void => {};
  readonly log = new MessageLog(control('messages'));
  private readonly saved = new DownloadList(control('saved'));
  private readonly listener: RunListener;
  private statistics: FrameStatistics | undefined;
  private recording: Recording | undefined;

  constructor(listener: RunListener) {
    this.listener = listener;
    onClick('clear', () => this.log.clear());
    onClick('pause', () => {
      this.setPaused(!isPressed('pause'));
      if (!isPressed('pause')) this.focus();
    });
    this.player.addEventListener('start', () => {
      if (this.recording) paceToRealTime(this.player.script as Script, () => isPressed('pause'));
      this.onScriptChange();
    });
    setInterval(() => this.showStatistics(), STATISTICS_MILLISECONDS);
  }

  get isRecording(): boolean {
    return this.recording !== undefined;
  }

  get script(): Script | undefined {
    return this.player.script;
  }

  run(project: Project): void {
    this.start(project, false);
  }

  /** Runs from the start as `sunflurry run` will; or, while recording, stops and downloads the recording. */
  toggleRecording(project: Project): void {
    if (this.recording) {
      this.finishRecording();
      this.setPaused(true);
      return;
    }
    control('recorded').replaceChildren();
    this.start(project, true);
    if (this.recording) this.log.add('Recording. Play, then press Record again to download it.', 'neutral');
    this.focus();
  }

  focus(): void {
    this.player.focus({ preventScroll: true });
  }

  /** Shows the picture as it stands, in the middle of a frame too, in place of the last finished frame. */
  showStill(isShown: boolean): void {
    const picture = isShown ? this.script?.readPixels() : undefined;
    const still = control<HTMLCanvasElement>('still');
    still.hidden = picture === undefined;
    if (picture === undefined) return;
    const pixels = new Uint8ClampedArray(picture.data);
    // A window shows no alpha.
    for (let alpha = 3; alpha < pixels.length; alpha += 4) pixels[alpha] = 255;
    Object.assign(still, { width: picture.width, height: picture.height });
    still.getContext('2d')?.putImageData(new ImageData(pixels, picture.width), 0, 0);
  }

  setPaused(paused: boolean): void {
    control('pause').ariaPressed = `${paused}`;
    this.player.toggleAttribute('paused', paused);
  }

  private start(project: Project, records: boolean): void {
    this.finishRecording();
    this.setPaused(false);
    this.statistics = undefined;
    this.log.clear();
    this.saved.clear();
    this.listener.runStarted();
    try {
      this.play(project, loadModule(project), records);
    } catch (error) {
      this.player.source = undefined;
      for (const diagnostic of diagnosticsOf(error)) this.log.add(formatDiagnostic(diagnostic), 'error');
    }
    this.onScriptChange();
  }

  private play(project: Project, { settings, sources }: ProjectModule, records: boolean): void {
    const size = settings.size ?? (records ? DEFAULT_SIZE : undefined);
    const recording = records && size ? { project, events: [], ...size } : undefined;
    this.setRecording(recording);
    const lack = missingHost(settings);
    if (lack) this.log.add(lack, 'warning');
    const options: WebOptions = {
      ...size,
      files: Object.fromEntries(project.files),
      // Each run starts from the project's files as they are shown, and what it saves is offered for download.
      saves: false,
      onMessage: (message, kind) => this.log.add(message, kind),
      onDiagnostic: (diagnostic) => {
        this.log.add(formatDiagnostic(diagnostic), diagnostic.severity);
        this.listener.runReported(diagnostic);
      },
      onSave: (path, bytes) => this.saved.offer(path, bytes),
      onFrame: (statistics) => {
        this.statistics = statistics;
      },
      ...(recording && this.recordingOptions(recording)),
    };
    this.player.options = withStoredOptions(options, storedOptions(settings));
    this.player.source = sources;
  }

  private recordingOptions({ events }: Recording): WebOptions {
    return { clock: 'virtual', systemFonts: false, pixelRatio: 1, onInput: (event) => events.push(event) };
  }

  /** Whatever ends a recorded run, the recording is downloaded. Its commands outlast the messages of later runs. */
  private finishRecording(): void {
    const { recording } = this;
    if (recording === undefined) return;
    this.setRecording(undefined);
    const { name, archive, replayCommand, testCommand } = packRecording(recording, this.player.script?.frame || 1);
    download(name, archive);
    const close = element('button', { type: 'button', class: 'quiet', 'aria-label': 'Close' }, '×');
    close.addEventListener('click', () => control('recorded').replaceChildren());
    control('recorded').replaceChildren(
      close,
      `${name} holds the project and ${countOf(recording.events.length, 'event')}. In the unpacked folder, replay them with`,
      element('code', {}, replayCommand),
      'or make them a test with',
      element('code', {}, testCommand),
    );
  }

  private setRecording(recording: Recording | undefined): void {
    this.recording = recording;
    control('record').ariaPressed = `${recording !== undefined}`;
  }

  private showStatistics(): void {
    const canvas = this.player.shadowRoot?.querySelector('canvas');
    control('statistics').textContent = this.statistics && canvas ? describe(this.statistics, canvas) : '';
  }
}
