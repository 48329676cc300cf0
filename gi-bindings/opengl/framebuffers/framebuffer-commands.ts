// Framebuffer and renderbuffer objects.

import { listed, unlisted } from '../command.ts';
import * as GL from '../constants.generated.ts';
import { blit } from '../images/blit.ts';
import { ImageCapabilities } from '../images/capabilities.ts';
import { type Component, componentBits, internalFormat } from '../images/internal-formats.ts';
import type { Rect } from '../images/rect.ts';
import type { Attachment, RenderTarget } from '../images/render-target.ts';
import { Renderbuffer } from '../images/renderbuffer.ts';
import { MAX_LEVELS } from '../images/texture-storage.ts';
import { generator } from '../object-names.ts';
import { type Dimensions, dimensionsOf, targetOf } from '../textures/texture-images.ts';
import type { TextureContext } from '../textures/textures.ts';
import { Framebuffer, isColorPoint } from './framebuffer.ts';
import type { FramebufferContext } from './framebuffers.ts';
import { scissorOf } from './framebuffers.ts';

const COMPONENTS: Component[] = ['red', 'green', 'blue', 'alpha', 'depth', 'stencil'];
/** The attachment point of the window that each of its buffers lies at. It has none on the right. */
const WINDOW_POINTS: Record<number, number | undefined> = {
  [GL.FRONT_LEFT]: GL.COLOR_ATTACHMENT0,
  [GL.BACK_LEFT]: GL.COLOR_ATTACHMENT0,
  [GL.FRONT]: GL.COLOR_ATTACHMENT0,
  [GL.BACK]: GL.COLOR_ATTACHMENT0,
  [GL.FRONT_RIGHT]: GL.NONE,
  [GL.BACK_RIGHT]: GL.NONE,
  [GL.DEPTH]: GL.DEPTH_ATTACHMENT,
  [GL.STENCIL]: GL.STENCIL_ATTACHMENT,
};
/** WebGL's arithmetic overflows on rectangles much larger than this. */
const FARTHEST_BLIT = 2 ** 24;
const ALL_BUFFER_BITS = GL.COLOR_BUFFER_BIT | GL.DEPTH_BUFFER_BIT | GL.STENCIL_BUFFER_BIT;

function boundTo(context: FramebufferContext, target: number): Framebuffer | undefined {
  if (target === GL.READ_FRAMEBUFFER) return context.framebuffers.read;
  const isDraw = target === GL.FRAMEBUFFER || target === GL.DRAW_FRAMEBUFFER;
  return isDraw ? context.framebuffers.draw : context.fail(GL.INVALID_ENUM);
}

/** The bound framebuffer object, when `point` is one of its attachment points. */
function objectWith(context: FramebufferContext, target: number, point: number): Framebuffer | undefined {
  const framebuffer = boundTo(context, target);
  if (framebuffer === context.framebuffers.window) return context.fail(GL.INVALID_OPERATION);
  const others = [GL.DEPTH_ATTACHMENT, GL.STENCIL_ATTACHMENT, GL.DEPTH_STENCIL_ATTACHMENT];
  return isColorPoint(point) || others.includes(point) ? framebuffer : context.fail(GL.INVALID_ENUM);
}

function boundRenderbuffer(context: FramebufferContext, target: number): Renderbuffer | undefined {
  if (target !== GL.RENDERBUFFER) return context.fail(GL.INVALID_ENUM);
  return context.framebuffers.renderbuffer ?? context.fail(GL.INVALID_OPERATION);
}

export const genFramebuffers = generator((context: FramebufferContext) => context.framebuffers.names);

export const genRenderbuffers = generator((context: FramebufferContext) => context.framebuffers.renderbuffers);

export const isFramebuffer = unlisted(
  (context: FramebufferContext, name: number) => !!context.framebuffers.names.get(name),
  false,
);

export const isRenderbuffer = unlisted(
  (context: FramebufferContext, name: number) => !!context.framebuffers.renderbuffers.get(name),
  false,
);

export const deleteFramebuffers = unlisted(({ framebuffers }: FramebufferContext, names: ArrayLike<number>) => {
  for (const name of Array.from(names)) {
    const framebuffer = framebuffers.names.get(name);
    if (framebuffers.draw === framebuffer) framebuffers.bind(GL.DRAW_FRAMEBUFFER, framebuffers.window);
    if (framebuffers.read === framebuffer) framebuffers.bind(GL.READ_FRAMEBUFFER, framebuffers.window);
    framebuffers.names.delete(name);
  }
});

