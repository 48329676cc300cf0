// Usage: node chromium-triangle.js LAUNCH_OPTIONS_JSON OUT.png
// The peer of a cold start: Playwright starts Chromium, which draws an antialiased triangle with WebGL.
import { writeFileSync } from 'node:fs';
import { chromium } from 'playwright-core';

function draw() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 100, height: 100 });
  const gl = canvas.getContext('webgl2', { antialias: true });
  const program = gl.createProgram();
  const vertex = `out vec3 colour;
    const vec2 corners[3] = vec2[](vec2(0, .8), vec2(-.8, -.8), vec2(.8, -.8));
    void main() { colour = mat3(1)[gl_VertexID]; gl_Position = vec4(corners[gl_VertexID], 0, 1); }`;
  const fragment = 'precision highp float; in vec3 colour; out vec4 result; void main() { result = vec4(colour, 1); }';
  for (const [type, source] of [
    [gl.VERTEX_SHADER, vertex],
    [gl.FRAGMENT_SHADER, fragment],
  ]) {
    const shader = gl.createShader(type);
    gl.shaderSource(shader, `#version 300 es\n${source}`);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  gl.clearColor(1, 1, 1, 1);
  gl.clear(gl.COLOR_BUFFER_BIT);
  gl.drawArrays(gl.TRIANGLES, 0, 3);
  return canvas.toDataURL().split(',')[1];
}

const browser = await chromium.launch(JSON.parse(process.argv[2]));
const page = await browser.newPage();
writeFileSync(process.argv[3], await page.evaluate(draw), 'base64');
await browser.close();
