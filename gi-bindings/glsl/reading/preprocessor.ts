import { fail } from '../errors.ts';
import { foldBinary, foldUnary } from '../folding/operators.ts';
import type { Meter } from '../limits.ts';
import { ExpressionParser } from './expression-parser.ts';
import { Macros } from './macros.ts';
import { scan, type Token } from './scanner.ts';
import type { Expression } from './syntax.ts';

const DESKTOP_VERSIONS = [110, 120, 130, 140, 150, 330, 400, 410, 420, 430, 440, 450, 460];
const ES_VERSIONS = [100, 300, 310, 320];
const DESKTOP_EXTENSIONS = [
  'GL_ARB_draw_buffers',
  'GL_ARB_texture_rectangle',
  'GL_ARB_shader_texture_lod',
  'GL_ARB_explicit_attrib_location',
];
const ES_EXTENSIONS = ['GL_OES_standard_derivatives', 'GL_EXT_shader_texture_lod', 'GL_EXT_frag_depth'];

export interface Preprocessed {
  tokens: Token[];
  /** 110 when the text names none. */
  version: number;
}

interface Conditional {
  at: Token;
  active: boolean;
  /** No later branch can be taken. */
  decided: boolean;
  hasElse: boolean;
}

export function preprocess(source: string, meter: Meter): Preprocessed {
  return new Preprocessor(meter).run(scan(source));
}

class Preprocessor {
  private readonly meter: Meter;
  private readonly macros: Macros;
  private readonly open: Conditional[] = [];
  /** `#line` numbers its own line up to GLSL 1.50, and the next one in ES and from 3.30 on. */
  private numbersNextLine = false;

  constructor(meter: Meter) {
    this.meter = meter;
    this.macros = new Macros(meter);
  }

  run(lines: Token[][]): Preprocessed {
    const named = lines[0]?.[0].text === '#' && lines[0][1]?.text === 'version';
    const version = named ? readVersion(lines.shift() as Token[]) : 110;
    this.predefine(version);
    this.numbersNextLine = version >= 330 || ES_VERSIONS.includes(version);
    const tokens: Token[] = [];
    let run: Token[] = [];
    for (const line of lines) {
      if (line[0].text === '#') {
        this.macros.expand(run, tokens);
        run = [];
        if (line.length > 1) this.directive(line[1], line.slice(2));
      } else if (this.active) {
        for (const token of line) run.push(token);
      }
    }
    if (this.open.length > 0) fail(this.open[this.open.length - 1].at, '#endif is missing for this line');
    return { tokens: this.macros.expand(run, tokens), version };
  }

  private get active(): boolean {
    return this.open.at(-1)?.active ?? true;
  }

  private predefine(version: number): void {
    const es = ES_VERSIONS.includes(version);
    this.macros.predefine('__VERSION__', version);
    this.macros.predefine('__FILE__', 0);
    if (es || version >= 130) this.macros.predefine('GL_FRAGMENT_PRECISION_HIGH', 1);
    if (!es && version >= 150) this.macros.predefine('GL_core_profile', 1);
    for (const name of es ? ['GL_ES', ...ES_EXTENSIONS] : DESKTOP_EXTENSIONS) this.macros.predefine(name, 1);
  }

  private directive(name: Token, rest: Token[]): void {
    if (/^(if|ifdef|ifndef)$/.test(name.text)) {
      const active = this.active && this.holds(name, rest);
      this.open.push({ at: name, active, decided: active || !this.active, hasElse: false });
    } else if (/^(elif|else|endif)$/.test(name.text)) {
      const branch = this.open.at(-1) ?? fail(name, `#${name.text} has no #if`);
      if (name.text === 'endif') return void this.open.pop();
      if (branch.hasElse) fail(name, `#${name.text} comes after #else`);
      branch.hasElse = name.text === 'else';
      branch.active = !branch.decided && (branch.hasElse || this.holds(name, rest));
      branch.decided ||= branch.active;
    } else if (this.active) {
      this.command(name, rest);
    }
  }