export const deleteRenderbuffers = unlisted(({ framebuffers }: FramebufferContext, names: ArrayLike<number>) => {
  for (const name of Array.from(names)) {
    const renderbuffer = framebuffers.renderbuffers.get(name);
    if (renderbuffer) framebuffers.detach(renderbuffer);
    if (framebuffers.renderbuffer === renderbuffer) framebuffers.renderbuffer = undefined;
    framebuffers.renderbuffers.delete(name);
  }
});

export const bindFramebuffer = unlisted((context: FramebufferContext, target: number, name: number) => {
  const { framebuffers } = context;
  if (!boundTo(context, target)) return;
  const make = (): Framebuffer => new Framebuffer(context, name);
  framebuffers.bind(target, framebuffers.named(name) ?? framebuffers.names.ensure(name, make));
});

export const bindRenderbuffer = unlisted((context: FramebufferContext, target: number, name: number) => {
  const { framebuffers } = context;
  if (target !== GL.RENDERBUFFER) return context.fail(GL.INVALID_ENUM);
  const make = (): Renderbuffer => new Renderbuffer(context, name);
  framebuffers.renderbuffer = name === 0 ? undefined : framebuffers.renderbuffers.ensure(name, make);
});

export const renderbufferStorageMultisample = unlisted(
  (context: FramebufferContext, target: number, samples: number, formatName: number, width: number, height: number) => {
    const renderbuffer = boundRenderbuffer(context, target);
    const format = formatName > 4 ? internalFormat(formatName) : undefined;
    if (!renderbuffer || !format) return context.fail(GL.INVALID_ENUM);
    context.device.allowance.check('windowSize', Math.max(width, height));
    const isTooLarge = Math.max(width, height) > context.device.part(ImageCapabilities).maxRenderbufferSize;
    if (isTooLarge || Math.min(width, height, samples) < 0) return context.fail(GL.INVALID_VALUE);
    context.change();
    renderbuffer.allocate(format, width, height, samples);
    context.imageVersion++;
  },
);

export function renderbufferStorage(
  context: FramebufferContext,
  target: number,
  format: number,
  width: number,
  height: number,
): void {
  renderbufferStorageMultisample(context, target, 0, format, width, height);
}

export const getRenderbufferParameter = unlisted((context: FramebufferContext, target: number, name: number) => {
  const renderbuffer = boundRenderbuffer(context, target);
  if (!renderbuffer) return undefined;
  const image = renderbuffer.image();
  const component = COMPONENTS[name - GL.RENDERBUFFER_RED_SIZE];
  if (component) return [componentBits(image?.format, component)];
  const values: Record<number, number> = {
    [GL.RENDERBUFFER_WIDTH]: image?.width ?? 0,
    [GL.RENDERBUFFER_HEIGHT]: image?.height ?? 0,
    [GL.RENDERBUFFER_SAMPLES]: image?.samples ?? 0,
    [GL.RENDERBUFFER_INTERNAL_FORMAT]: image?.format.name ?? GL.RGBA,
  };
  return name in values ? [values[name]] : context.fail(GL.INVALID_ENUM);
});

export const checkFramebufferStatus = unlisted((context: FramebufferContext, target: number) => {
  context.flush();
  return boundTo(context, target)?.status ?? 0;
}, 0);

export const framebufferRenderbuffer = unlisted(
  (context: FramebufferContext, target: number, point: number, renderbufferTarget: number, name: number) => {
    const renderbuffer = context.framebuffers.renderbuffers.get(name);
    if (renderbufferTarget !== GL.RENDERBUFFER) return context.fail(GL.INVALID_ENUM);
    if (name !== 0 && !renderbuffer) return context.fail(GL.INVALID_OPERATION);
    objectWith(context, target, point)?.attach(point, renderbuffer);
  },
);

export const framebufferTexture = unlisted(
  (
    context: TextureContext,
    dimensions: Dimensions,
    target: number,
    point: number,
    face: number,
    name: number,
    level: number,
    layer: number,
  ) => {
    const framebuffer = objectWith(context, target, point);
    const texture = context.textures.named(name);
    if (!framebuffer || name === 0) return framebuffer?.attach(point, undefined);
    if (texture?.target !== targetOf(face) || dimensionsOf(face) !== dimensions)
      return context.fail(GL.INVALID_OPERATION);
    if (level < 0 || level >= MAX_LEVELS || layer < 0) return context.fail(GL.INVALID_VALUE);
    framebuffer.attach(point, texture.attachment(face, level, layer));
  },
);

