import { ScriptError } from '../../interpreter/errors.ts';
import type { FontRequest, GlyphHost } from '../host.ts';
import { ABSENT_FAMILY, type BundledFamily, cssName, facesOf, standInFor } from './fonts/bundled-font.ts';
import type { HostOptions, SuppliedFont } from './host-options.ts';

/** What differs between hosts in drawing text. There is one for a page or a process. */
export interface FontPlatform {
  createContext(width: number, height: number): CanvasRenderingContext2D;
  /** Registers a face under its `family`. Gives a function that removes it, and fails when the file is damaged. */
  register(font: SuppliedFont): (() => void) | Promise<() => void>;
  /** A file of the bundled fonts, or `undefined` in a page that was built without it. */
  readBundled(file: string): Promise<Uint8Array | undefined>;
}

const PROBE_SIZE = 100;
const BOUNDS = ['width', 'actualBoundingBoxLeft', 'actualBoundingBoxRight', 'actualBoundingBoxAscent'] as const;
const ABSENT_WIDTH = 15 * PROBE_SIZE;
/** No font has it, so a character with its measures is the platform's sign for a missing one. */
const UNASSIGNED = '\u{10fffd}';

const registrations = new WeakMap<FontPlatform, Map<BundledFamily, Promise<boolean>>>();

/** Registers a family once for each platform. Tells whether its files are there. */
function registerBundled(platform: FontPlatform, family: BundledFamily): Promise<boolean> {
  const known = registrations.get(platform) ?? new Map<BundledFamily, Promise<boolean>>();
  registrations.set(platform, known);
  const register = async (): Promise<boolean> => {
    const faces = facesOf(family);
    const files = await Promise.all(faces.map(({ file }) => platform.readBundled(file)));
    for (const [index, data] of files.entries()) if (data) await platform.register({ ...faces[index], data });
    return !files.includes(undefined);
  };
  const registration =
    known.get(family) ??
    register().catch((cause) => {
      known.delete(family);
      throw new ScriptError('file', `The bundled font ${family} did not load.`, { cause });
    });
  known.set(family, registration);
  return registration;
}

/** The fonts of one script: the one that it names, or else a bundled stand-in; then Arimo, and the others supplied. */
export class Glyphs implements GlyphHost {
  private readonly platform: FontPlatform;
  private readonly systemFonts: boolean;
  /** Fonts are registered for a whole page or process, so each script's get names that no other can guess. */
  private readonly aliases = new Map<string, string>();
  private readonly removers: (() => void)[] = [];
  private readonly standIns = new Set<BundledFamily>();
  private probe: CanvasRenderingContext2D | undefined;

  private constructor(platform: FontPlatform, systemFonts: boolean) {
    this.platform = platform;
    this.systemFonts = systemFonts;
  }

  static async open(platform: FontPlatform, { fonts = [], systemFonts = false }: HostOptions): Promise<Glyphs> {
    const glyphs = new Glyphs(platform, systemFonts);
    await registerBundled(platform, 'Arimo');
    for (const font of fonts) await glyphs.add(font);
    return glyphs;
  }

  createContext(width: number, height: number): CanvasRenderingContext2D {
    return this.platform.createContext(width, height);
  }

  async load(family: string): Promise<string | undefined> {
    const installed = this.installedName(family);
    if (this.aliases.has(family.toLowerCase()) || (installed && this.covers(`"${installed}"`, ' '))) return undefined;
    const standIn = standInFor(family);
    if (!(await registerBundled(this.platform, standIn.family))) return 'Arimo';
    this.standIns.add(standIn.family);
    return standIn.sameWidths ? undefined : standIn.family;
  }

  families({ family }: FontRequest, character: string): string | undefined {
    const supplied = this.aliases.get(family.toLowerCase());
    const standIn = standInFor(family).family;
    const first = supplied ? [supplied] : [this.installedName(family), this.standIns.has(standIn) && cssName(standIn)];
    const names = new Set([...first, cssName('Arimo'), ...this.aliases.values()]);
    const list = [...names].flatMap((name) => (name ? `"${name}"` : [])).join(', ');
    return this.covers(list, character) || (this.systemFonts && this.platformHas(list, character)) ? list : undefined;
  }

  dispose(): void {
    for (const remove of this.removers.splice(0)) remove();
  }

  private installedName(family: string): string | undefined {
    return this.systemFonts ? family.replace(/["\\\p{Cc}]/gu, '') : undefined;
  }

  private covers(list: string, character: string): boolean {
    return this.measure(`${list}, "${ABSENT_FAMILY}"`, character).width < ABSENT_WIDTH;
  }

  private platformHas(list: string, character: string): boolean {
    const [own, missing] = [character, UNASSIGNED].map((text) => this.measure(list, text));
    return BOUNDS.some((bound) => own[bound] !== missing[bound]);
  }

  private measure(list: string, text: string): TextMetrics {
    this.probe ??= this.createContext(1, 1);
    this.probe.font = `${PROBE_SIZE}px ${list}`;
    return this.probe.measureText(text);
  }

  private async add(font: SuppliedFont): Promise<void> {
    const name = font.family.toLowerCase();
    const family = this.aliases.get(name) ?? `sunflurry-${Math.random().toString(36).slice(2)}`;
    this.aliases.set(name, family);
    try {
      this.removers.push(await this.platform.register({ ...font, family }));
    } catch (cause) {
      this.dispose();
      throw new ScriptError('file', `The font "${font.family}" is damaged, or is not a font file.`, { cause });
    }
  }
}
