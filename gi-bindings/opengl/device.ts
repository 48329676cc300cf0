import { LazyInstances } from '../../interpreter/lazy-instances.ts';
import type { Allowance } from './allowance.ts';
import * as GL from './constants.generated.ts';
import { DriverQueue } from './driver-queue.ts';
import { MAX_TEXTURE_IMAGE_UNITS, MAX_VERTEX_ATTRIBS } from './limits.ts';
import { GlRefusal } from './refusal.ts';

/** The WebGL texture units past the script's own. */
export const UPLOAD_UNIT = MAX_TEXTURE_IMAGE_UNITS;
export const PALETTE_UNIT = UPLOAD_UNIT + 1;
export const RECTANGLE_UNIT = UPLOAD_UNIT + 2;
export const DESTINATION_UNIT = UPLOAD_UNIT + 3;

type ResourceKind = 'Texture' | 'Buffer' | 'Framebuffer' | 'Renderbuffer' | 'Program' | 'Sampler' | 'Query';
type Argument = number | boolean;

/** WebGL calls that set one piece of state, with the arguments that give its default. */
function defaultSettings(gl: WebGL2RenderingContext) {
  const whole = [0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight];
  return {
    viewport: whole,
    scissor: whole,
    colorMask: [true, true, true, true],
    depthMask: [true],
    depthFunc: [GL.LESS],
    depthRange: [0, 1],
    clearColor: [0, 0, 0, 0],
    clearDepth: [1],
    clearStencil: [0],
    blendColor: [0, 0, 0, 0],
    blendFuncSeparate: [GL.ONE, GL.ZERO, GL.ONE, GL.ZERO],
    blendEquationSeparate: [GL.FUNC_ADD, GL.FUNC_ADD],
    cullFace: [GL.BACK],
    frontFace: [GL.CCW],
    polygonOffset: [0, 0],
    sampleCoverage: [1, false],
    stencilMask: [-1],
    stencilFuncSeparate: [GL.FRONT_AND_BACK, GL.ALWAYS, 0, -1],
    stencilOpSeparate: [GL.FRONT_AND_BACK, GL.KEEP, GL.KEEP, GL.KEEP],
  };
}

type Setting = keyof ReturnType<typeof defaultSettings>;

/** Something made once per device, such as the program cache. What it creates is freed with the device. */
export type DevicePartKind<Part> = new (device: Device) => Part;

/** A framebuffer that is only ever read. It does not count against the script's limits. */
class IdlePixel {
  private readonly device: Device;
  private readonly framebuffer: WebGLFramebuffer;
  private readonly renderbuffer: WebGLRenderbuffer;

  constructor(device: Device) {
    const { gl } = device;
    this.device = device;
    this.framebuffer = gl.createFramebuffer();
    this.renderbuffer = gl.createRenderbuffer();
    gl.bindRenderbuffer(GL.RENDERBUFFER, this.renderbuffer);
    gl.renderbufferStorage(GL.RENDERBUFFER, GL.RGBA8, 1, 1);
    gl.bindRenderbuffer(GL.RENDERBUFFER, null);
    device.bindFramebuffer(GL.READ_FRAMEBUFFER, this.framebuffer);
    gl.framebufferRenderbuffer(GL.READ_FRAMEBUFFER, GL.COLOR_ATTACHMENT0, GL.RENDERBUFFER, this.renderbuffer);
  }

  read(): void {
    this.device.bindFramebuffer(GL.READ_FRAMEBUFFER, this.framebuffer);
    this.device.gl.readPixels(0, 0, 1, 1, GL.RGBA, GL.UNSIGNED_BYTE, new Uint8Array(4));
  }

  dispose(): void {
    this.device.gl.deleteFramebuffer(this.framebuffer);
    this.device.gl.deleteRenderbuffer(this.renderbuffer);
  }
}

