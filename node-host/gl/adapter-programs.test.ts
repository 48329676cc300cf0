import { expect, it } from 'vitest';
import { runScript } from '../index.ts';
import { closeContext, liveObjects, openContext } from './contexts.ts';

const VERTEX =
  'void main() { gl_Position = vec4(float(gl_VertexID & 1) * 4. - 1., float(gl_VertexID & 2) * 2. - 1., 0, 1); }';
const FRAGMENT = `precision highp float;
  uniform float f[3]; uniform mat2x3 m; uniform uvec2 u; uniform bool b; uniform struct { ivec3 i; mat4 n; } s[2];
  out vec4 c; void main() { c = vec4(f[2] + m[1][2], u.y, b, float(s[1].i.z) + s[0].n[3][3]) / 255.; }`;

function link(gl, fragment) {
  const program = gl.createProgram();
  for (const [type, source] of [
    [gl.VERTEX_SHADER, VERTEX],
    [gl.FRAGMENT_SHADER, fragment],
  ]) {
    const shader = gl.createShader(type);
    gl.shaderSource(shader, `#version 300 es\n${source}`);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    gl.deleteShader(shader);
  }
  gl.linkProgram(program);
  return program;
}

function drawn(gl) {
  const bytes = new Uint8Array(4);
  gl.viewport(0, 0, 1, 1);
  gl.drawArrays(gl.TRIANGLES, 0, 3);
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
  return [...bytes];
}

it('gives a deleted program to the next of the same text, with no uniform left in it', async () => {
  const gl = await openContext();
  const first = link(gl, FRAGMENT);
  const at = (name) => gl.getUniformLocation(first, name);
  gl.useProgram(first);
  gl.uniform1fv(at('f[0]'), [1, 1, 1]);
  gl.uniformMatrix2x3fv(at('m'), false, Array(6).fill(2));
  gl.uniform2ui(at('u'), 4, 4);
  gl.uniform1i(at('b'), 1);
  gl.uniform3i(at('s[1].i'), 8, 8, 8);
  gl.uniformMatrix4fv(at('s[0].n'), false, Array(16).fill(16));
  expect(drawn(gl)).toEqual([3, 4, 1, 24]);
  gl.useProgram(null);
  gl.deleteProgram(first);
  expect([gl.isProgram(first), liveObjects(gl)]).toEqual([false, 0]);

  const [second, third] = [link(gl, FRAGMENT), link(gl, FRAGMENT)];
  expect([second.id === first.id, third.id === first.id, gl.getParameter(gl.CURRENT_PROGRAM)]).toEqual([
    true,
    false,
    null,
  ]);
  gl.useProgram(second);
  expect([drawn(gl), gl.getError()]).toEqual([[0, 0, 0, 0], gl.NO_ERROR]);
  closeContext(gl);
});

it('never passes on a program that did not link', async () => {
  const gl = await openContext();
  for (const _ of [1, 2]) {
    const program = link(gl, 'nonsense');
    expect(gl.getProgramParameter(program, gl.LINK_STATUS)).toBe(false);
    gl.deleteProgram(program);
  }
  closeContext(gl);
});

it("keeps one script's uniforms from the next", async () => {
  const text = `g:=GI.Init(,,1,1); s:=g.glCreateShader(g.GL_FRAGMENT_SHADER);
    g.glShaderSource(s,1,"uniform vec4 tint; void main() { gl_FragColor = tint; }",0); g.glCompileShader(s);
    p:=g.glCreateProgram(); g.glAttachShader(p,s); g.glLinkProgram(p); g.glUseProgram(p);
    If tinted Then g.glUniform4f(g.glGetUniformLocation(p,"tint"),1,1,1,1); EndIf;
    g.glRectf(-1,-1,1,1);`;
  const red = async (tinted) => (await runScript(text, { globals: { tinted } })).picture.data[0];
  expect([await red(1), await red(0)]).toEqual([255, 0]);
});
