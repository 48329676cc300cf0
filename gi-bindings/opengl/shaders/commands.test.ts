import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { fuzzRuns } from '../../../lang/test-support/fuzz.ts';
import { closeContext, liveObjects, openContext } from '../../../node-host/gl/contexts.ts';
import { mutatedShader } from '../../glsl/test-support/mutations.ts';
import * as core from '../commands.ts';
import * as GL from '../constants.generated.ts';
import { GlContext } from '../context.ts';
import { Device } from '../device.ts';
import * as gl from './commands.ts';
import { ShaderObjects } from './shader-objects.ts';

let c: GlContext;

beforeEach(async () => {
  c = new GlContext(new Device(await openContext(), { check() {}, work() {} }), 4, 4);
  await c.part(ShaderObjects).loadBuilder();
});

afterEach(() => {
  c.dispose();
  c.device.dispose();
  expect(liveObjects(c.device.gl)).toBe(0);
  closeContext(c.device.gl);
});

function shader(stage, text) {
  const name = gl.createShader(c, stage === 'vertex' ? GL.VERTEX_SHADER : GL.FRAGMENT_SHADER);
  gl.shaderSource(c, name, text);
  gl.compileShader(c, name);
  return name;
}

function program(...shaders) {
  const name = gl.createProgram(c);
  for (const attached of shaders) gl.attachShader(c, name, attached);
  gl.linkProgram(c, name);
  return name;
}

function using(declarations, uses) {
  const name = program(shader('fragment', `${declarations} void main() { gl_FragColor = vec4(${uses}); }`));
  gl.useProgram(c, name);
  return name;
}

const drawSquare = () => core.rect(c, -1, -1, 1, 1);
const isLinked = (name) => gl.getProgram(c, name, GL.LINK_STATUS)[0] === 1;

describe('objects', () => {
  it('reports a compile error in the status and the log, and again when linking', () => {
    const broken = shader('fragment', 'void main() {\n  x; // ы\n}');
    const log = gl.getShaderInfoLog(c, broken);
    expect(log).toContain("line 2: 'x' is not declared\n2 |   x; // ы");
    expect(gl.getShader(c, broken, GL.COMPILE_STATUS)).toEqual([0]);
    expect(gl.getShader(c, broken, GL.INFO_LOG_LENGTH)).toEqual([log.length + 2]);
    const name = program(broken);
    expect(gl.getProgramInfoLog(c, name)).toContain(log);
    expect(core.getError(c)).toBe(GL.NO_ERROR);
    gl.useProgram(c, name);
    expect([core.getError(c), gl.currentProgram(c)]).toEqual([GL.INVALID_OPERATION, 0]);
  });

  it("fails the link, not a draw, when the program passes one of WebGL's limits", () => {
    const name = program(
      shader('fragment', 'uniform vec4 big[16000]; uniform int i; void main() { gl_FragColor = big[i]; }'),
    );
    expect(gl.getProgramInfoLog(c, name)).toMatch(/WebGL refuses the program: .*uniform/i);
  });

  it('tells an unused name from one of the other kind', () => {
    gl.compileShader(c, 9);
    expect(core.getError(c)).toBe(GL.INVALID_VALUE);
    gl.compileShader(c, gl.createProgram(c));
    expect(core.getError(c)).toBe(GL.INVALID_OPERATION);
  });

  it('keeps deleted objects while they are held, and then frees everything', () => {
    drawSquare();
    c.flush();
    const before = c.device.liveResources;
    const name = using('', '1');
    const [attached] = gl.getAttachedShaders(c, name);
    gl.deleteShader(c, attached);
    gl.deleteProgram(c, name);
    drawSquare();
    expect([gl.getShader(c, attached, GL.DELETE_STATUS), gl.isProgram(c, name)]).toEqual([[1], true]);
    gl.useProgram(c, 0);
    expect([gl.isShader(c, attached), gl.isProgram(c, name), c.device.liveResources]).toEqual([false, false, before]);
  });

  it('starts uniforms afresh at a link, and keeps the old program in use after a failed one', () => {
    const name = using('uniform float u = 2;', 'u');
    gl.uniform(c, 0, 'float', 1, 1, [5]);
    gl.linkProgram(c, name);
    expect(gl.getUniform(c, name, 0)).toEqual([2]);
    const executable = c.program;
    gl.attachShader(c, name, shader('vertex', ''));
    gl.linkProgram(c, name);
    expect([isLinked(name), c.program]).toEqual([false, executable]);
  });

  it('places attributes around the bound ones and gl_Vertex, and lists those in use', () => {
    const name = program(
      shader(
        'vertex',
        'attribute vec2 a, idle; attribute mat3 m; attribute float b; void main() { gl_Position = gl_Vertex * a.x * m[0].x * b; }',
      ),
    );
    gl.bindAttribLocation(c, name, 3, 'b');
    gl.linkProgram(c, name);
    expect(['a', 'm', 'b', 'idle', 'gl_Vertex'].map((text) => gl.getAttribLocation(c, name, text))).toEqual([
      1, 4, 3, -1, -1,
    ]);
    expect(gl.getProgram(c, name, GL.ACTIVE_ATTRIBUTES)).toEqual([4]);
    expect(gl.getActiveAttrib(c, name, 1)).toEqual({ name: 'm', size: 1, type: GL.FLOAT_MAT3 });
  });
});