function attachmentParameter(attachment: Attachment | undefined, name: number): number | undefined {
  const source = attachment?.source;
  const format = attachment?.image()?.format;
  const component = COMPONENTS[name - GL.FRAMEBUFFER_ATTACHMENT_RED_SIZE];
  if (component) return componentBits(format, component);
  const values: Record<number, number | undefined> = {
    [GL.FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE]: source?.type ?? GL.NONE,
    [GL.FRAMEBUFFER_ATTACHMENT_OBJECT_NAME]: source?.object.name ?? 0,
    [GL.FRAMEBUFFER_ATTACHMENT_TEXTURE_LEVEL]: source?.level,
    [GL.FRAMEBUFFER_ATTACHMENT_TEXTURE_LAYER]: source?.layer,
    [GL.FRAMEBUFFER_ATTACHMENT_TEXTURE_CUBE_MAP_FACE]:
      source?.face && (targetOf(source.face) === source.face ? 0 : source.face),
    [GL.FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE]: format?.storage.type === GL.FLOAT ? GL.FLOAT : GL.UNSIGNED_NORMALIZED,
    [GL.FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING]: format?.storage.sized === GL.SRGB8_ALPHA8 ? GL.SRGB : GL.LINEAR,
  };
  return values[name];
}

function windowParameter(context: FramebufferContext, buffer: number, name: number): number[] | undefined {
  const point = WINDOW_POINTS[buffer];
  if (point === undefined || name === GL.FRAMEBUFFER_ATTACHMENT_OBJECT_NAME) return context.fail(GL.INVALID_ENUM);
  const attachment = context.framebuffers.window.attachments.get(point);
  if (name === GL.FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) return [attachment ? GL.FRAMEBUFFER_DEFAULT : GL.NONE];
  if (!attachment) return context.fail(GL.INVALID_OPERATION);
  const value = attachmentParameter(attachment, name);
  return value === undefined ? context.fail(GL.INVALID_ENUM) : [value];
}

export const getFramebufferAttachmentParameter = unlisted(
  (context: FramebufferContext, target: number, point: number, name: number) => {
    const { window } = context.framebuffers;
    if (boundTo(context, target) === window) return windowParameter(context, point, name);
    const attachments = objectWith(context, target, point)?.attachments;
    if (!attachments) return undefined;
    const attachment = attachments.get(point === GL.DEPTH_STENCIL_ATTACHMENT ? GL.DEPTH_ATTACHMENT : point);
    const isAmbiguous =
      point === GL.DEPTH_STENCIL_ATTACHMENT &&
      attachment?.source?.object !== attachments.get(GL.STENCIL_ATTACHMENT)?.source?.object;
    const asksIdentity =
      name === GL.FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE || name === GL.FRAMEBUFFER_ATTACHMENT_OBJECT_NAME;
    if (isAmbiguous || (!attachment && !asksIdentity)) return context.fail(GL.INVALID_OPERATION);
    const value = attachmentParameter(attachment, name);
    return value === undefined ? context.fail(GL.INVALID_ENUM) : [value];
  },
);

export const blitFramebuffer = listed(
  (context: FramebufferContext, source: Rect, destination: Rect, mask: number, filter: number) => {
    if (filter !== GL.NEAREST && filter !== GL.LINEAR) return context.fail(GL.INVALID_ENUM);
    const reach = Math.max(...[source, destination].flatMap(Object.values).map(Math.abs));
    if (mask & ~ALL_BUFFER_BITS || reach > FARTHEST_BLIT) return context.fail(GL.INVALID_VALUE);
    if (filter === GL.LINEAR && mask & ~GL.COLOR_BUFFER_BIT) return context.fail(GL.INVALID_OPERATION);
    const { framebuffers } = context;
    context.flush();
    const from = framebuffers.target('read');
    for (const [index, to] of (from ? framebuffers.drawTargets() : []).entries()) {
      framebuffers.draw.enter(to);
      const buffers = index === 0 ? mask : mask & GL.COLOR_BUFFER_BIT;
      blit(context, from as RenderTarget, source, to, destination, buffers, { filter, scissor: scissorOf(context) });
    }
  },
);
