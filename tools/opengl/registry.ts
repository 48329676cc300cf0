// Reads what we need of Khronos's gl.xml and of GLU's header.
import { DOMParser, type Element } from '@xmldom/xmldom';

export interface Parameter {
  name: string;
  /** As C spells it: `const GLfloat *`. */
  type: string;
}

export interface Command {
  name: string;
  parameters: Parameter[];
  aliases: string[];
}

/** A version or an extension, with what it adds to those before it. */
export interface Part {
  title: string;
  commands: Command[];
  constants: Map<string, number>;
}

const LAST_VERSION = 2.1;
const ALIAS_SUFFIXES = ['ARB', 'EXT'];
/** These look like aliases, but are about assembly programs. */
const NO_ALIASES = ['glGetProgramivARB', 'glIsProgramARB'];
/** OpenGL 2.1 has no integer textures. */
const INTEGER_FORMAT = /^GL_RG?(\d+U?I|_INTEGER)$/;
const EXTENSIONS = [
  'ARB_framebuffer_object',
  'EXT_framebuffer_object',
  'ARB_vertex_array_object',
  'ARB_shader_objects',
  'ARB_texture_float',
  'ARB_half_float_pixel',
  'ARB_depth_buffer_float',
  'ARB_texture_rg',
  'ARB_texture_rectangle',
  'EXT_texture_filter_anisotropic',
  'EXT_texture_compression_s3tc',
  'ARB_imaging',
];

const children = (parent: Element, tag: string): Element[] => [...parent.getElementsByTagName(tag)];
const nameOf = (element: Element): string => element.getAttribute('name') ?? '';

/** The few 64-bit constants have every bit set, which a script's integers hold as -1. */
function numberOf(value: string): number {
  return value.startsWith('0x') ? Number(BigInt.asIntN(64, BigInt(value))) : Number(value);
}

function parameter(declaration: string): Parameter {
  const [, type, name] = /^(.*?)(\w+)$/.exec(declaration.trim()) ?? [];
  return { name, type: type.trim() };
}

export class Registry {
  readonly parts: Part[] = [];
  /** Every constant of gl.xml and of GLU, of any version. */
  readonly values = new Map<string, number>();
  /** The desktop functions that are in no part, by the version or extension that brought them. */
  readonly later = new Map<string, string[]>();

  private readonly commands = new Map<string, Command>();
  private readonly taken = new Set<string>();

  constructor(glXml: string, gluHeader: string) {
    const root = new DOMParser().parseFromString(glXml.trim(), 'text/xml').documentElement as Element;
    for (const entry of children(root, 'enum')) {
      const value = entry.getAttribute('value');
      if (value && (entry.getAttribute('api') ?? 'gl') === 'gl') this.values.set(nameOf(entry), numberOf(value));
    }
    this.readCommands(children(root, 'commands')[0]);
    for (const feature of children(root, 'feature')) {
      const version = feature.getAttribute('number');
      if (feature.getAttribute('api') === 'gl' && Number(version) <= LAST_VERSION)
        this.add(`OpenGL ${version}`, feature);
    }
    const extensions = new Map(children(root, 'extension').map((extension) => [nameOf(extension), extension]));
    for (const title of EXTENSIONS) this.add(title, extensions.get(`GL_${title}`) as Element);
    this.addGlu(gluHeader);
    for (const feature of children(root, 'feature')) {
      if (feature.getAttribute('api') === 'gl') this.addLater(`OpenGL ${feature.getAttribute('number')}`, feature);
    }
    for (const [title, extension] of extensions) {
      if (extension.getAttribute('supported')?.split('|').includes('gl')) this.addLater(title, extension);
    }
  }

  private readCommands(list: Element): void {
    const declaredAliases = new Map<string, string>();
    for (const command of children(list, 'command')) {
      const name = children(command, 'name')[0].textContent ?? '';
      const parameters = children(command, 'param').map((declared) => parameter(declared.textContent ?? ''));
      this.commands.set(name, { name, parameters, aliases: [] });
      for (const alias of children(command, 'alias')) declaredAliases.set(name, nameOf(alias));
    }
    for (const { name, parameters } of this.commands.values()) {
      if (!ALIAS_SUFFIXES.includes(name.slice(-3)) || NO_ALIASES.includes(name)) continue;
      const original = this.commands.get(declaredAliases.get(name) ?? name.slice(0, -3));
      if (original?.parameters.length === parameters.length) original.aliases.push(name);
    }
  }

  private add(title: string, element: Element): void {
    const part: Part = { title, commands: [], constants: new Map() };
    for (const name of children(element, 'command').map(nameOf)) {
      if (this.taken.has(name)) continue;
      const command = this.commands.get(name) as Command;
      for (const spelling of [name, ...command.aliases]) this.taken.add(spelling);
      part.commands.push(command);
    }
    for (const spelled of children(element, 'enum').map(nameOf)) {
      const value = this.values.get(spelled) as number;
      const plain = spelled.replace(/_(ARB|EXT)$/, '');
      const name = this.values.get(plain) === value ? plain : spelled;
      if (this.taken.has(name) || INTEGER_FORMAT.test(name)) continue;
      this.taken.add(name);
      part.constants.set(name, value);
    }
    this.parts.push(part);
  }

  private addLater(title: string, element: Element): void {
    const names = [...new Set(children(element, 'command').map(nameOf))].filter((name) => !this.taken.has(name));
    for (const name of names) this.taken.add(name);
    if (names.length > 0) this.later.set(title, names);
  }

  private addGlu(header: string): void {
    const defines = [...header.matchAll(/^#define\s+(GLU_(?!EXT_|VERSION_)\w+)\s+(\d+)\s*$/gm)];
    const prototypes = [...header.matchAll(/GLAPIENTRY (glu\w+) \((.*)\);/g)];
    for (const [, name, value] of defines) this.values.set(name, Number(value));
    this.parts.push({
      title: 'GLU 1.3',
      constants: new Map(defines.map(([, name, value]) => [name, Number(value)])),
      commands: prototypes.map(([, name, list]) => ({
        name,
        parameters: list === 'void' ? [] : list.split(',').map(parameter),
        aliases: [],
      })),
    });
  }
}