/** The one WebGL 2 context of a script. It shadows WebGL's state, so that only changes reach the driver. */
export class Device {
  readonly gl: WebGL2RenderingContext;
  readonly allowance: Allowance;
  readonly counts = { draws: 0, uploads: 0, compiles: 0 };
  /** How often a framebuffer was bound for drawing, needlessly or not. */
  drawBindings = 0;
  readonly queue = new DriverQueue(
    () => this.waitForDriver(),
    // After a wait, the script looks at its time limit and lets the page run.
    () => this.allowance.work(Number.POSITIVE_INFINITY),
  );
  /** When off, every block and every model is a draw of its own. */
  merging = true;
  private readonly resources = new Map<object, { bytes: number; free?: () => void }>();
  /** The storage of all resources, estimated. */
  bytes = 0;
  private readonly parts = new LazyInstances<Device>(this);
  private readonly settings: Record<Setting, (Argument | undefined)[]>;
  private readonly enabled = new Set<number>([GL.DITHER]);
  /** What is bound, by target; a texture's key also holds its unit. Absent means unknown. */
  private readonly bindings = new Map<number, object | null>();
  private readonly pointers = Array.from({ length: MAX_VERTEX_ATTRIBS }, () => ({
    buffer: null as WebGLBuffer | null,
    size: 0,
    stride: 0,
    offset: 0,
  }));

  private activeUnit = 0;
  private enabledArrays = 0;

  constructor(gl: WebGL2RenderingContext, allowance: Allowance) {
    this.gl = gl;
    this.allowance = allowance;
    const names = Object.keys(defaultSettings(gl));
    this.settings = Object.fromEntries(names.map((name) => [name, [] as Argument[]])) as Record<Setting, Argument[]>;
    this.setEnabled(GL.DITHER, false);
  }

  get liveResources(): number {
    return this.resources.size;
  }

  part<Part extends object>(Kind: DevicePartKind<Part>): Part {
    return this.parts.get(Kind);
  }

  extension<Extension>(name: string): Extension | undefined {
    return this.gl.getSupportedExtensions()?.includes(name) ? this.gl.getExtension(name) : undefined;
  }

  create(kind: ResourceKind): object {
    if (kind === 'Program') this.queue.distrust();
    this.allowance.check('glResources', this.resources.size + 1);
    const resource = this.gl[`create${kind}`]();
    if (!resource) throw new GlRefusal('graphics', 'The graphics context was lost.');
    return this.track(resource, () => this.gl[`delete${kind}`](resource));
  }

  /** Counts `resource` as live until it is deleted, and calls `free` then. */
  track<Resource extends object>(resource: Resource, free?: () => void): Resource {
    this.allowance.check('glResources', this.resources.size + 1);
    this.resources.set(resource, { bytes: 0, free });
    return resource;
  }

  /** Call before giving a resource storage of this size. */
  resize(resource: object, bytes: number): void {
    const entry = this.resources.get(resource);
    if (!entry) return;
    this.checkRoom(bytes - entry.bytes);
    this.bytes += bytes - entry.bytes;
    entry.bytes = bytes;
  }

  /** Call before taking memory that belongs to no resource. */
  checkRoom(bytes: number): void {
    this.allowance.check('glMemory', this.bytes + bytes);
  }

  /** Stops counting a resource, and leaves it to the caller. */
  disown(resource: object): void {
    this.bytes -= this.resources.get(resource)?.bytes ?? 0;
    this.resources.delete(resource);
  }

  delete(resource: object): void {
    const entry = this.resources.get(resource);
    if (!entry) return;
    this.disown(resource);
    // WebGL keeps a deleted program alive while it is in use.
    if (this.bindings.get(GL.CURRENT_PROGRAM) === resource) this.useProgram(null);
    for (const [key, bound] of this.bindings) if (bound === resource) this.bindings.delete(key);
    entry.free?.();
  }

  set(name: Setting, a: Argument, b?: Argument, c?: Argument, d?: Argument): void {
    const last = this.settings[name];
    if (last[0] === a && last[1] === b && last[2] === c && last[3] === d) return;
    last[0] = a;
    last[1] = b;
    last[2] = c;
    last[3] = d;
    (this.gl[name] as (...args: unknown[]) => void)(a, b, c, d);
  }

  setEnabled(capability: number, on: boolean): void {
    if (this.enabled.has(capability) === on) return;
    if (on) {
      this.enabled.add(capability);
      this.gl.enable(capability);
    } else {
      this.enabled.delete(capability);
      this.gl.disable(capability);
    }
  }

