import { DEFAULT_SIZE } from '../../gi-bindings/embedding/host-options.ts';
import type { FrameStatistics } from '../../gi-bindings/host.ts';
import { formatDiagnostic } from '../../lang/diagnostic.ts';
import { MessageLog } from '../element/message-log.ts';
import type { Script, ScriptElement, WebOptions } from '../index.ts';
import { control, download, onClick } from './controls.ts';
import { paceToRealTime } from './pace.ts';
import { type Recording, recordingFile, replayCommand } from './recording.ts';
import type { Sample } from './sample.ts';
import type { Work } from './work.ts';

const STATISTICS_MILLISECONDS = 250;

function isPressed(id: string): boolean {
  return control(id).ariaPressed === 'true';
}

function describe(
  { framesPerSecond, cpuMilliseconds, drawCalls }: FrameStatistics,
  { width, height }: HTMLCanvasElement,
): string {
  const draws = `${drawCalls} ${drawCalls === 1 ? 'draw' : 'draws'}`;
  return `${Math.round(framesPerSecond)} fps · ${cpuMilliseconds.toFixed(1)} ms · ${draws} · ${width}×${height}`;
}

/** The running script: its picture, messages and statistics, and the recording of its input. */
export class Stage {
  private readonly player = control<ScriptElement>('script');
  private readonly log = new MessageLog(control('messages'));
  private statistics: FrameStatistics | undefined;
  private recording: Recording | undefined;

  constructor() {
    onClick('clear', () => this.log.clear());
    onClick('pause', () => this.setPaused(!isPressed('pause')));
    this.player.addEventListener('start', () => {
      if (this.recording) paceToRealTime(this.player.script as Script, () => isPressed('pause'));
    });
    setInterval(() => this.showStatistics(), STATISTICS_MILLISECONDS);
  }

  run(work: Work, sample: Sample | undefined): void {
    this.start(work, sample, undefined);
  }

  /** Runs from the start as `sunflurry run` will; or, while recording, saves the input as a file. */
  toggleRecording(work: Work, sample: Sample | undefined): void {
    if (this.recording) {
      this.saveRecording(this.recording);
      return;
    }
    const { width = DEFAULT_SIZE.width, height = DEFAULT_SIZE.height } = sample ?? {};
    this.start(work, sample, { events: [], name: work.name, width, height });
    this.log.add('Recording. Play, then press Record again to save the input.', 'neutral');
    this.focus();
  }

  focus(): void {
    this.player.focus({ preventScroll: true });
  }

  private start({ name, text, files }: Work, sample: Sample | undefined, recording: Recording | undefined): void {
    this.setRecording(recording);
    this.setPaused(false);
    this.statistics = undefined;
    this.log.clear();
    this.player.style.setProperty('--shape', recording ? `${recording.width / recording.height}` : null);
    this.player.classList.toggle('fixed', recording !== undefined);
    const options: WebOptions = {
      ...sample?.options,
      assets: { ...sample?.assets, ...files },
      onMessage: (message, kind) => this.log.add(message, kind),
      onDiagnostic: (diagnostic) => this.log.add(formatDiagnostic(diagnostic), diagnostic.severity),
      onFrame: (statistics) => {
        this.statistics = statistics;
      },
    };
    this.player.options = recording ? { ...options, ...this.recordingOptions(recording) } : options;
    this.player.source = { name, text };
  }

  private recordingOptions({ events, width, height }: Recording): WebOptions {
    return { clock: 'virtual', systemFonts: false, width, height, onInput: (event) => events.push(event) };
  }

  private saveRecording(recording: Recording): void {
    const { name, text } = recordingFile(recording);
    download(name, text);
    const command = replayCommand(recording, this.player.script?.frame || 1);
    this.log.add(`Saved ${recording.events.length} events. Replay them with:\n${command}`, 'success');
    this.setRecording(undefined);
    this.setPaused(true);
  }

  private setRecording(recording: Recording | undefined): void {
    this.recording = recording;
    control('record').ariaPressed = `${recording !== undefined}`;
  }

  private setPaused(paused: boolean): void {
    control('pause').ariaPressed = `${paused}`;
    this.player.toggleAttribute('paused', paused);
  }

  private showStatistics(): void {
    const canvas = this.player.shadowRoot?.querySelector('canvas');
    control('statistics').textContent = this.statistics && canvas ? describe(this.statistics, canvas) : '';
  }
}
