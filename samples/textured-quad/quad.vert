attribute vec2 corner;
attribute vec2 texel;
uniform mat4 transform;
varying vec2 place;

void main() {
  place = texel;
  gl_Position = transform * vec4(corner, 0, 1);
}