  private command(name: Token, rest: Token[]): void {
    switch (name.text) {
      case 'define':
        this.macros.define(ownMacroName(name, rest), rest.slice(1));
        break;
      case 'undef':
        this.macros.undefine(ownMacroName(name, rest).text);
        break;
      case 'line': {
        const [line, file] = this.macros.expand(rest);
        if (line?.kind !== 'number') fail(name, '#line needs a number');
        this.macros.lineOffset = Number(line.text) - name.line - (this.numbersNextLine ? 1 : 0);
        if (file?.kind === 'number') this.macros.predefine('__FILE__', Number(file.text) | 0);
        break;
      }
      case 'extension':
        checkExtension(name, rest);
        break;
      case 'pragma':
        break;
      case 'error':
        throw fail(name, `#error${rest.map(({ spaced, text }) => (spaced ? ` ${text}` : text)).join('')}`);
      case 'version':
        throw fail(name, '#version must come before everything else');
      default:
        fail(name, `#${name.text} is not a directive`);
    }
  }

  private holds(directive: Token, rest: Token[]): boolean {
    if (directive.text.endsWith('def')) {
      return this.macros.has(macroName(directive, rest).text) === (directive.text === 'ifdef');
    }
    const tokens: Token[] = [];
    for (let i = 0; i < rest.length; i++) {
      const token = rest[i];
      if (token.text !== 'defined') {
        tokens.push(token);
        continue;
      }
      const bracketed = rest[i + 1]?.text === '(';
      const name = macroName(token, [rest[i + (bracketed ? 2 : 1)]]);
      i += bracketed ? 3 : 1;
      if (bracketed && rest[i]?.text !== ')') fail(name, "expected ')'");
      tokens.push({ ...token, kind: 'number', text: this.macros.has(name.text) ? '1' : '0' });
    }
    const parser = new ExpressionParser(this.macros.expand(tokens), directive, this.meter);
    const condition = parser.expression();
    parser.expectEnd();
    return this.evaluate(condition) !== 0;
  }

  private evaluate(node: Expression): number {
    this.meter.enter(node.at);
    const operator = node.at.text;
    if (node.kind === 'name') return this.meter.leave(0);
    if (node.kind === 'literal' && node.base !== 'float')
      return this.meter.leave(node.base === 'bool' ? 0 : node.value);
    if (node.kind === 'unary') return this.meter.leave(foldUnary(operator, this.evaluate(node.operand)));
    if (node.kind !== 'binary') fail(node.at, '#if takes only integers and their operators');
    const left = this.evaluate(node.left);
    if (operator === (left ? '||' : '&&')) return this.meter.leave(left ? 1 : 0);
    const right = this.evaluate(node.right);
    if (right === 0 && (operator === '/' || operator === '%')) fail(node.at, 'division by zero in #if');
    return this.meter.leave(foldBinary(operator, 'int', left, right) | 0);
  }
}

function readVersion([, directive, number]: Token[]): number {
  const version = Number(number?.text);
  if (DESKTOP_VERSIONS.includes(version) || ES_VERSIONS.includes(version)) return version;
  return fail(number ?? directive, 'expected a version of GLSL, such as 120 or 330');
}

function macroName(directive: Token, [name]: Token[]): Token {
  return name?.kind === 'name' ? name : fail(name ?? directive, 'expected the name of a macro');
}

function ownMacroName(directive: Token, rest: Token[]): Token {
  const name = macroName(directive, rest);
  if (/^(defined|__(LINE|FILE|VERSION)__)$/.test(name.text)) fail(name, `'${name.text}' cannot be changed`);
  return name;
}

function checkExtension(directive: Token, [name, colon, behaviour]: Token[]): void {
  if (colon?.text !== ':' || !/^(require|enable|warn|disable)$/.test(behaviour?.text)) {
    fail(directive, 'expected #extension name : require, enable, warn or disable');
  }
  if (behaviour.text === 'require' && ![...DESKTOP_EXTENSIONS, ...ES_EXTENSIONS].includes(name.text)) {
    fail(name, `extension ${name.text} is not supported`);
  }
}
