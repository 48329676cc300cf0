import type { Device } from '../../opengl/device.ts';

interface TimerQueries {
  TIME_ELAPSED_EXT: number;
  GPU_DISJOINT_EXT: number;
}

/** Times frames on the graphics card, one at a time and without ever waiting for it. */
export class GpuTimer {
  /** Stays 0 where there are no timer queries. */
  milliseconds = 0;
  private readonly device: Device;
  private readonly extension: TimerQueries | undefined;
  private query: WebGLQuery | undefined;
  private phase: 'idle' | 'timing' | 'awaiting' = 'idle';

  constructor(device: Device) {
    this.device = device;
    this.extension = device.extension<TimerQueries>('EXT_disjoint_timer_query_webgl2');
  }

  begin(): void {
    const { extension } = this;
    const { gl } = this.device;
    if (extension === undefined) return;
    this.query ??= this.device.create('Query');
    if (this.phase === 'awaiting') {
      if (!gl.getQueryParameter(this.query, gl.QUERY_RESULT_AVAILABLE)) return;
      const nanoseconds = gl.getQueryParameter(this.query, gl.QUERY_RESULT);
      if (!gl.getParameter(extension.GPU_DISJOINT_EXT)) this.milliseconds = nanoseconds / 1e6;
      this.phase = 'idle';
    }
    // Another GI's frame may be under way, and timer queries do not nest.
    if (gl.getQuery(extension.TIME_ELAPSED_EXT, gl.CURRENT_QUERY)) return;
    gl.beginQuery(extension.TIME_ELAPSED_EXT, this.query);
    this.phase = 'timing';
  }

  end(): void {
    if (this.extension === undefined || this.phase !== 'timing') return;
    this.device.gl.endQuery(this.extension.TIME_ELAPSED_EXT);
    this.phase = 'awaiting';
  }
}