  bindFramebuffer(target: number, framebuffer: WebGLFramebuffer | null): void {
    if (target !== GL.READ_FRAMEBUFFER) this.drawBindings++;
    const draw = target !== GL.READ_FRAMEBUFFER && this.rebind(GL.DRAW_FRAMEBUFFER, framebuffer);
    const read = target !== GL.DRAW_FRAMEBUFFER && this.rebind(GL.READ_FRAMEBUFFER, framebuffer);
    if (draw || read) this.gl.bindFramebuffer(target, framebuffer);
  }

  /** Call after something else has bound framebuffers. */
  forgetFramebuffers(): void {
    this.bindings.delete(GL.DRAW_FRAMEBUFFER);
    this.bindings.delete(GL.READ_FRAMEBUFFER);
  }

  /** Leaves `unit` active. */
  bindTexture(unit: number, target: number, texture: WebGLTexture | null): void {
    this.activate(unit);
    if (this.rebind((unit << 16) | target, texture)) this.gl.bindTexture(target, texture);
  }

  bindBuffer(target: number, buffer: WebGLBuffer | null): void {
    if (this.rebind(target, buffer)) this.gl.bindBuffer(target, buffer);
  }

  useProgram(program: WebGLProgram | null): void {
    if (this.rebind(GL.CURRENT_PROGRAM, program)) this.gl.useProgram(program);
  }

  /** Replaces the content of a buffer, and leaves it bound. */
  upload(target: number, buffer: WebGLBuffer, data: ArrayBufferView, usage: number): void {
    this.resize(buffer, data.byteLength);
    this.bindBuffer(target, buffer);
    this.gl.bufferData(target, data, usage);
    this.counts.uploads++;
  }

  /** Feeds an attribute from floats in a buffer. */
  pointAttribute(location: number, buffer: WebGLBuffer | null, size: number, stride: number, offset: number): void {
    const last = this.pointers[location];
    if (last.buffer === buffer && last.size === size && last.stride === stride && last.offset === offset) return;
    last.buffer = buffer;
    last.size = size;
    last.stride = stride;
    last.offset = offset;
    this.bindBuffer(GL.ARRAY_BUFFER, buffer);
    this.gl.vertexAttribPointer(location, size, GL.FLOAT, false, stride, offset);
  }

  /** Enables the attribute arrays whose bits are set, and disables the rest. */
  enableArrays(mask: number): void {
    const changed = mask ^ this.enabledArrays;
    for (let location = 0; changed >> location; location++) {
      if (!((changed >> location) & 1)) continue;
      if ((mask >> location) & 1) this.gl.enableVertexAttribArray(location);
      else this.gl.disableVertexAttribArray(location);
    }
    this.enabledArrays = mask;
  }

  /** Frees every resource and puts WebGL back in its default state. */
  dispose(): void {
    this.enableArrays(0);
    this.parts.dispose();
    for (const resource of this.resources.keys()) this.delete(resource);
    this.forgetFramebuffers();
    this.bindFramebuffer(GL.FRAMEBUFFER, null);
    this.activate(0);
    for (const capability of this.enabled) this.setEnabled(capability, false);
    this.setEnabled(GL.DITHER, true);
    for (const [name, [a, b, c, d]] of Object.entries(defaultSettings(this.gl))) this.set(name as Setting, a, b, c, d);
    for (let location = 0; location < MAX_VERTEX_ATTRIBS; location++) this.gl.vertexAttrib4f(location, 0, 0, 0, 1);
  }

  /** In a browser `finish` does not wait, and only reading a pixel does. */
  private waitForDriver(): void {
    const reading = this.bindings.get(GL.READ_FRAMEBUFFER);
    this.gl.finish();
    this.part(IdlePixel).read();
    if (reading === undefined) this.bindings.delete(GL.READ_FRAMEBUFFER);
    else this.bindFramebuffer(GL.READ_FRAMEBUFFER, reading);
  }

  private activate(unit: number): void {
    if (this.activeUnit !== unit) this.gl.activeTexture(GL.TEXTURE0 + unit);
    this.activeUnit = unit;
  }

  private rebind(key: number, resource: object | null): boolean {
    if (this.bindings.get(key) === resource) return false;
    this.bindings.set(key, resource);
    return true;
  }
}
