// The commands of the core, each named as in OpenGL without its prefix and suffix.
export {
  bindBuffer,
  bufferData,
  bufferSubData,
  deleteBuffers,
  genBuffers,
  getBufferParameter,
  getBufferSubData,
  isBuffer,
  mapBuffer,
  unmapBuffer,
} from './arrays/buffer-objects.ts';
export * from './arrays/draw-arrays.ts';
export * from './arrays/pointers.ts';
export * from './arrays/vertex-array-objects.ts';
export { popAttrib, popClientAttrib, pushAttrib, pushClientAttrib } from './attribute-stack.ts';
export { accum, clearAccum } from './features/accumulation.ts';
export * from './features/blending.ts';
export { capabilityState, disable, enable, isEnabled } from './features/capabilities.ts';
export * from './features/clear.ts';
export * from './features/clip-planes.ts';
export * from './features/control.ts';
export { getMap, map1, map2 } from './features/evaluator-maps.ts';
export * from './features/evaluators.ts';
export { feedbackBuffer, passThrough } from './features/feedback.ts';
export * from './features/fog.ts';
export * from './features/fragment-tests.ts';
export {
  begin,
  color,
  edgeFlag,
  end,
  fogCoord,
  multiTexCoord,
  normal,
  rect,
  secondaryColor,
  texCoord,
  vertex,
  vertexAttrib,
} from './features/immediate.ts';
export * from './features/lighting.ts';
export { colorMaterial, getMaterial, material } from './features/materials.ts';
export * from './features/matrices.ts';
export {
  beginQuery,
  deleteQueries,
  endQuery,
  genQueries,
  getQuery,
  getQueryObject,
  isQuery,
} from './features/occlusion.ts';
export * from './features/rasterization.ts';
export * from './features/render-mode.ts';
export { initNames, loadName, popName, pushName, selectBuffer } from './features/selection.ts';
export * from './features/texture-environment.ts';
export * from './features/texture-generation.ts';
export * from './features/viewport.ts';
export * from './framebuffers/color-buffer-commands.ts';
export * from './framebuffers/framebuffer-commands.ts';
export {
  callList,
  callLists,
  deleteLists,
  endList,
  genLists,
  isList,
  listBase,
  newList,
} from './lists/display-lists.ts';
export * from './pixels/pixel-state-commands.ts';
export * from './raster/pixel-commands.ts';
export * from './raster/raster-position.ts';
export * from './textures/compressed-images.ts';
export * from './textures/texture-commands.ts';
export * from './textures/texture-images.ts';