describe('uniforms', () => {
  it('lists arrays, and writes from any element up to the end', () => {
    const name = using('uniform bool on; uniform ivec2 list[3];', 'list[int(on)], 0, 0');
    expect(gl.getActiveUniform(c, name, 1)).toEqual({ name: 'list[0]', size: 3, type: GL.INT_VEC2 });
    const at = (text) => gl.getUniformLocation(c, name, text);
    expect([at('list'), at('list[0]'), at('list[2]'), at('list[3]'), at('on[0]')]).toEqual([1, 1, 3, -1, -1]);
    gl.uniform(c, at('list[1]'), 'int', 2, 9, [1, 2, 3, 4]);
    gl.uniform(c, at('on'), 'float', 1, 1, [0.25]);
    expect([0, 1, 2, 3].map((location) => gl.getUniform(c, name, location))).toEqual([[1], [0, 0], [1, 2], [3, 4]]);
  });

  it('transposes a matrix that is not square', () => {
    const name = using('uniform mat2x3 m;', 'm');
    gl.uniformMatrix(c, 0, 2, 3, 1, true, [1, 2, 3, 4, 5, 6]);
    expect(gl.getUniform(c, name, 0)).toEqual([1, 3, 5, 2, 4, 6]);
  });

  it.each([
    ['location -1', [-1, 'float', 2, 1, [1, 1]], GL.NO_ERROR],
    ['an unknown location', [7, 'float', 2, 1, [1, 1]], GL.INVALID_OPERATION],
    ['another size', [0, 'float', 3, 1, [1, 1, 1]], GL.INVALID_OPERATION],
    ['another type', [0, 'int', 2, 1, [1, 1]], GL.INVALID_OPERATION],
    ['several values for one', [0, 'float', 2, 2, [1, 1, 1, 1]], GL.INVALID_OPERATION],
    ['a float for a sampler', [1, 'float', 1, 1, [1]], GL.INVALID_OPERATION],
    ['a unit that does not exist', [1, 'int', 1, 1, [16]], GL.INVALID_VALUE],
  ])('changes nothing for %s', (_, args, error) => {
    const name = using('uniform vec2 at; uniform sampler2D map;', 'texture2D(map, at)');
    gl.uniform(c, ...args);
    expect([core.getError(c), gl.getUniform(c, name, 0), gl.getUniform(c, name, 1)]).toEqual([error, [0, 0], [0]]);
  });

  it('refuses too few values', () => {
    using('uniform vec2 at[2];', 'at[0], at[1]');
    expect(() => gl.uniform(c, 0, 'float', 2, 2, [1, 2, 3])).toThrow(/reads 4 values/);
  });

  it('merges blocks while values repeat, and compiles once', () => {
    const name = using('uniform float u;', 'u');
    for (let i = 0; i < 100; i++) {
      gl.useProgram(c, name);
      gl.uniform(c, 0, 'float', 1, 1, [i < 50 ? 0.1 : 0.2]);
      drawSquare();
    }
    c.flush();
    expect(c.device.counts).toMatchObject({ draws: 2, compiles: 1 });
  });

  it('finds samplers of two types on one unit when validating', () => {
    const name = using(
      'uniform sampler2D a; uniform samplerCube b;',
      'texture2D(a, vec2(0)) + textureCube(b, vec3(1))',
    );
    gl.validateProgram(c, name);
    expect(gl.getProgramInfoLog(c, name)).toMatch(/unit 0/);
    gl.uniform(c, 1, 'int', 1, 1, [1]);
    gl.validateProgram(c, name);
    expect(gl.getProgram(c, name, GL.VALIDATE_STATUS)).toEqual([1]);
  });
});

it('fuzz: WebGL takes whatever the translator accepts', { timeout: 0 }, () => {
  let linked = 0;
  const property = fc.property(mutatedShader, ([stage, text]) => {
    const compiled = shader(stage, text);
    const name = program(compiled);
    linked += Number(isLinked(name));
    expect(gl.getProgramInfoLog(c, name)).not.toContain('WebGL refuses');
    gl.deleteShader(c, compiled);
    gl.deleteProgram(c, name);
  });
  const runs = fuzzRuns(100);
  fc.assert(property, runs);
  expect(linked).toBeGreaterThan(runs.numRuns / 10);
});
