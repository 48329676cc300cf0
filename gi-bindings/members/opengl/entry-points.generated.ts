// Written by tools/opengl/write-tables.ts; do not edit.
// From gl.xml, Copyright 2013-2020 The Khronos Group Inc., SPDX-License-Identifier: Apache-2.0,
// and glu.h, Copyright 1991-2000 Silicon Graphics, Inc., SPDX-License-Identifier: SGI-B-2.0.

import type { Output } from '../../../interpreter/tables/params.ts';
import type { Data } from './arguments.ts';

/** The arguments of each family of entry points, as its code gets them. */
export interface Families {
  cullFace: [number];
  frontFace: [number];
  hint: [number, number];
  lineWidth: [number];
  pointSize: [number];
  polygonMode: [number, number];
  scissor: [number, number, number, number];
  texParameter: [number, number, number] | [number, number, ArrayLike<number>];
  texImage1D: [number, number, number, number, number, number, number, Data];
  texImage2D: [number, number, number, number, number, number, number, number, Data];
  drawBuffer: [number];
  clear: [number];
  clearColor: [number, number, number, number];
  clearStencil: [number];
  clearDepth: [number];
  stencilMask: [number];
  colorMask: [boolean, boolean, boolean, boolean];
  depthMask: [boolean];
  disable: [number];
  enable: [number];
  finish: [];
  flush: [];
  blendFunc: [number, number];
  logicOp: [number];
  stencilFunc: [number, number, number];
  stencilOp: [number, number, number];
  depthFunc: [number];
  pixelStore: [number, number];
  readBuffer: [number];
  readPixels: [number, number, number, number, number, number, Output];
  getBoolean: [number, Output];
  getDouble: [number, Output];
  getError: [];
  getFloat: [number, Output];
  getInteger: [number, Output];
  getString: [number];
  getTexImage: [number, number, number, number, Output];
  getTexParameter: [number, number, Output];
  getTexLevelParameter: [number, number, number, Output];
  isEnabled: [number];
  depthRange: [number, number];
  viewport: [number, number, number, number];
  newList: [number, number];
  endList: [];
  callList: [number];
  callLists: [number, number, Data];
  deleteLists: [number, number];
  genLists: [number];
  listBase: [number];
  begin: [number];
  bitmap: [number, number, number, number, number, number, ArrayLike<number>];
  color: [number, number, number] | [ArrayLike<number>] | [number, number, number, number];
  edgeFlag: [boolean] | [ArrayLike<number>];
  end: [];
  normal: [number, number, number] | [ArrayLike<number>];
  rasterPos: [number, number] | [ArrayLike<number>] | [number, number, number] | [number, number, number, number];
  rect: [number, number, number, number] | [ArrayLike<number>, ArrayLike<number>];
  texCoord: [number] | [ArrayLike<number>] | [number, number] | [number, number, number] | [number, number, number, number];
  vertex: [number, number] | [ArrayLike<number>] | [number, number, number] | [number, number, number, number];
  clipPlane: [number, ArrayLike<number>];
  colorMaterial: [number, number];
  fog: [number, number] | [number, ArrayLike<number>];
  light: [number, number, number] | [number, number, ArrayLike<number>];
  lightModel: [number, number] | [number, ArrayLike<number>];
  lineStipple: [number, number];
  material: [number, number, number] | [number, number, ArrayLike<number>];
  polygonStipple: [ArrayLike<number>];
  shadeModel: [number];
  texEnv: [number, number, number] | [number, number, ArrayLike<number>];
  texGen: [number, number, number] | [number, number, ArrayLike<number>];
  feedbackBuffer: [number, number, Output];
  selectBuffer: [number, Output];
  renderMode: [number];
  initNames: [];
  loadName: [number];
  passThrough: [number];
  popName: [];
  pushName: [number];
  clearAccum: [number, number, number, number];
  accum: [number, number];
  popAttrib: [];
  pushAttrib: [number];
  map1: [number, number, number, number, number, ArrayLike<number>];
  map2: [number, number, number, number, number, number, number, number, number, ArrayLike<number>];
  mapGrid1: [number, number, number];
  mapGrid2: [number, number, number, number, number, number];
  evalCoord: [number] | [ArrayLike<number>] | [number, number];
  evalMesh1: [number, number, number];
  evalPoint1: [number];
  evalMesh2: [number, number, number, number, number];
  evalPoint2: [number, number];
  alphaFunc: [number, number];
  pixelZoom: [number, number];
  pixelTransfer: [number, number];
  pixelMap: [number, number, ArrayLike<number>];
  copyPixels: [number, number, number, number, number];
  drawPixels: [number, number, number, number, Data];
  getClipPlane: [number, Output];
  getLight: [number, number, Output];
  getMap: [number, number, Output];
  getMaterial: [number, number, Output];
  getPixelMap: [number, Output];
  getPolygonStipple: [Output];
  getTexEnv: [number, number, Output];
  getTexGen: [number, number, Output];
  isList: [number];
  frustum: [number, number, number, number, number, number];
  loadIdentity: [];
  loadMatrix: [ArrayLike<number>];
  matrixMode: [number];
  multMatrix: [ArrayLike<number>];
  ortho: [number, number, number, number, number, number];
  popMatrix: [];
  pushMatrix: [];
  rotate: [number, number, number, number];
  scale: [number, number, number];
  translate: [number, number, number];
  drawArrays: [number, number, number];
  drawElements: [number, number, number, Data];
  getPointer: [number, Output];
  polygonOffset: [number, number];
  copyTexImage1D: [number, number, number, number, number, number, number];
  copyTexImage2D: [number, number, number, number, number, number, number, number];
  copyTexSubImage1D: [number, number, number, number, number, number];
  copyTexSubImage2D: [number, number, number, number, number, number, number, number];
  texSubImage1D: [number, number, number, number, number, number, Data];
  texSubImage2D: [number, number, number, number, number, number, number, number, Data];
  bindTexture: [number, number];
  deleteTextures: [number, ArrayLike<number>];
  genTextures: [number, Output];
  isTexture: [number];
  arrayElement: [number];
  colorPointer: [number, number, number, Data];
  disableClientState: [number];
  edgeFlagPointer: [number, Data];
  enableClientState: [number];
  interleavedArrays: [number, number, Data];
  normalPointer: [number, number, Data];
  texCoordPointer: [number, number, number, Data];
  vertexPointer: [number, number, number, Data];
  areTexturesResident: [number, ArrayLike<number>, Output];
  prioritizeTextures: [number, ArrayLike<number>, ArrayLike<number>];
  popClientAttrib: [];
  pushClientAttrib: [number];
  drawRangeElements: [number, number, number, number, number, Data];
  texImage3D: [number, number, number, number, number, number, number, number, number, Data];
  texSubImage3D: [number, number, number, number, number, number, number, number, number, number, Data];
  copyTexSubImage3D: [number, number, number, number, number, number, number, number, number];
  activeTexture: [number];
  sampleCoverage: [number, boolean];
  compressedTexImage3D: [number, number, number, number, number, number, number, number, Data];
  compressedTexImage2D: [number, number, number, number, number, number, number, Data];
  compressedTexImage1D: [number, number, number, number, number, number, Data];
  compressedTexSubImage3D: [number, number, number, number, number, number, number, number, number, number, Data];
  compressedTexSubImage2D: [number, number, number, number, number, number, number, number, Data];
  compressedTexSubImage1D: [number, number, number, number, number, number, Data];
  getCompressedTexImage: [number, number, Output];
  clientActiveTexture: [number];
  multiTexCoord: [number, number] | [number, ArrayLike<number>] | [number, number, number] | [number, number, number, number] | [number, number, number, number, number];
  loadTransposeMatrix: [ArrayLike<number>];
  multTransposeMatrix: [ArrayLike<number>];
  blendFuncSeparate: [number, number, number, number];
  multiDrawArrays: [number, ArrayLike<number>, ArrayLike<number>, number];
  multiDrawElements: [number, ArrayLike<number>, number, Data, number];
  pointParameter: [number, number] | [number, ArrayLike<number>];
  fogCoord: [number] | [ArrayLike<number>];
  fogCoordPointer: [number, number, Data];
  secondaryColor: [number, number, number] | [ArrayLike<number>];
  secondaryColorPointer: [number, number, number, Data];
  windowPos: [number, number] | [ArrayLike<number>] | [number, number, number];
  blendColor: [number, number, number, number];
  blendEquation: [number];
  genQueries: [number, Output];
  deleteQueries: [number, ArrayLike<number>];
  isQuery: [number];
  beginQuery: [number, number];
  endQuery: [number];
  getQuery: [number, number, Output];
  getQueryObject: [number, number, Output];
  bindBuffer: [number, number];
  deleteBuffers: [number, ArrayLike<number>];
  genBuffers: [number, Output];
  isBuffer: [number];
  bufferData: [number, number, Data, number];
  bufferSubData: [number, number, number, Data];
  getBufferSubData: [number, number, number, Output];
  mapBuffer: [number, number];
  unmapBuffer: [number];
  getBufferParameter: [number, number, Output];
  getBufferPointer: [number, number, Output];
  blendEquationSeparate: [number, number];
  drawBuffers: [number, ArrayLike<number>];
  stencilOpSeparate: [number, number, number, number];
  stencilFuncSeparate: [number, number, number, number];
  stencilMaskSeparate: [number, number];
  attachShader: [number, number];
  bindAttribLocation: [number, number, string];
  compileShader: [number];
  createProgram: [];
  createShader: [number];
  deleteProgram: [number];
  deleteShader: [number];
  detachShader: [number, number];
  disableVertexAttribArray: [number];
  enableVertexAttribArray: [number];
  getActiveAttrib: [number, number, number, Output, Output, Output, Output];
  getActiveUniform: [number, number, number, Output, Output, Output, Output];
  getAttachedShaders: [number, number, Output, Output];
  getAttribLocation: [number, string];
  getProgram: [number, number, Output];
  getProgramInfoLog: [number, number, Output, Output];
  getShader: [number, number, Output];
  getShaderInfoLog: [number, number, Output, Output];
  getShaderSource: [number, number, Output, Output];
  getUniformLocation: [number, string];
  getUniform: [number, number, Output];
  getVertexAttrib: [number, number, Output];
  getVertexAttribPointer: [number, number, Output];
  isProgram: [number];
  isShader: [number];
  linkProgram: [number];
  shaderSource: [number, number, string, ArrayLike<number>];
  useProgram: [number];
  uniform: [number, number] | [number, number, number] | [number, number, number, number] | [number, number, number, number, number] | [number, number, ArrayLike<number>];
  uniformMatrix: [number, number, boolean, ArrayLike<number>];
  validateProgram: [number];
  vertexAttrib: [number, number] | [number, ArrayLike<number>] | [number, number, number] | [number, number, number, number] | [number, number, number, number, number];
  vertexAttribPointer: [number, number, number, boolean, number, Data];
  isRenderbuffer: [number];
  bindRenderbuffer: [number, number];
  deleteRenderbuffers: [number, ArrayLike<number>];
  genRenderbuffers: [number, Output];
  renderbufferStorage: [number, number, number, number];
  getRenderbufferParameter: [number, number, Output];
  isFramebuffer: [number];
  bindFramebuffer: [number, number];
  deleteFramebuffers: [number, ArrayLike<number>];
  genFramebuffers: [number, Output];
  checkFramebufferStatus: [number];
  framebufferTexture1D: [number, number, number, number, number];
  framebufferTexture2D: [number, number, number, number, number];
  framebufferTexture3D: [number, number, number, number, number, number];
  framebufferRenderbuffer: [number, number, number, number];
  getFramebufferAttachmentParameter: [number, number, number, Output];
  generateMipmap: [number];
  blitFramebuffer: [number, number, number, number, number, number, number, number, number, number];
  renderbufferStorageMultisample: [number, number, number, number, number];
  framebufferTextureLayer: [number, number, number, number, number];
  bindVertexArray: [number];
  deleteVertexArrays: [number, ArrayLike<number>];
  genVertexArrays: [number, Output];
  isVertexArray: [number];
  deleteObjectARB: [number];
  getHandleARB: [number];
  getObjectParameter: [number, number, Output];
  getInfoLogARB: [number, number, Output, Output];
  getAttachedObjectsARB: [number, number, Output, Output];
  gluBeginPolygon: [number];
  gluBuild1DMipmapLevels: [number, number, number, number, number, number, number, number, Data];
  gluBuild1DMipmaps: [number, number, number, number, number, Data];
  gluBuild2DMipmapLevels: [number, number, number, number, number, number, number, number, number, Data];
  gluBuild2DMipmaps: [number, number, number, number, number, number, Data];
  gluBuild3DMipmapLevels: [number, number, number, number, number, number, number, number, number, number, Data];
  gluBuild3DMipmaps: [number, number, number, number, number, number, number, Data];
  gluCheckExtension: [ArrayLike<number>, ArrayLike<number>];
  gluCylinder: [number, number, number, number, number, number];
  gluDeleteQuadric: [number];
  gluDeleteTess: [number];
  gluDisk: [number, number, number, number, number];
  gluEndPolygon: [number];
  gluErrorString: [number];
  gluGetString: [number];
  gluGetTessProperty: [number, number, Output];
  gluLookAt: [number, number, number, number, number, number, number, number, number];
  gluNewQuadric: [];
  gluNewTess: [];
  gluNextContour: [number, number];
  gluOrtho2D: [number, number, number, number];
  gluPartialDisk: [number, number, number, number, number, number, number];
  gluPerspective: [number, number, number, number];
  gluPickMatrix: [number, number, number, number, ArrayLike<number>];
  gluProject: [number, number, number, ArrayLike<number>, ArrayLike<number>, ArrayLike<number>, Output, Output, Output];
  gluQuadricCallback: [number, number, number];
  gluQuadricDrawStyle: [number, number];
  gluQuadricNormals: [number, number];
  gluQuadricOrientation: [number, number];
  gluQuadricTexture: [number, boolean];
  gluScaleImage: [number, number, number, number, Data, number, number, number, Output];
  gluSphere: [number, number, number, number];
  gluTessBeginContour: [number];
  gluTessBeginPolygon: [number, Output];
  gluTessCallback: [number, number, number];
  gluTessEndContour: [number];
  gluTessEndPolygon: [number];
  gluTessNormal: [number, number, number, number];
  gluTessProperty: [number, number, number];
  gluTessVertex: [number, Output, Output];
  gluUnProject: [number, number, number, ArrayLike<number>, ArrayLike<number>, ArrayLike<number>, Output, Output, Output];
  gluUnProject4: [number, number, number, number, ArrayLike<number>, ArrayLike<number>, ArrayLike<number>, number, number, Output, Output, Output, Output];
}

/** The name with its aliases; the family; what follows its name; each parameter as a type letter, * or &, a name. */
export const ENTRY_POINTS: Record<string, [names: string, family: keyof Families, suffix: string, parameters: string][]> = {
  'OpenGL 1.0': [
    ['glCullFace', 'cullFace', '', 'Imode'],
    ['glFrontFace', 'frontFace', '', 'Imode'],
    ['glHint', 'hint', '', 'Itarget Imode'],
    ['glLineWidth', 'lineWidth', '', 'fwidth'],
    ['glPointSize', 'pointSize', '', 'fsize'],
    ['glPolygonMode', 'polygonMode', '', 'Iface Imode'],
    ['glScissor', 'scissor', '', 'ix iy iwidth iheight'],
    ['glTexParameterf', 'texParameter', 'f', 'Itarget Ipname fparam'],
    ['glTexParameterfv', 'texParameter', 'fv', 'Itarget Ipname f*params'],
    ['glTexParameteri', 'texParameter', 'i', 'Itarget Ipname iparam'],
    ['glTexParameteriv', 'texParameter', 'iv', 'Itarget Ipname i*params'],
    ['glTexImage1D', 'texImage1D', '', 'Itarget ilevel iinternalformat iwidth iborder Iformat Itype v*pixels'],
    ['glTexImage2D', 'texImage2D', '', 'Itarget ilevel iinternalformat iwidth iheight iborder Iformat Itype v*pixels'],
    ['glDrawBuffer', 'drawBuffer', '', 'Ibuf'],
    ['glClear', 'clear', '', 'Imask'],
    ['glClearColor', 'clearColor', '', 'fred fgreen fblue falpha'],
    ['glClearStencil', 'clearStencil', '', 'is'],
    ['glClearDepth', 'clearDepth', '', 'ddepth'],
    ['glStencilMask', 'stencilMask', '', 'Imask'],
    ['glColorMask', 'colorMask', '', 'zred zgreen zblue zalpha'],
    ['glDepthMask', 'depthMask', '', 'zflag'],
    ['glDisable', 'disable', '', 'Icap'],
    ['glEnable', 'enable', '', 'Icap'],
    ['glFinish', 'finish', '', ''],
    ['glFlush', 'flush', '', ''],
    ['glBlendFunc', 'blendFunc', '', 'Isfactor Idfactor'],
    ['glLogicOp', 'logicOp', '', 'Iopcode'],
    ['glStencilFunc', 'stencilFunc', '', 'Ifunc iref Imask'],
    ['glStencilOp', 'stencilOp', '', 'Ifail Izfail Izpass'],
    ['glDepthFunc', 'depthFunc', '', 'Ifunc'],
    ['glPixelStoref', 'pixelStore', 'f', 'Ipname fparam'],
    ['glPixelStorei', 'pixelStore', 'i', 'Ipname iparam'],
    ['glReadBuffer', 'readBuffer', '', 'Isrc'],
    ['glReadPixels', 'readPixels', '', 'ix iy iwidth iheight Iformat Itype v&pixels'],
    ['glGetBooleanv', 'getBoolean', 'v', 'Ipname z&data'],
    ['glGetDoublev', 'getDouble', 'v', 'Ipname d&data'],
    ['glGetError', 'getError', '', ''],
    ['glGetFloatv', 'getFloat', 'v', 'Ipname f&data'],
    ['glGetIntegerv', 'getInteger', 'v', 'Ipname i&data'],
    ['glGetString', 'getString', '', 'Iname'],
    ['glGetTexImage', 'getTexImage', '', 'Itarget ilevel Iformat Itype v&pixels'],
    ['glGetTexParameterfv', 'getTexParameter', 'fv', 'Itarget Ipname f&params'],
    ['glGetTexParameteriv', 'getTexParameter', 'iv', 'Itarget Ipname i&params'],
    ['glGetTexLevelParameterfv', 'getTexLevelParameter', 'fv', 'Itarget ilevel Ipname f&params'],
    ['glGetTexLevelParameteriv', 'getTexLevelParameter', 'iv', 'Itarget ilevel Ipname i&params'],
    ['glIsEnabled', 'isEnabled', '', 'Icap'],
    ['glDepthRange', 'depthRange', '', 'dn df'],
    ['glViewport', 'viewport', '', 'ix iy iwidth iheight'],
    ['glNewList', 'newList', '', 'Ilist Imode'],
    ['glEndList', 'endList', '', ''],
    ['glCallList', 'callList', '', 'Ilist'],
    ['glCallLists', 'callLists', '', 'in Itype v*lists'],
    ['glDeleteLists', 'deleteLists', '', 'Ilist irange'],
    ['glGenLists', 'genLists', '', 'irange'],
    ['glListBase', 'listBase', '', 'Ibase'],
    ['glBegin', 'begin', '', 'Imode'],
    ['glBitmap', 'bitmap', '', 'iwidth iheight fxorig fyorig fxmove fymove B*bitmap'],
    ['glColor3b', 'color', '3b', 'bred bgreen bblue'],
    ['glColor3bv', 'color', '3bv', 'b*v'],
    ['glColor3d', 'color', '3d', 'dred dgreen dblue'],
    ['glColor3dv', 'color', '3dv', 'd*v'],
    ['glColor3f', 'color', '3f', 'fred fgreen fblue'],
    ['glColor3fv', 'color', '3fv', 'f*v'],
    ['glColor3i', 'color', '3i', 'ired igreen iblue'],
    ['glColor3iv', 'color', '3iv', 'i*v'],
    ['glColor3s', 'color', '3s', 'sred sgreen sblue'],
    ['glColor3sv', 'color', '3sv', 's*v'],
    ['glColor3ub', 'color', '3ub', 'Bred Bgreen Bblue'],
    ['glColor3ubv', 'color', '3ubv', 'B*v'],
    ['glColor3ui', 'color', '3ui', 'Ired Igreen Iblue'],
    ['glColor3uiv', 'color', '3uiv', 'I*v'],
    ['glColor3us', 'color', '3us', 'Sred Sgreen Sblue'],
    ['glColor3usv', 'color', '3usv', 'S*v'],
    ['glColor4b', 'color', '4b', 'bred bgreen bblue balpha'],
    ['glColor4bv', 'color', '4bv', 'b*v'],
    ['glColor4d', 'color', '4d', 'dred dgreen dblue dalpha'],
    ['glColor4dv', 'color', '4dv', 'd*v'],
    ['glColor4f', 'color', '4f', 'fred fgreen fblue falpha'],
    ['glColor4fv', 'color', '4fv', 'f*v'],
    ['glColor4i', 'color', '4i', 'ired igreen iblue ialpha'],
    ['glColor4iv', 'color', '4iv', 'i*v'],
    ['glColor4s', 'color', '4s', 'sred sgreen sblue salpha'],
    ['glColor4sv', 'color', '4sv', 's*v'],
    ['glColor4ub', 'color', '4ub', 'Bred Bgreen Bblue Balpha'],
    ['glColor4ubv', 'color', '4ubv', 'B*v'],
    ['glColor4ui', 'color', '4ui', 'Ired Igreen Iblue Ialpha'],
    ['glColor4uiv', 'color', '4uiv', 'I*v'],
    ['glColor4us', 'color', '4us', 'Sred Sgreen Sblue Salpha'],
    ['glColor4usv', 'color', '4usv', 'S*v'],
    ['glEdgeFlag', 'edgeFlag', '', 'zflag'],
    ['glEdgeFlagv', 'edgeFlag', 'v', 'z*flag'],
    ['glEnd', 'end', '', ''],
    ['glNormal3b', 'normal', '3b', 'bnx bny bnz'],
    ['glNormal3bv', 'normal', '3bv', 'b*v'],
    ['glNormal3d', 'normal', '3d', 'dnx dny dnz'],
    ['glNormal3dv', 'normal', '3dv', 'd*v'],
    ['glNormal3f', 'normal', '3f', 'fnx fny fnz'],
    ['glNormal3fv', 'normal', '3fv', 'f*v'],
    ['glNormal3i', 'normal', '3i', 'inx iny inz'],
    ['glNormal3iv', 'normal', '3iv', 'i*v'],
    ['glNormal3s', 'normal', '3s', 'snx sny snz'],
    ['glNormal3sv', 'normal', '3sv', 's*v'],
    ['glRasterPos2d', 'rasterPos', '2d', 'dx dy'],
    ['glRasterPos2dv', 'rasterPos', '2dv', 'd*v'],
    ['glRasterPos2f', 'rasterPos', '2f', 'fx fy'],
    ['glRasterPos2fv', 'rasterPos', '2fv', 'f*v'],
    ['glRasterPos2i', 'rasterPos', '2i', 'ix iy'],
    ['glRasterPos2iv', 'rasterPos', '2iv', 'i*v'],
    ['glRasterPos2s', 'rasterPos', '2s', 'sx sy'],
    ['glRasterPos2sv', 'rasterPos', '2sv', 's*v'],
    ['glRasterPos3d', 'rasterPos', '3d', 'dx dy dz'],
    ['glRasterPos3dv', 'rasterPos', '3dv', 'd*v'],
    ['glRasterPos3f', 'rasterPos', '3f', 'fx fy fz'],
    ['glRasterPos3fv', 'rasterPos', '3fv', 'f*v'],
    ['glRasterPos3i', 'rasterPos', '3i', 'ix iy iz'],
    ['glRasterPos3iv', 'rasterPos', '3iv', 'i*v'],
    ['glRasterPos3s', 'rasterPos', '3s', 'sx sy sz'],
    ['glRasterPos3sv', 'rasterPos', '3sv', 's*v'],
    ['glRasterPos4d', 'rasterPos', '4d', 'dx dy dz dw'],
    ['glRasterPos4dv', 'rasterPos', '4dv', 'd*v'],
    ['glRasterPos4f', 'rasterPos', '4f', 'fx fy fz fw'],
    ['glRasterPos4fv', 'rasterPos', '4fv', 'f*v'],
    ['glRasterPos4i', 'rasterPos', '4i', 'ix iy iz iw'],
    ['glRasterPos4iv', 'rasterPos', '4iv', 'i*v'],
    ['glRasterPos4s', 'rasterPos', '4s', 'sx sy sz sw'],
    ['glRasterPos4sv', 'rasterPos', '4sv', 's*v'],
    ['glRectd', 'rect', 'd', 'dx1 dy1 dx2 dy2'],
    ['glRectdv', 'rect', 'dv', 'd*v1 d*v2'],
    ['glRectf', 'rect', 'f', 'fx1 fy1 fx2 fy2'],
    ['glRectfv', 'rect', 'fv', 'f*v1 f*v2'],
    ['glRecti', 'rect', 'i', 'ix1 iy1 ix2 iy2'],
    ['glRectiv', 'rect', 'iv', 'i*v1 i*v2'],
    ['glRects', 'rect', 's', 'sx1 sy1 sx2 sy2'],
    ['glRectsv', 'rect', 'sv', 's*v1 s*v2'],
    ['glTexCoord1d', 'texCoord', '1d', 'ds'],
    ['glTexCoord1dv', 'texCoord', '1dv', 'd*v'],
    ['glTexCoord1f', 'texCoord', '1f', 'fs'],
    ['glTexCoord1fv', 'texCoord', '1fv', 'f*v'],
    ['glTexCoord1i', 'texCoord', '1i', 'is'],
    ['glTexCoord1iv', 'texCoord', '1iv', 'i*v'],
    ['glTexCoord1s', 'texCoord', '1s', 'ss'],
    ['glTexCoord1sv', 'texCoord', '1sv', 's*v'],
    ['glTexCoord2d', 'texCoord', '2d', 'ds dt'],
    ['glTexCoord2dv', 'texCoord', '2dv', 'd*v'],
    ['glTexCoord2f', 'texCoord', '2f', 'fs ft'],
    ['glTexCoord2fv', 'texCoord', '2fv', 'f*v'],
    ['glTexCoord2i', 'texCoord', '2i', 'is it'],
    ['glTexCoord2iv', 'texCoord', '2iv', 'i*v'],
    ['glTexCoord2s', 'texCoord', '2s', 'ss st'],
    ['glTexCoord2sv', 'texCoord', '2sv', 's*v'],
    ['glTexCoord3d', 'texCoord', '3d', 'ds dt dr'],
    ['glTexCoord3dv', 'texCoord', '3dv', 'd*v'],
    ['glTexCoord3f', 'texCoord', '3f', 'fs ft fr'],
    ['glTexCoord3fv', 'texCoord', '3fv', 'f*v'],
    ['glTexCoord3i', 'texCoord', '3i', 'is it ir'],
    ['glTexCoord3iv', 'texCoord', '3iv', 'i*v'],
    ['glTexCoord3s', 'texCoord', '3s', 'ss st sr'],
    ['glTexCoord3sv', 'texCoord', '3sv', 's*v'],
    ['glTexCoord4d', 'texCoord', '4d', 'ds dt dr dq'],
    ['glTexCoord4dv', 'texCoord', '4dv', 'd*v'],
    ['glTexCoord4f', 'texCoord', '4f', 'fs ft fr fq'],
    ['glTexCoord4fv', 'texCoord', '4fv', 'f*v'],
    ['glTexCoord4i', 'texCoord', '4i', 'is it ir iq'],
    ['glTexCoord4iv', 'texCoord', '4iv', 'i*v'],
    ['glTexCoord4s', 'texCoord', '4s', 'ss st sr sq'],
    ['glTexCoord4sv', 'texCoord', '4sv', 's*v'],
    ['glVertex2d', 'vertex', '2d', 'dx dy'],
    ['glVertex2dv', 'vertex', '2dv', 'd*v'],
    ['glVertex2f', 'vertex', '2f', 'fx fy'],
    ['glVertex2fv', 'vertex', '2fv', 'f*v'],
    ['glVertex2i', 'vertex', '2i', 'ix iy'],
    ['glVertex2iv', 'vertex', '2iv', 'i*v'],
    ['glVertex2s', 'vertex', '2s', 'sx sy'],
    ['glVertex2sv', 'vertex', '2sv', 's*v'],
    ['glVertex3d', 'vertex', '3d', 'dx dy dz'],
    ['glVertex3dv', 'vertex', '3dv', 'd*v'],
    ['glVertex3f', 'vertex', '3f', 'fx fy fz'],
    ['glVertex3fv', 'vertex', '3fv', 'f*v'],
    ['glVertex3i', 'vertex', '3i', 'ix iy iz'],
    ['glVertex3iv', 'vertex', '3iv', 'i*v'],
    ['glVertex3s', 'vertex', '3s', 'sx sy sz'],
    ['glVertex3sv', 'vertex', '3sv', 's*v'],
    ['glVertex4d', 'vertex', '4d', 'dx dy dz dw'],
    ['glVertex4dv', 'vertex', '4dv', 'd*v'],
    ['glVertex4f', 'vertex', '4f', 'fx fy fz fw'],
    ['glVertex4fv', 'vertex', '4fv', 'f*v'],
    ['glVertex4i', 'vertex', '4i', 'ix iy iz iw'],
    ['glVertex4iv', 'vertex', '4iv', 'i*v'],
    ['glVertex4s', 'vertex', '4s', 'sx sy sz sw'],
    ['glVertex4sv', 'vertex', '4sv', 's*v'],
    ['glClipPlane', 'clipPlane', '', 'Iplane d*equation'],
    ['glColorMaterial', 'colorMaterial', '', 'Iface Imode'],
    ['glFogf', 'fog', 'f', 'Ipname fparam'],
    ['glFogfv', 'fog', 'fv', 'Ipname f*params'],
    ['glFogi', 'fog', 'i', 'Ipname iparam'],
    ['glFogiv', 'fog', 'iv', 'Ipname i*params'],
    ['glLightf', 'light', 'f', 'Ilight Ipname fparam'],
    ['glLightfv', 'light', 'fv', 'Ilight Ipname f*params'],
    ['glLighti', 'light', 'i', 'Ilight Ipname iparam'],
    ['glLightiv', 'light', 'iv', 'Ilight Ipname i*params'],
    ['glLightModelf', 'lightModel', 'f', 'Ipname fparam'],
    ['glLightModelfv', 'lightModel', 'fv', 'Ipname f*params'],
    ['glLightModeli', 'lightModel', 'i', 'Ipname iparam'],
    ['glLightModeliv', 'lightModel', 'iv', 'Ipname i*params'],
    ['glLineStipple', 'lineStipple', '', 'ifactor Spattern'],
    ['glMaterialf', 'material', 'f', 'Iface Ipname fparam'],
    ['glMaterialfv', 'material', 'fv', 'Iface Ipname f*params'],
    ['glMateriali', 'material', 'i', 'Iface Ipname iparam'],
    ['glMaterialiv', 'material', 'iv', 'Iface Ipname i*params'],
    ['glPolygonStipple', 'polygonStipple', '', 'B*mask'],
    ['glShadeModel', 'shadeModel', '', 'Imode'],
    ['glTexEnvf', 'texEnv', 'f', 'Itarget Ipname fparam'],
    ['glTexEnvfv', 'texEnv', 'fv', 'Itarget Ipname f*params'],
    ['glTexEnvi', 'texEnv', 'i', 'Itarget Ipname iparam'],
    ['glTexEnviv', 'texEnv', 'iv', 'Itarget Ipname i*params'],
    ['glTexGend', 'texGen', 'd', 'Icoord Ipname dparam'],
    ['glTexGendv', 'texGen', 'dv', 'Icoord Ipname d*params'],
    ['glTexGenf', 'texGen', 'f', 'Icoord Ipname fparam'],
    ['glTexGenfv', 'texGen', 'fv', 'Icoord Ipname f*params'],
    ['glTexGeni', 'texGen', 'i', 'Icoord Ipname iparam'],
    ['glTexGeniv', 'texGen', 'iv', 'Icoord Ipname i*params'],
    ['glFeedbackBuffer', 'feedbackBuffer', '', 'isize Itype f&buffer'],
    ['glSelectBuffer', 'selectBuffer', '', 'isize I&buffer'],
    ['glRenderMode', 'renderMode', '', 'Imode'],
    ['glInitNames', 'initNames', '', ''],
    ['glLoadName', 'loadName', '', 'Iname'],
    ['glPassThrough', 'passThrough', '', 'ftoken'],
    ['glPopName', 'popName', '', ''],
    ['glPushName', 'pushName', '', 'Iname'],
    ['glClearAccum', 'clearAccum', '', 'fred fgreen fblue falpha'],
    ['glAccum', 'accum', '', 'Iop fvalue'],
    ['glPopAttrib', 'popAttrib', '', ''],
    ['glPushAttrib', 'pushAttrib', '', 'Imask'],
    ['glMap1d', 'map1', 'd', 'Itarget du1 du2 istride iorder d*points'],
    ['glMap1f', 'map1', 'f', 'Itarget fu1 fu2 istride iorder f*points'],
    ['glMap2d', 'map2', 'd', 'Itarget du1 du2 iustride iuorder dv1 dv2 ivstride ivorder d*points'],
    ['glMap2f', 'map2', 'f', 'Itarget fu1 fu2 iustride iuorder fv1 fv2 ivstride ivorder f*points'],
    ['glMapGrid1d', 'mapGrid1', 'd', 'iun du1 du2'],
    ['glMapGrid1f', 'mapGrid1', 'f', 'iun fu1 fu2'],
    ['glMapGrid2d', 'mapGrid2', 'd', 'iun du1 du2 ivn dv1 dv2'],
    ['glMapGrid2f', 'mapGrid2', 'f', 'iun fu1 fu2 ivn fv1 fv2'],
    ['glEvalCoord1d', 'evalCoord', '1d', 'du'],
    ['glEvalCoord1dv', 'evalCoord', '1dv', 'd*u'],
    ['glEvalCoord1f', 'evalCoord', '1f', 'fu'],
    ['glEvalCoord1fv', 'evalCoord', '1fv', 'f*u'],
    ['glEvalCoord2d', 'evalCoord', '2d', 'du dv'],
    ['glEvalCoord2dv', 'evalCoord', '2dv', 'd*u'],
    ['glEvalCoord2f', 'evalCoord', '2f', 'fu fv'],
    ['glEvalCoord2fv', 'evalCoord', '2fv', 'f*u'],
    ['glEvalMesh1', 'evalMesh1', '', 'Imode ii1 ii2'],
    ['glEvalPoint1', 'evalPoint1', '', 'ii'],
    ['glEvalMesh2', 'evalMesh2', '', 'Imode ii1 ii2 ij1 ij2'],
    ['glEvalPoint2', 'evalPoint2', '', 'ii ij'],
    ['glAlphaFunc', 'alphaFunc', '', 'Ifunc fref'],
    ['glPixelZoom', 'pixelZoom', '', 'fxfactor fyfactor'],
    ['glPixelTransferf', 'pixelTransfer', 'f', 'Ipname fparam'],
    ['glPixelTransferi', 'pixelTransfer', 'i', 'Ipname iparam'],
    ['glPixelMapfv', 'pixelMap', 'fv', 'Imap imapsize f*values'],
    ['glPixelMapuiv', 'pixelMap', 'uiv', 'Imap imapsize I*values'],
    ['glPixelMapusv', 'pixelMap', 'usv', 'Imap imapsize S*values'],
    ['glCopyPixels', 'copyPixels', '', 'ix iy iwidth iheight Itype'],
    ['glDrawPixels', 'drawPixels', '', 'iwidth iheight Iformat Itype v*pixels'],
    ['glGetClipPlane', 'getClipPlane', '', 'Iplane d&equation'],
    ['glGetLightfv', 'getLight', 'fv', 'Ilight Ipname f&params'],
    ['glGetLightiv', 'getLight', 'iv', 'Ilight Ipname i&params'],
    ['glGetMapdv', 'getMap', 'dv', 'Itarget Iquery d&v'],
    ['glGetMapfv', 'getMap', 'fv', 'Itarget Iquery f&v'],
    ['glGetMapiv', 'getMap', 'iv', 'Itarget Iquery i&v'],
    ['glGetMaterialfv', 'getMaterial', 'fv', 'Iface Ipname f&params'],
    ['glGetMaterialiv', 'getMaterial', 'iv', 'Iface Ipname i&params'],
    ['glGetPixelMapfv', 'getPixelMap', 'fv', 'Imap f&values'],
    ['glGetPixelMapuiv', 'getPixelMap', 'uiv', 'Imap I&values'],
    ['glGetPixelMapusv', 'getPixelMap', 'usv', 'Imap S&values'],
    ['glGetPolygonStipple', 'getPolygonStipple', '', 'B&mask'],
    ['glGetTexEnvfv', 'getTexEnv', 'fv', 'Itarget Ipname f&params'],
    ['glGetTexEnviv', 'getTexEnv', 'iv', 'Itarget Ipname i&params'],
    ['glGetTexGendv', 'getTexGen', 'dv', 'Icoord Ipname d&params'],
    ['glGetTexGenfv', 'getTexGen', 'fv', 'Icoord Ipname f&params'],
    ['glGetTexGeniv', 'getTexGen', 'iv', 'Icoord Ipname i&params'],
    ['glIsList', 'isList', '', 'Ilist'],
    ['glFrustum', 'frustum', '', 'dleft dright dbottom dtop dzNear dzFar'],
    ['glLoadIdentity', 'loadIdentity', '', ''],
    ['glLoadMatrixf', 'loadMatrix', 'f', 'f*m'],
    ['glLoadMatrixd', 'loadMatrix', 'd', 'd*m'],
    ['glMatrixMode', 'matrixMode', '', 'Imode'],
    ['glMultMatrixf', 'multMatrix', 'f', 'f*m'],
    ['glMultMatrixd', 'multMatrix', 'd', 'd*m'],
    ['glOrtho', 'ortho', '', 'dleft dright dbottom dtop dzNear dzFar'],
    ['glPopMatrix', 'popMatrix', '', ''],
    ['glPushMatrix', 'pushMatrix', '', ''],
    ['glRotated', 'rotate', 'd', 'dangle dx dy dz'],
    ['glRotatef', 'rotate', 'f', 'fangle fx fy fz'],
    ['glScaled', 'scale', 'd', 'dx dy dz'],
    ['glScalef', 'scale', 'f', 'fx fy fz'],
    ['glTranslated', 'translate', 'd', 'dx dy dz'],
    ['glTranslatef', 'translate', 'f', 'fx fy fz'],
  ],
  'OpenGL 1.1': [
    ['glDrawArrays glDrawArraysEXT', 'drawArrays', '', 'Imode ifirst icount'],
    ['glDrawElements', 'drawElements', '', 'Imode icount Itype v*indices'],
    ['glGetPointerv glGetPointervEXT', 'getPointer', 'v', 'Ipname v&params'],
    ['glPolygonOffset glPolygonOffsetEXT', 'polygonOffset', '', 'ffactor funits'],
    ['glCopyTexImage1D glCopyTexImage1DEXT', 'copyTexImage1D', '', 'Itarget ilevel Iinternalformat ix iy iwidth iborder'],
    ['glCopyTexImage2D glCopyTexImage2DEXT', 'copyTexImage2D', '', 'Itarget ilevel Iinternalformat ix iy iwidth iheight iborder'],
    ['glCopyTexSubImage1D glCopyTexSubImage1DEXT', 'copyTexSubImage1D', '', 'Itarget ilevel ixoffset ix iy iwidth'],
    ['glCopyTexSubImage2D glCopyTexSubImage2DEXT', 'copyTexSubImage2D', '', 'Itarget ilevel ixoffset iyoffset ix iy iwidth iheight'],
    ['glTexSubImage1D glTexSubImage1DEXT', 'texSubImage1D', '', 'Itarget ilevel ixoffset iwidth Iformat Itype v*pixels'],
    ['glTexSubImage2D glTexSubImage2DEXT', 'texSubImage2D', '', 'Itarget ilevel ixoffset iyoffset iwidth iheight Iformat Itype v*pixels'],
    ['glBindTexture glBindTextureEXT', 'bindTexture', '', 'Itarget Itexture'],
    ['glDeleteTextures glDeleteTexturesEXT', 'deleteTextures', '', 'in I*textures'],
    ['glGenTextures glGenTexturesEXT', 'genTextures', '', 'in I&textures'],
    ['glIsTexture glIsTextureEXT', 'isTexture', '', 'Itexture'],
    ['glArrayElement glArrayElementEXT', 'arrayElement', '', 'ii'],
    ['glColorPointer', 'colorPointer', '', 'isize Itype istride v*pointer'],
    ['glDisableClientState', 'disableClientState', '', 'Iarray'],
    ['glEdgeFlagPointer', 'edgeFlagPointer', '', 'istride v*pointer'],
    ['glEnableClientState', 'enableClientState', '', 'Iarray'],
    ['glInterleavedArrays', 'interleavedArrays', '', 'Iformat istride v*pointer'],
    ['glNormalPointer', 'normalPointer', '', 'Itype istride v*pointer'],
    ['glTexCoordPointer', 'texCoordPointer', '', 'isize Itype istride v*pointer'],
    ['glVertexPointer', 'vertexPointer', '', 'isize Itype istride v*pointer'],
    ['glAreTexturesResident glAreTexturesResidentEXT', 'areTexturesResident', '', 'in I*textures z&residences'],
    ['glPrioritizeTextures glPrioritizeTexturesEXT', 'prioritizeTextures', '', 'in I*textures f*priorities'],
    ['glPopClientAttrib', 'popClientAttrib', '', ''],
    ['glPushClientAttrib', 'pushClientAttrib', '', 'Imask'],
  ],
  'OpenGL 1.2': [
    ['glDrawRangeElements glDrawRangeElementsEXT', 'drawRangeElements', '', 'Imode Istart Iend icount Itype v*indices'],
    ['glTexImage3D glTexImage3DEXT', 'texImage3D', '', 'Itarget ilevel iinternalformat iwidth iheight idepth iborder Iformat Itype v*pixels'],
    ['glTexSubImage3D glTexSubImage3DEXT', 'texSubImage3D', '', 'Itarget ilevel ixoffset iyoffset izoffset iwidth iheight idepth Iformat Itype v*pixels'],
    ['glCopyTexSubImage3D glCopyTexSubImage3DEXT', 'copyTexSubImage3D', '', 'Itarget ilevel ixoffset iyoffset izoffset ix iy iwidth iheight'],
  ],
  'OpenGL 1.3': [
    ['glActiveTexture glActiveTextureARB', 'activeTexture', '', 'Itexture'],
    ['glSampleCoverage glSampleCoverageARB', 'sampleCoverage', '', 'fvalue zinvert'],
    ['glCompressedTexImage3D glCompressedTexImage3DARB', 'compressedTexImage3D', '', 'Itarget ilevel Iinternalformat iwidth iheight idepth iborder iimageSize v*data'],
    ['glCompressedTexImage2D glCompressedTexImage2DARB', 'compressedTexImage2D', '', 'Itarget ilevel Iinternalformat iwidth iheight iborder iimageSize v*data'],
    ['glCompressedTexImage1D glCompressedTexImage1DARB', 'compressedTexImage1D', '', 'Itarget ilevel Iinternalformat iwidth iborder iimageSize v*data'],
    ['glCompressedTexSubImage3D glCompressedTexSubImage3DARB', 'compressedTexSubImage3D', '', 'Itarget ilevel ixoffset iyoffset izoffset iwidth iheight idepth Iformat iimageSize v*data'],
    ['glCompressedTexSubImage2D glCompressedTexSubImage2DARB', 'compressedTexSubImage2D', '', 'Itarget ilevel ixoffset iyoffset iwidth iheight Iformat iimageSize v*data'],
    ['glCompressedTexSubImage1D glCompressedTexSubImage1DARB', 'compressedTexSubImage1D', '', 'Itarget ilevel ixoffset iwidth Iformat iimageSize v*data'],
    ['glGetCompressedTexImage glGetCompressedTexImageARB', 'getCompressedTexImage', '', 'Itarget ilevel v&img'],
    ['glClientActiveTexture glClientActiveTextureARB', 'clientActiveTexture', '', 'Itexture'],
    ['glMultiTexCoord1d glMultiTexCoord1dARB', 'multiTexCoord', '1d', 'Itarget ds'],
    ['glMultiTexCoord1dv glMultiTexCoord1dvARB', 'multiTexCoord', '1dv', 'Itarget d*v'],
    ['glMultiTexCoord1f glMultiTexCoord1fARB', 'multiTexCoord', '1f', 'Itarget fs'],
    ['glMultiTexCoord1fv glMultiTexCoord1fvARB', 'multiTexCoord', '1fv', 'Itarget f*v'],
    ['glMultiTexCoord1i glMultiTexCoord1iARB', 'multiTexCoord', '1i', 'Itarget is'],
    ['glMultiTexCoord1iv glMultiTexCoord1ivARB', 'multiTexCoord', '1iv', 'Itarget i*v'],
    ['glMultiTexCoord1s glMultiTexCoord1sARB', 'multiTexCoord', '1s', 'Itarget ss'],
    ['glMultiTexCoord1sv glMultiTexCoord1svARB', 'multiTexCoord', '1sv', 'Itarget s*v'],
    ['glMultiTexCoord2d glMultiTexCoord2dARB', 'multiTexCoord', '2d', 'Itarget ds dt'],
    ['glMultiTexCoord2dv glMultiTexCoord2dvARB', 'multiTexCoord', '2dv', 'Itarget d*v'],
    ['glMultiTexCoord2f glMultiTexCoord2fARB', 'multiTexCoord', '2f', 'Itarget fs ft'],
    ['glMultiTexCoord2fv glMultiTexCoord2fvARB', 'multiTexCoord', '2fv', 'Itarget f*v'],
    ['glMultiTexCoord2i glMultiTexCoord2iARB', 'multiTexCoord', '2i', 'Itarget is it'],
    ['glMultiTexCoord2iv glMultiTexCoord2ivARB', 'multiTexCoord', '2iv', 'Itarget i*v'],
    ['glMultiTexCoord2s glMultiTexCoord2sARB', 'multiTexCoord', '2s', 'Itarget ss st'],
    ['glMultiTexCoord2sv glMultiTexCoord2svARB', 'multiTexCoord', '2sv', 'Itarget s*v'],
    ['glMultiTexCoord3d glMultiTexCoord3dARB', 'multiTexCoord', '3d', 'Itarget ds dt dr'],
    ['glMultiTexCoord3dv glMultiTexCoord3dvARB', 'multiTexCoord', '3dv', 'Itarget d*v'],
    ['glMultiTexCoord3f glMultiTexCoord3fARB', 'multiTexCoord', '3f', 'Itarget fs ft fr'],
    ['glMultiTexCoord3fv glMultiTexCoord3fvARB', 'multiTexCoord', '3fv', 'Itarget f*v'],
    ['glMultiTexCoord3i glMultiTexCoord3iARB', 'multiTexCoord', '3i', 'Itarget is it ir'],
    ['glMultiTexCoord3iv glMultiTexCoord3ivARB', 'multiTexCoord', '3iv', 'Itarget i*v'],
    ['glMultiTexCoord3s glMultiTexCoord3sARB', 'multiTexCoord', '3s', 'Itarget ss st sr'],
    ['glMultiTexCoord3sv glMultiTexCoord3svARB', 'multiTexCoord', '3sv', 'Itarget s*v'],
    ['glMultiTexCoord4d glMultiTexCoord4dARB', 'multiTexCoord', '4d', 'Itarget ds dt dr dq'],
    ['glMultiTexCoord4dv glMultiTexCoord4dvARB', 'multiTexCoord', '4dv', 'Itarget d*v'],
    ['glMultiTexCoord4f glMultiTexCoord4fARB', 'multiTexCoord', '4f', 'Itarget fs ft fr fq'],
    ['glMultiTexCoord4fv glMultiTexCoord4fvARB', 'multiTexCoord', '4fv', 'Itarget f*v'],
    ['glMultiTexCoord4i glMultiTexCoord4iARB', 'multiTexCoord', '4i', 'Itarget is it ir iq'],
    ['glMultiTexCoord4iv glMultiTexCoord4ivARB', 'multiTexCoord', '4iv', 'Itarget i*v'],
    ['glMultiTexCoord4s glMultiTexCoord4sARB', 'multiTexCoord', '4s', 'Itarget ss st sr sq'],
    ['glMultiTexCoord4sv glMultiTexCoord4svARB', 'multiTexCoord', '4sv', 'Itarget s*v'],
    ['glLoadTransposeMatrixf glLoadTransposeMatrixfARB', 'loadTransposeMatrix', 'f', 'f*m'],
    ['glLoadTransposeMatrixd glLoadTransposeMatrixdARB', 'loadTransposeMatrix', 'd', 'd*m'],
    ['glMultTransposeMatrixf glMultTransposeMatrixfARB', 'multTransposeMatrix', 'f', 'f*m'],
    ['glMultTransposeMatrixd glMultTransposeMatrixdARB', 'multTransposeMatrix', 'd', 'd*m'],
  ],
  'OpenGL 1.4': [
    ['glBlendFuncSeparate glBlendFuncSeparateEXT', 'blendFuncSeparate', '', 'IsfactorRGB IdfactorRGB IsfactorAlpha IdfactorAlpha'],
    ['glMultiDrawArrays glMultiDrawArraysEXT', 'multiDrawArrays', '', 'Imode i*first i*count idrawcount'],
    ['glMultiDrawElements glMultiDrawElementsEXT', 'multiDrawElements', '', 'Imode i*count Itype v*indices idrawcount'],
    ['glPointParameterf glPointParameterfARB glPointParameterfEXT', 'pointParameter', 'f', 'Ipname fparam'],
    ['glPointParameterfv glPointParameterfvARB glPointParameterfvEXT', 'pointParameter', 'fv', 'Ipname f*params'],
    ['glPointParameteri', 'pointParameter', 'i', 'Ipname iparam'],
    ['glPointParameteriv', 'pointParameter', 'iv', 'Ipname i*params'],
    ['glFogCoordf glFogCoordfEXT', 'fogCoord', 'f', 'fcoord'],
    ['glFogCoordfv glFogCoordfvEXT', 'fogCoord', 'fv', 'f*coord'],
    ['glFogCoordd glFogCoorddEXT', 'fogCoord', 'd', 'dcoord'],
    ['glFogCoorddv glFogCoorddvEXT', 'fogCoord', 'dv', 'd*coord'],
    ['glFogCoordPointer glFogCoordPointerEXT', 'fogCoordPointer', '', 'Itype istride v*pointer'],
    ['glSecondaryColor3b glSecondaryColor3bEXT', 'secondaryColor', '3b', 'bred bgreen bblue'],
    ['glSecondaryColor3bv glSecondaryColor3bvEXT', 'secondaryColor', '3bv', 'b*v'],
    ['glSecondaryColor3d glSecondaryColor3dEXT', 'secondaryColor', '3d', 'dred dgreen dblue'],
    ['glSecondaryColor3dv glSecondaryColor3dvEXT', 'secondaryColor', '3dv', 'd*v'],
    ['glSecondaryColor3f glSecondaryColor3fEXT', 'secondaryColor', '3f', 'fred fgreen fblue'],
    ['glSecondaryColor3fv glSecondaryColor3fvEXT', 'secondaryColor', '3fv', 'f*v'],
    ['glSecondaryColor3i glSecondaryColor3iEXT', 'secondaryColor', '3i', 'ired igreen iblue'],
    ['glSecondaryColor3iv glSecondaryColor3ivEXT', 'secondaryColor', '3iv', 'i*v'],
    ['glSecondaryColor3s glSecondaryColor3sEXT', 'secondaryColor', '3s', 'sred sgreen sblue'],
    ['glSecondaryColor3sv glSecondaryColor3svEXT', 'secondaryColor', '3sv', 's*v'],
    ['glSecondaryColor3ub glSecondaryColor3ubEXT', 'secondaryColor', '3ub', 'Bred Bgreen Bblue'],
    ['glSecondaryColor3ubv glSecondaryColor3ubvEXT', 'secondaryColor', '3ubv', 'B*v'],
    ['glSecondaryColor3ui glSecondaryColor3uiEXT', 'secondaryColor', '3ui', 'Ired Igreen Iblue'],
    ['glSecondaryColor3uiv glSecondaryColor3uivEXT', 'secondaryColor', '3uiv', 'I*v'],
    ['glSecondaryColor3us glSecondaryColor3usEXT', 'secondaryColor', '3us', 'Sred Sgreen Sblue'],
    ['glSecondaryColor3usv glSecondaryColor3usvEXT', 'secondaryColor', '3usv', 'S*v'],
    ['glSecondaryColorPointer glSecondaryColorPointerEXT', 'secondaryColorPointer', '', 'isize Itype istride v*pointer'],
    ['glWindowPos2d glWindowPos2dARB', 'windowPos', '2d', 'dx dy'],
    ['glWindowPos2dv glWindowPos2dvARB', 'windowPos', '2dv', 'd*v'],
    ['glWindowPos2f glWindowPos2fARB', 'windowPos', '2f', 'fx fy'],
    ['glWindowPos2fv glWindowPos2fvARB', 'windowPos', '2fv', 'f*v'],
    ['glWindowPos2i glWindowPos2iARB', 'windowPos', '2i', 'ix iy'],
    ['glWindowPos2iv glWindowPos2ivARB', 'windowPos', '2iv', 'i*v'],
    ['glWindowPos2s glWindowPos2sARB', 'windowPos', '2s', 'sx sy'],
    ['glWindowPos2sv glWindowPos2svARB', 'windowPos', '2sv', 's*v'],
    ['glWindowPos3d glWindowPos3dARB', 'windowPos', '3d', 'dx dy dz'],
    ['glWindowPos3dv glWindowPos3dvARB', 'windowPos', '3dv', 'd*v'],
    ['glWindowPos3f glWindowPos3fARB', 'windowPos', '3f', 'fx fy fz'],
    ['glWindowPos3fv glWindowPos3fvARB', 'windowPos', '3fv', 'f*v'],
    ['glWindowPos3i glWindowPos3iARB', 'windowPos', '3i', 'ix iy iz'],
    ['glWindowPos3iv glWindowPos3ivARB', 'windowPos', '3iv', 'i*v'],
    ['glWindowPos3s glWindowPos3sARB', 'windowPos', '3s', 'sx sy sz'],
    ['glWindowPos3sv glWindowPos3svARB', 'windowPos', '3sv', 's*v'],
    ['glBlendColor glBlendColorEXT', 'blendColor', '', 'fred fgreen fblue falpha'],
    ['glBlendEquation glBlendEquationEXT', 'blendEquation', '', 'Imode'],
  ],
  'OpenGL 1.5': [
    ['glGenQueries glGenQueriesARB glGenQueriesEXT', 'genQueries', '', 'in I&ids'],
    ['glDeleteQueries glDeleteQueriesARB glDeleteQueriesEXT', 'deleteQueries', '', 'in I*ids'],
    ['glIsQuery glIsQueryARB glIsQueryEXT', 'isQuery', '', 'Iid'],
    ['glBeginQuery glBeginQueryARB glBeginQueryEXT', 'beginQuery', '', 'Itarget Iid'],
    ['glEndQuery glEndQueryARB glEndQueryEXT', 'endQuery', '', 'Itarget'],
    ['glGetQueryiv glGetQueryivARB glGetQueryivEXT', 'getQuery', 'iv', 'Itarget Ipname i&params'],
    ['glGetQueryObjectiv glGetQueryObjectivARB glGetQueryObjectivEXT', 'getQueryObject', 'iv', 'Iid Ipname i&params'],
    ['glGetQueryObjectuiv glGetQueryObjectuivARB glGetQueryObjectuivEXT', 'getQueryObject', 'uiv', 'Iid Ipname I&params'],
    ['glBindBuffer glBindBufferARB', 'bindBuffer', '', 'Itarget Ibuffer'],
    ['glDeleteBuffers glDeleteBuffersARB', 'deleteBuffers', '', 'in I*buffers'],
    ['glGenBuffers glGenBuffersARB', 'genBuffers', '', 'in I&buffers'],
    ['glIsBuffer glIsBufferARB', 'isBuffer', '', 'Ibuffer'],
    ['glBufferData glBufferDataARB', 'bufferData', '', 'Itarget isize v*data Iusage'],
    ['glBufferSubData glBufferSubDataARB', 'bufferSubData', '', 'Itarget ioffset isize v*data'],
    ['glGetBufferSubData glGetBufferSubDataARB', 'getBufferSubData', '', 'Itarget ioffset isize v&data'],
    ['glMapBuffer glMapBufferARB', 'mapBuffer', '', 'Itarget Iaccess'],
    ['glUnmapBuffer glUnmapBufferARB', 'unmapBuffer', '', 'Itarget'],
    ['glGetBufferParameteriv glGetBufferParameterivARB', 'getBufferParameter', 'iv', 'Itarget Ipname i&params'],
    ['glGetBufferPointerv glGetBufferPointervARB', 'getBufferPointer', 'v', 'Itarget Ipname v&params'],
  ],
  'OpenGL 2.0': [
    ['glBlendEquationSeparate glBlendEquationSeparateEXT', 'blendEquationSeparate', '', 'ImodeRGB ImodeAlpha'],
    ['glDrawBuffers glDrawBuffersARB glDrawBuffersEXT', 'drawBuffers', '', 'in I*bufs'],
    ['glStencilOpSeparate', 'stencilOpSeparate', '', 'Iface Isfail Idpfail Idppass'],
    ['glStencilFuncSeparate', 'stencilFuncSeparate', '', 'Iface Ifunc iref Imask'],
    ['glStencilMaskSeparate', 'stencilMaskSeparate', '', 'Iface Imask'],
    ['glAttachShader glAttachObjectARB', 'attachShader', '', 'Iprogram Ishader'],
    ['glBindAttribLocation glBindAttribLocationARB', 'bindAttribLocation', '', 'Iprogram Iindex c*name'],
    ['glCompileShader glCompileShaderARB', 'compileShader', '', 'Ishader'],
    ['glCreateProgram glCreateProgramObjectARB', 'createProgram', '', ''],
    ['glCreateShader glCreateShaderObjectARB', 'createShader', '', 'Itype'],
    ['glDeleteProgram', 'deleteProgram', '', 'Iprogram'],
    ['glDeleteShader', 'deleteShader', '', 'Ishader'],
    ['glDetachShader glDetachObjectARB', 'detachShader', '', 'Iprogram Ishader'],
    ['glDisableVertexAttribArray glDisableVertexAttribArrayARB', 'disableVertexAttribArray', '', 'Iindex'],
    ['glEnableVertexAttribArray glEnableVertexAttribArrayARB', 'enableVertexAttribArray', '', 'Iindex'],
    ['glGetActiveAttrib glGetActiveAttribARB', 'getActiveAttrib', '', 'Iprogram Iindex ibufSize i&length i&size I&type c&name'],
    ['glGetActiveUniform glGetActiveUniformARB', 'getActiveUniform', '', 'Iprogram Iindex ibufSize i&length i&size I&type c&name'],
    ['glGetAttachedShaders', 'getAttachedShaders', '', 'Iprogram imaxCount i&count I&shaders'],
    ['glGetAttribLocation glGetAttribLocationARB', 'getAttribLocation', '', 'Iprogram c*name'],
    ['glGetProgramiv', 'getProgram', 'iv', 'Iprogram Ipname i&params'],
    ['glGetProgramInfoLog', 'getProgramInfoLog', '', 'Iprogram ibufSize i&length c&infoLog'],
    ['glGetShaderiv', 'getShader', 'iv', 'Ishader Ipname i&params'],
    ['glGetShaderInfoLog', 'getShaderInfoLog', '', 'Ishader ibufSize i&length c&infoLog'],
    ['glGetShaderSource glGetShaderSourceARB', 'getShaderSource', '', 'Ishader ibufSize i&length c&source'],
    ['glGetUniformLocation glGetUniformLocationARB', 'getUniformLocation', '', 'Iprogram c*name'],
    ['glGetUniformfv glGetUniformfvARB', 'getUniform', 'fv', 'Iprogram ilocation f&params'],
    ['glGetUniformiv glGetUniformivARB', 'getUniform', 'iv', 'Iprogram ilocation i&params'],
    ['glGetVertexAttribdv glGetVertexAttribdvARB', 'getVertexAttrib', 'dv', 'Iindex Ipname d&params'],
    ['glGetVertexAttribfv glGetVertexAttribfvARB', 'getVertexAttrib', 'fv', 'Iindex Ipname f&params'],
    ['glGetVertexAttribiv glGetVertexAttribivARB', 'getVertexAttrib', 'iv', 'Iindex Ipname i&params'],
    ['glGetVertexAttribPointerv glGetVertexAttribPointervARB', 'getVertexAttribPointer', 'v', 'Iindex Ipname v&pointer'],
    ['glIsProgram', 'isProgram', '', 'Iprogram'],
    ['glIsShader', 'isShader', '', 'Ishader'],
    ['glLinkProgram glLinkProgramARB', 'linkProgram', '', 'Iprogram'],
    ['glShaderSource glShaderSourceARB', 'shaderSource', '', 'Ishader icount c*string i*length'],
    ['glUseProgram glUseProgramObjectARB', 'useProgram', '', 'Iprogram'],
    ['glUniform1f glUniform1fARB', 'uniform', '1f', 'ilocation fv0'],
    ['glUniform2f glUniform2fARB', 'uniform', '2f', 'ilocation fv0 fv1'],
    ['glUniform3f glUniform3fARB', 'uniform', '3f', 'ilocation fv0 fv1 fv2'],
    ['glUniform4f glUniform4fARB', 'uniform', '4f', 'ilocation fv0 fv1 fv2 fv3'],
    ['glUniform1i glUniform1iARB', 'uniform', '1i', 'ilocation iv0'],
    ['glUniform2i glUniform2iARB', 'uniform', '2i', 'ilocation iv0 iv1'],
    ['glUniform3i glUniform3iARB', 'uniform', '3i', 'ilocation iv0 iv1 iv2'],
    ['glUniform4i glUniform4iARB', 'uniform', '4i', 'ilocation iv0 iv1 iv2 iv3'],
    ['glUniform1fv glUniform1fvARB', 'uniform', '1fv', 'ilocation icount f*value'],
    ['glUniform2fv glUniform2fvARB', 'uniform', '2fv', 'ilocation icount f*value'],
    ['glUniform3fv glUniform3fvARB', 'uniform', '3fv', 'ilocation icount f*value'],
    ['glUniform4fv glUniform4fvARB', 'uniform', '4fv', 'ilocation icount f*value'],
    ['glUniform1iv glUniform1ivARB', 'uniform', '1iv', 'ilocation icount i*value'],
    ['glUniform2iv glUniform2ivARB', 'uniform', '2iv', 'ilocation icount i*value'],
    ['glUniform3iv glUniform3ivARB', 'uniform', '3iv', 'ilocation icount i*value'],
    ['glUniform4iv glUniform4ivARB', 'uniform', '4iv', 'ilocation icount i*value'],
    ['glUniformMatrix2fv glUniformMatrix2fvARB', 'uniformMatrix', '2fv', 'ilocation icount ztranspose f*value'],
    ['glUniformMatrix3fv glUniformMatrix3fvARB', 'uniformMatrix', '3fv', 'ilocation icount ztranspose f*value'],
    ['glUniformMatrix4fv glUniformMatrix4fvARB', 'uniformMatrix', '4fv', 'ilocation icount ztranspose f*value'],
    ['glValidateProgram glValidateProgramARB', 'validateProgram', '', 'Iprogram'],
    ['glVertexAttrib1d glVertexAttrib1dARB', 'vertexAttrib', '1d', 'Iindex dx'],
    ['glVertexAttrib1dv glVertexAttrib1dvARB', 'vertexAttrib', '1dv', 'Iindex d*v'],
    ['glVertexAttrib1f glVertexAttrib1fARB', 'vertexAttrib', '1f', 'Iindex fx'],
    ['glVertexAttrib1fv glVertexAttrib1fvARB', 'vertexAttrib', '1fv', 'Iindex f*v'],
    ['glVertexAttrib1s glVertexAttrib1sARB', 'vertexAttrib', '1s', 'Iindex sx'],
    ['glVertexAttrib1sv glVertexAttrib1svARB', 'vertexAttrib', '1sv', 'Iindex s*v'],
    ['glVertexAttrib2d glVertexAttrib2dARB', 'vertexAttrib', '2d', 'Iindex dx dy'],
    ['glVertexAttrib2dv glVertexAttrib2dvARB', 'vertexAttrib', '2dv', 'Iindex d*v'],
    ['glVertexAttrib2f glVertexAttrib2fARB', 'vertexAttrib', '2f', 'Iindex fx fy'],
    ['glVertexAttrib2fv glVertexAttrib2fvARB', 'vertexAttrib', '2fv', 'Iindex f*v'],
    ['glVertexAttrib2s glVertexAttrib2sARB', 'vertexAttrib', '2s', 'Iindex sx sy'],
    ['glVertexAttrib2sv glVertexAttrib2svARB', 'vertexAttrib', '2sv', 'Iindex s*v'],
    ['glVertexAttrib3d glVertexAttrib3dARB', 'vertexAttrib', '3d', 'Iindex dx dy dz'],
    ['glVertexAttrib3dv glVertexAttrib3dvARB', 'vertexAttrib', '3dv', 'Iindex d*v'],
    ['glVertexAttrib3f glVertexAttrib3fARB', 'vertexAttrib', '3f', 'Iindex fx fy fz'],
    ['glVertexAttrib3fv glVertexAttrib3fvARB', 'vertexAttrib', '3fv', 'Iindex f*v'],
    ['glVertexAttrib3s glVertexAttrib3sARB', 'vertexAttrib', '3s', 'Iindex sx sy sz'],
    ['glVertexAttrib3sv glVertexAttrib3svARB', 'vertexAttrib', '3sv', 'Iindex s*v'],
    ['glVertexAttrib4Nbv glVertexAttrib4NbvARB', 'vertexAttrib', '4Nbv', 'Iindex b*v'],
    ['glVertexAttrib4Niv glVertexAttrib4NivARB', 'vertexAttrib', '4Niv', 'Iindex i*v'],
    ['glVertexAttrib4Nsv glVertexAttrib4NsvARB', 'vertexAttrib', '4Nsv', 'Iindex s*v'],
    ['glVertexAttrib4Nub glVertexAttrib4NubARB', 'vertexAttrib', '4Nub', 'Iindex Bx By Bz Bw'],
    ['glVertexAttrib4Nubv glVertexAttrib4NubvARB', 'vertexAttrib', '4Nubv', 'Iindex B*v'],
    ['glVertexAttrib4Nuiv glVertexAttrib4NuivARB', 'vertexAttrib', '4Nuiv', 'Iindex I*v'],
    ['glVertexAttrib4Nusv glVertexAttrib4NusvARB', 'vertexAttrib', '4Nusv', 'Iindex S*v'],
    ['glVertexAttrib4bv glVertexAttrib4bvARB', 'vertexAttrib', '4bv', 'Iindex b*v'],
    ['glVertexAttrib4d glVertexAttrib4dARB', 'vertexAttrib', '4d', 'Iindex dx dy dz dw'],
    ['glVertexAttrib4dv glVertexAttrib4dvARB', 'vertexAttrib', '4dv', 'Iindex d*v'],
    ['glVertexAttrib4f glVertexAttrib4fARB', 'vertexAttrib', '4f', 'Iindex fx fy fz fw'],
    ['glVertexAttrib4fv glVertexAttrib4fvARB', 'vertexAttrib', '4fv', 'Iindex f*v'],
    ['glVertexAttrib4iv glVertexAttrib4ivARB', 'vertexAttrib', '4iv', 'Iindex i*v'],
    ['glVertexAttrib4s glVertexAttrib4sARB', 'vertexAttrib', '4s', 'Iindex sx sy sz sw'],
    ['glVertexAttrib4sv glVertexAttrib4svARB', 'vertexAttrib', '4sv', 'Iindex s*v'],
    ['glVertexAttrib4ubv glVertexAttrib4ubvARB', 'vertexAttrib', '4ubv', 'Iindex B*v'],
    ['glVertexAttrib4uiv glVertexAttrib4uivARB', 'vertexAttrib', '4uiv', 'Iindex I*v'],
    ['glVertexAttrib4usv glVertexAttrib4usvARB', 'vertexAttrib', '4usv', 'Iindex S*v'],
    ['glVertexAttribPointer glVertexAttribPointerARB', 'vertexAttribPointer', '', 'Iindex isize Itype znormalized istride v*pointer'],
  ],
  'OpenGL 2.1': [
    ['glUniformMatrix2x3fv', 'uniformMatrix', '2x3fv', 'ilocation icount ztranspose f*value'],
    ['glUniformMatrix3x2fv', 'uniformMatrix', '3x2fv', 'ilocation icount ztranspose f*value'],
    ['glUniformMatrix2x4fv', 'uniformMatrix', '2x4fv', 'ilocation icount ztranspose f*value'],
    ['glUniformMatrix4x2fv', 'uniformMatrix', '4x2fv', 'ilocation icount ztranspose f*value'],
    ['glUniformMatrix3x4fv', 'uniformMatrix', '3x4fv', 'ilocation icount ztranspose f*value'],
    ['glUniformMatrix4x3fv', 'uniformMatrix', '4x3fv', 'ilocation icount ztranspose f*value'],
  ],
  'ARB_framebuffer_object': [
    ['glIsRenderbuffer glIsRenderbufferEXT', 'isRenderbuffer', '', 'Irenderbuffer'],
    ['glBindRenderbuffer glBindRenderbufferEXT', 'bindRenderbuffer', '', 'Itarget Irenderbuffer'],
    ['glDeleteRenderbuffers glDeleteRenderbuffersEXT', 'deleteRenderbuffers', '', 'in I*renderbuffers'],
    ['glGenRenderbuffers glGenRenderbuffersEXT', 'genRenderbuffers', '', 'in I&renderbuffers'],
    ['glRenderbufferStorage glRenderbufferStorageEXT', 'renderbufferStorage', '', 'Itarget Iinternalformat iwidth iheight'],
    ['glGetRenderbufferParameteriv glGetRenderbufferParameterivEXT', 'getRenderbufferParameter', 'iv', 'Itarget Ipname i&params'],
    ['glIsFramebuffer glIsFramebufferEXT', 'isFramebuffer', '', 'Iframebuffer'],
    ['glBindFramebuffer glBindFramebufferEXT', 'bindFramebuffer', '', 'Itarget Iframebuffer'],
    ['glDeleteFramebuffers glDeleteFramebuffersEXT', 'deleteFramebuffers', '', 'in I*framebuffers'],
    ['glGenFramebuffers glGenFramebuffersEXT', 'genFramebuffers', '', 'in I&framebuffers'],
    ['glCheckFramebufferStatus glCheckFramebufferStatusEXT', 'checkFramebufferStatus', '', 'Itarget'],
    ['glFramebufferTexture1D glFramebufferTexture1DEXT', 'framebufferTexture1D', '', 'Itarget Iattachment Itextarget Itexture ilevel'],
    ['glFramebufferTexture2D glFramebufferTexture2DEXT', 'framebufferTexture2D', '', 'Itarget Iattachment Itextarget Itexture ilevel'],
    ['glFramebufferTexture3D glFramebufferTexture3DEXT', 'framebufferTexture3D', '', 'Itarget Iattachment Itextarget Itexture ilevel izoffset'],
    ['glFramebufferRenderbuffer glFramebufferRenderbufferEXT', 'framebufferRenderbuffer', '', 'Itarget Iattachment Irenderbuffertarget Irenderbuffer'],
    ['glGetFramebufferAttachmentParameteriv glGetFramebufferAttachmentParameterivEXT', 'getFramebufferAttachmentParameter', 'iv', 'Itarget Iattachment Ipname i&params'],
    ['glGenerateMipmap glGenerateMipmapEXT', 'generateMipmap', '', 'Itarget'],
    ['glBlitFramebuffer glBlitFramebufferEXT', 'blitFramebuffer', '', 'isrcX0 isrcY0 isrcX1 isrcY1 idstX0 idstY0 idstX1 idstY1 Imask Ifilter'],
    ['glRenderbufferStorageMultisample glRenderbufferStorageMultisampleEXT', 'renderbufferStorageMultisample', '', 'Itarget isamples Iinternalformat iwidth iheight'],
    ['glFramebufferTextureLayer glFramebufferTextureLayerARB glFramebufferTextureLayerEXT', 'framebufferTextureLayer', '', 'Itarget Iattachment Itexture ilevel ilayer'],
  ],
  'ARB_vertex_array_object': [
    ['glBindVertexArray', 'bindVertexArray', '', 'Iarray'],
    ['glDeleteVertexArrays', 'deleteVertexArrays', '', 'in I*arrays'],
    ['glGenVertexArrays', 'genVertexArrays', '', 'in I&arrays'],
    ['glIsVertexArray', 'isVertexArray', '', 'Iarray'],
  ],
  'ARB_shader_objects': [
    ['glDeleteObjectARB', 'deleteObjectARB', '', 'Iobj'],
    ['glGetHandleARB', 'getHandleARB', '', 'Ipname'],
    ['glGetObjectParameterfvARB', 'getObjectParameter', 'fvARB', 'Iobj Ipname f&params'],
    ['glGetObjectParameterivARB', 'getObjectParameter', 'ivARB', 'Iobj Ipname i&params'],
    ['glGetInfoLogARB', 'getInfoLogARB', '', 'Iobj imaxLength i&length c&infoLog'],
    ['glGetAttachedObjectsARB', 'getAttachedObjectsARB', '', 'IcontainerObj imaxCount i&count I&obj'],
  ],
  'GLU 1.3': [
    ['gluBeginPolygon', 'gluBeginPolygon', '', 'Itess'],
    ['gluBuild1DMipmapLevels', 'gluBuild1DMipmapLevels', '', 'Itarget iinternalFormat iwidth Iformat Itype ilevel ibase imax v*data'],
    ['gluBuild1DMipmaps', 'gluBuild1DMipmaps', '', 'Itarget iinternalFormat iwidth Iformat Itype v*data'],
    ['gluBuild2DMipmapLevels', 'gluBuild2DMipmapLevels', '', 'Itarget iinternalFormat iwidth iheight Iformat Itype ilevel ibase imax v*data'],
    ['gluBuild2DMipmaps', 'gluBuild2DMipmaps', '', 'Itarget iinternalFormat iwidth iheight Iformat Itype v*data'],
    ['gluBuild3DMipmapLevels', 'gluBuild3DMipmapLevels', '', 'Itarget iinternalFormat iwidth iheight idepth Iformat Itype ilevel ibase imax v*data'],
    ['gluBuild3DMipmaps', 'gluBuild3DMipmaps', '', 'Itarget iinternalFormat iwidth iheight idepth Iformat Itype v*data'],
    ['gluCheckExtension', 'gluCheckExtension', '', 'B*extName B*extString'],
    ['gluCylinder', 'gluCylinder', '', 'Iquad dbase dtop dheight islices istacks'],
    ['gluDeleteQuadric', 'gluDeleteQuadric', '', 'Iquad'],
    ['gluDeleteTess', 'gluDeleteTess', '', 'Itess'],
    ['gluDisk', 'gluDisk', '', 'Iquad dinner douter islices iloops'],
    ['gluEndPolygon', 'gluEndPolygon', '', 'Itess'],
    ['gluErrorString', 'gluErrorString', '', 'Ierror'],
    ['gluGetString', 'gluGetString', '', 'Iname'],
    ['gluGetTessProperty', 'gluGetTessProperty', '', 'Itess Iwhich d&data'],
    ['gluLookAt', 'gluLookAt', '', 'deyeX deyeY deyeZ dcenterX dcenterY dcenterZ dupX dupY dupZ'],
    ['gluNewQuadric', 'gluNewQuadric', '', ''],
    ['gluNewTess', 'gluNewTess', '', ''],
    ['gluNextContour', 'gluNextContour', '', 'Itess Itype'],
    ['gluOrtho2D', 'gluOrtho2D', '', 'dleft dright dbottom dtop'],
    ['gluPartialDisk', 'gluPartialDisk', '', 'Iquad dinner douter islices iloops dstart dsweep'],
    ['gluPerspective', 'gluPerspective', '', 'dfovy daspect dzNear dzFar'],
    ['gluPickMatrix', 'gluPickMatrix', '', 'dx dy ddelX ddelY i*viewport'],
    ['gluProject', 'gluProject', '', 'dobjX dobjY dobjZ d*model d*proj i*view d&winX d&winY d&winZ'],
    ['gluQuadricCallback', 'gluQuadricCallback', '', 'Iquad Iwhich ICallBackFunc'],
    ['gluQuadricDrawStyle', 'gluQuadricDrawStyle', '', 'Iquad Idraw'],
    ['gluQuadricNormals', 'gluQuadricNormals', '', 'Iquad Inormal'],
    ['gluQuadricOrientation', 'gluQuadricOrientation', '', 'Iquad Iorientation'],
    ['gluQuadricTexture', 'gluQuadricTexture', '', 'Iquad ztexture'],
    ['gluScaleImage', 'gluScaleImage', '', 'Iformat iwIn ihIn ItypeIn v*dataIn iwOut ihOut ItypeOut v&dataOut'],
    ['gluSphere', 'gluSphere', '', 'Iquad dradius islices istacks'],
    ['gluTessBeginContour', 'gluTessBeginContour', '', 'Itess'],
    ['gluTessBeginPolygon', 'gluTessBeginPolygon', '', 'Itess v&data'],
    ['gluTessCallback', 'gluTessCallback', '', 'Itess Iwhich ICallBackFunc'],
    ['gluTessEndContour', 'gluTessEndContour', '', 'Itess'],
    ['gluTessEndPolygon', 'gluTessEndPolygon', '', 'Itess'],
    ['gluTessNormal', 'gluTessNormal', '', 'Itess dvalueX dvalueY dvalueZ'],
    ['gluTessProperty', 'gluTessProperty', '', 'Itess Iwhich ddata'],
    ['gluTessVertex', 'gluTessVertex', '', 'Itess d&location v&data'],
    ['gluUnProject', 'gluUnProject', '', 'dwinX dwinY dwinZ d*model d*proj i*view d&objX d&objY d&objZ'],
    ['gluUnProject4', 'gluUnProject4', '', 'dwinX dwinY dwinZ dclipW d*model d*proj i*view dnearVal dfarVal d&objX d&objY d&objZ d&objW'],
  ],
};

/** By reason, each refused function with its aliases. */
export const LEFT_OUT: Record<string, string[]> = {
  'there are no colour-index windows': ['glIndexd', 'glIndexdv', 'glIndexf', 'glIndexfv', 'glIndexi', 'glIndexiv', 'glIndexs', 'glIndexsv', 'glClearIndex', 'glIndexMask', 'glIndexPointer', 'glIndexub', 'glIndexubv'],
  'there is no imaging subset': ['glColorTable glColorTableEXT', 'glColorTableParameterfv', 'glColorTableParameteriv', 'glCopyColorTable', 'glGetColorTable glGetColorTableEXT', 'glGetColorTableParameterfv glGetColorTableParameterfvEXT', 'glGetColorTableParameteriv glGetColorTableParameterivEXT', 'glColorSubTable glColorSubTableEXT', 'glCopyColorSubTable glCopyColorSubTableEXT', 'glConvolutionFilter1D glConvolutionFilter1DEXT', 'glConvolutionFilter2D glConvolutionFilter2DEXT', 'glConvolutionParameterf glConvolutionParameterfEXT', 'glConvolutionParameterfv glConvolutionParameterfvEXT', 'glConvolutionParameteri glConvolutionParameteriEXT', 'glConvolutionParameteriv glConvolutionParameterivEXT', 'glCopyConvolutionFilter1D glCopyConvolutionFilter1DEXT', 'glCopyConvolutionFilter2D glCopyConvolutionFilter2DEXT', 'glGetConvolutionFilter glGetConvolutionFilterEXT', 'glGetConvolutionParameterfv glGetConvolutionParameterfvEXT', 'glGetConvolutionParameteriv glGetConvolutionParameterivEXT', 'glGetSeparableFilter glGetSeparableFilterEXT', 'glSeparableFilter2D glSeparableFilter2DEXT', 'glGetHistogram glGetHistogramEXT', 'glGetHistogramParameterfv glGetHistogramParameterfvEXT', 'glGetHistogramParameteriv glGetHistogramParameterivEXT', 'glGetMinmax glGetMinmaxEXT', 'glGetMinmaxParameterfv glGetMinmaxParameterfvEXT', 'glGetMinmaxParameteriv glGetMinmaxParameterivEXT', 'glHistogram glHistogramEXT', 'glMinmax glMinmaxEXT', 'glResetHistogram glResetHistogramEXT', 'glResetMinmax glResetMinmaxEXT'],
  'GLU has no NURBS here': ['gluBeginCurve', 'gluBeginSurface', 'gluBeginTrim', 'gluDeleteNurbsRenderer', 'gluEndCurve', 'gluEndSurface', 'gluEndTrim', 'gluGetNurbsProperty', 'gluLoadSamplingMatrices', 'gluNewNurbsRenderer', 'gluNurbsCallback', 'gluNurbsCallbackData', 'gluNurbsCallbackDataEXT', 'gluNurbsCurve', 'gluNurbsProperty', 'gluNurbsSurface', 'gluPwlCurve'],
};

/** The functions of later versions and of other extensions. */
export const LATER: Record<string, string> = {
  'OpenGL 3.0': 'glColorMaski glGetBooleani_v glGetIntegeri_v glEnablei glDisablei glIsEnabledi glBeginTransformFeedback glEndTransformFeedback glBindBufferRange glBindBufferBase glTransformFeedbackVaryings glGetTransformFeedbackVarying glClampColor glBeginConditionalRender glEndConditionalRender glVertexAttribIPointer glGetVertexAttribIiv glGetVertexAttribIuiv glVertexAttribI1i glVertexAttribI2i glVertexAttribI3i glVertexAttribI4i glVertexAttribI1ui glVertexAttribI2ui glVertexAttribI3ui glVertexAttribI4ui glVertexAttribI1iv glVertexAttribI2iv glVertexAttribI3iv glVertexAttribI4iv glVertexAttribI1uiv glVertexAttribI2uiv glVertexAttribI3uiv glVertexAttribI4uiv glVertexAttribI4bv glVertexAttribI4sv glVertexAttribI4ubv glVertexAttribI4usv glGetUniformuiv glBindFragDataLocation glGetFragDataLocation glUniform1ui glUniform2ui glUniform3ui glUniform4ui glUniform1uiv glUniform2uiv glUniform3uiv glUniform4uiv glTexParameterIiv glTexParameterIuiv glGetTexParameterIiv glGetTexParameterIuiv glClearBufferiv glClearBufferuiv glClearBufferfv glClearBufferfi glGetStringi glMapBufferRange glFlushMappedBufferRange',
  'OpenGL 3.1': 'glDrawArraysInstanced glDrawElementsInstanced glTexBuffer glPrimitiveRestartIndex glCopyBufferSubData glGetUniformIndices glGetActiveUniformsiv glGetActiveUniformName glGetUniformBlockIndex glGetActiveUniformBlockiv glGetActiveUniformBlockName glUniformBlockBinding',
  'OpenGL 3.2': 'glDrawElementsBaseVertex glDrawRangeElementsBaseVertex glDrawElementsInstancedBaseVertex glMultiDrawElementsBaseVertex glProvokingVertex glFenceSync glIsSync glDeleteSync glClientWaitSync glWaitSync glGetInteger64v glGetSynciv glGetInteger64i_v glGetBufferParameteri64v glFramebufferTexture glTexImage2DMultisample glTexImage3DMultisample glGetMultisamplefv glSampleMaski',
  'OpenGL 3.3': 'glBindFragDataLocationIndexed glGetFragDataIndex glGenSamplers glDeleteSamplers glIsSampler glBindSampler glSamplerParameteri glSamplerParameteriv glSamplerParameterf glSamplerParameterfv glSamplerParameterIiv glSamplerParameterIuiv glGetSamplerParameteriv glGetSamplerParameterIiv glGetSamplerParameterfv glGetSamplerParameterIuiv glQueryCounter glGetQueryObjecti64v glGetQueryObjectui64v glVertexAttribDivisor glVertexAttribP1ui glVertexAttribP1uiv glVertexAttribP2ui glVertexAttribP2uiv glVertexAttribP3ui glVertexAttribP3uiv glVertexAttribP4ui glVertexAttribP4uiv glVertexP2ui glVertexP2uiv glVertexP3ui glVertexP3uiv glVertexP4ui glVertexP4uiv glTexCoordP1ui glTexCoordP1uiv glTexCoordP2ui glTexCoordP2uiv glTexCoordP3ui glTexCoordP3uiv glTexCoordP4ui glTexCoordP4uiv glMultiTexCoordP1ui glMultiTexCoordP1uiv glMultiTexCoordP2ui glMultiTexCoordP2uiv glMultiTexCoordP3ui glMultiTexCoordP3uiv glMultiTexCoordP4ui glMultiTexCoordP4uiv glNormalP3ui glNormalP3uiv glColorP3ui glColorP3uiv glColorP4ui glColorP4uiv glSecondaryColorP3ui glSecondaryColorP3uiv',
  'OpenGL 4.0': 'glMinSampleShading glBlendEquationi glBlendEquationSeparatei glBlendFunci glBlendFuncSeparatei glDrawArraysIndirect glDrawElementsIndirect glUniform1d glUniform2d glUniform3d glUniform4d glUniform1dv glUniform2dv glUniform3dv glUniform4dv glUniformMatrix2dv glUniformMatrix3dv glUniformMatrix4dv glUniformMatrix2x3dv glUniformMatrix2x4dv glUniformMatrix3x2dv glUniformMatrix3x4dv glUniformMatrix4x2dv glUniformMatrix4x3dv glGetUniformdv glGetSubroutineUniformLocation glGetSubroutineIndex glGetActiveSubroutineUniformiv glGetActiveSubroutineUniformName glGetActiveSubroutineName glUniformSubroutinesuiv glGetUniformSubroutineuiv glGetProgramStageiv glPatchParameteri glPatchParameterfv glBindTransformFeedback glDeleteTransformFeedbacks glGenTransformFeedbacks glIsTransformFeedback glPauseTransformFeedback glResumeTransformFeedback glDrawTransformFeedback glDrawTransformFeedbackStream glBeginQueryIndexed glEndQueryIndexed glGetQueryIndexediv',
  'OpenGL 4.1': 'glReleaseShaderCompiler glShaderBinary glGetShaderPrecisionFormat glDepthRangef glClearDepthf glGetProgramBinary glProgramBinary glProgramParameteri glUseProgramStages glActiveShaderProgram glCreateShaderProgramv glBindProgramPipeline glDeleteProgramPipelines glGenProgramPipelines glIsProgramPipeline glGetProgramPipelineiv glProgramUniform1i glProgramUniform1iv glProgramUniform1f glProgramUniform1fv glProgramUniform1d glProgramUniform1dv glProgramUniform1ui glProgramUniform1uiv glProgramUniform2i glProgramUniform2iv glProgramUniform2f glProgramUniform2fv glProgramUniform2d glProgramUniform2dv glProgramUniform2ui glProgramUniform2uiv glProgramUniform3i glProgramUniform3iv glProgramUniform3f glProgramUniform3fv glProgramUniform3d glProgramUniform3dv glProgramUniform3ui glProgramUniform3uiv glProgramUniform4i glProgramUniform4iv glProgramUniform4f glProgramUniform4fv glProgramUniform4d glProgramUniform4dv glProgramUniform4ui glProgramUniform4uiv glProgramUniformMatrix2fv glProgramUniformMatrix3fv glProgramUniformMatrix4fv glProgramUniformMatrix2dv glProgramUniformMatrix3dv glProgramUniformMatrix4dv glProgramUniformMatrix2x3fv glProgramUniformMatrix3x2fv glProgramUniformMatrix2x4fv glProgramUniformMatrix4x2fv glProgramUniformMatrix3x4fv glProgramUniformMatrix4x3fv glProgramUniformMatrix2x3dv glProgramUniformMatrix3x2dv glProgramUniformMatrix2x4dv glProgramUniformMatrix4x2dv glProgramUniformMatrix3x4dv glProgramUniformMatrix4x3dv glValidateProgramPipeline glGetProgramPipelineInfoLog glVertexAttribL1d glVertexAttribL2d glVertexAttribL3d glVertexAttribL4d glVertexAttribL1dv glVertexAttribL2dv glVertexAttribL3dv glVertexAttribL4dv glVertexAttribLPointer glGetVertexAttribLdv glViewportArrayv glViewportIndexedf glViewportIndexedfv glScissorArrayv glScissorIndexed glScissorIndexedv glDepthRangeArrayv glDepthRangeIndexed glGetFloati_v glGetDoublei_v',
  'OpenGL 4.2': 'glDrawArraysInstancedBaseInstance glDrawElementsInstancedBaseInstance glDrawElementsInstancedBaseVertexBaseInstance glGetInternalformativ glGetActiveAtomicCounterBufferiv glBindImageTexture glMemoryBarrier glTexStorage1D glTexStorage2D glTexStorage3D glDrawTransformFeedbackInstanced glDrawTransformFeedbackStreamInstanced',
  'OpenGL 4.3': 'glClearBufferData glClearBufferSubData glDispatchCompute glDispatchComputeIndirect glCopyImageSubData glFramebufferParameteri glGetFramebufferParameteriv glGetInternalformati64v glInvalidateTexSubImage glInvalidateTexImage glInvalidateBufferSubData glInvalidateBufferData glInvalidateFramebuffer glInvalidateSubFramebuffer glMultiDrawArraysIndirect glMultiDrawElementsIndirect glGetProgramInterfaceiv glGetProgramResourceIndex glGetProgramResourceName glGetProgramResourceiv glGetProgramResourceLocation glGetProgramResourceLocationIndex glShaderStorageBlockBinding glTexBufferRange glTexStorage2DMultisample glTexStorage3DMultisample glTextureView glBindVertexBuffer glVertexAttribFormat glVertexAttribIFormat glVertexAttribLFormat glVertexAttribBinding glVertexBindingDivisor glDebugMessageControl glDebugMessageInsert glDebugMessageCallback glGetDebugMessageLog glPushDebugGroup glPopDebugGroup glObjectLabel glGetObjectLabel glObjectPtrLabel glGetObjectPtrLabel',
  'OpenGL 4.4': 'glBufferStorage glClearTexImage glClearTexSubImage glBindBuffersBase glBindBuffersRange glBindTextures glBindSamplers glBindImageTextures glBindVertexBuffers',
  'OpenGL 4.5': 'glClipControl glCreateTransformFeedbacks glTransformFeedbackBufferBase glTransformFeedbackBufferRange glGetTransformFeedbackiv glGetTransformFeedbacki_v glGetTransformFeedbacki64_v glCreateBuffers glNamedBufferStorage glNamedBufferData glNamedBufferSubData glCopyNamedBufferSubData glClearNamedBufferData glClearNamedBufferSubData glMapNamedBuffer glMapNamedBufferRange glUnmapNamedBuffer glFlushMappedNamedBufferRange glGetNamedBufferParameteriv glGetNamedBufferParameteri64v glGetNamedBufferPointerv glGetNamedBufferSubData glCreateFramebuffers glNamedFramebufferRenderbuffer glNamedFramebufferParameteri glNamedFramebufferTexture glNamedFramebufferTextureLayer glNamedFramebufferDrawBuffer glNamedFramebufferDrawBuffers glNamedFramebufferReadBuffer glInvalidateNamedFramebufferData glInvalidateNamedFramebufferSubData glClearNamedFramebufferiv glClearNamedFramebufferuiv glClearNamedFramebufferfv glClearNamedFramebufferfi glBlitNamedFramebuffer glCheckNamedFramebufferStatus glGetNamedFramebufferParameteriv glGetNamedFramebufferAttachmentParameteriv glCreateRenderbuffers glNamedRenderbufferStorage glNamedRenderbufferStorageMultisample glGetNamedRenderbufferParameteriv glCreateTextures glTextureBuffer glTextureBufferRange glTextureStorage1D glTextureStorage2D glTextureStorage3D glTextureStorage2DMultisample glTextureStorage3DMultisample glTextureSubImage1D glTextureSubImage2D glTextureSubImage3D glCompressedTextureSubImage1D glCompressedTextureSubImage2D glCompressedTextureSubImage3D glCopyTextureSubImage1D glCopyTextureSubImage2D glCopyTextureSubImage3D glTextureParameterf glTextureParameterfv glTextureParameteri glTextureParameterIiv glTextureParameterIuiv glTextureParameteriv glGenerateTextureMipmap glBindTextureUnit glGetTextureImage glGetCompressedTextureImage glGetTextureLevelParameterfv glGetTextureLevelParameteriv glGetTextureParameterfv glGetTextureParameterIiv glGetTextureParameterIuiv glGetTextureParameteriv glCreateVertexArrays glDisableVertexArrayAttrib glEnableVertexArrayAttrib glVertexArrayElementBuffer glVertexArrayVertexBuffer glVertexArrayVertexBuffers glVertexArrayAttribBinding glVertexArrayAttribFormat glVertexArrayAttribIFormat glVertexArrayAttribLFormat glVertexArrayBindingDivisor glGetVertexArrayiv glGetVertexArrayIndexediv glGetVertexArrayIndexed64iv glCreateSamplers glCreateProgramPipelines glCreateQueries glGetQueryBufferObjecti64v glGetQueryBufferObjectiv glGetQueryBufferObjectui64v glGetQueryBufferObjectuiv glMemoryBarrierByRegion glGetTextureSubImage glGetCompressedTextureSubImage glGetGraphicsResetStatus glGetnCompressedTexImage glGetnTexImage glGetnUniformdv glGetnUniformfv glGetnUniformiv glGetnUniformuiv glReadnPixels glGetnMapdv glGetnMapfv glGetnMapiv glGetnPixelMapfv glGetnPixelMapuiv glGetnPixelMapusv glGetnPolygonStipple glGetnColorTable glGetnConvolutionFilter glGetnSeparableFilter glGetnHistogram glGetnMinmax glTextureBarrier',
  'OpenGL 4.6': 'glSpecializeShader glMultiDrawArraysIndirectCount glMultiDrawElementsIndirectCount glPolygonOffsetClamp',
  'GL_3DFX_tbuffer': 'glTbufferMask3DFX',
  'GL_AMD_debug_output': 'glDebugMessageEnableAMD glDebugMessageInsertAMD glDebugMessageCallbackAMD glGetDebugMessageLogAMD',
  'GL_AMD_draw_buffers_blend': 'glBlendFuncIndexedAMD glBlendFuncSeparateIndexedAMD glBlendEquationIndexedAMD glBlendEquationSeparateIndexedAMD',
  'GL_AMD_framebuffer_multisample_advanced': 'glRenderbufferStorageMultisampleAdvancedAMD glNamedRenderbufferStorageMultisampleAdvancedAMD',
  'GL_AMD_framebuffer_sample_positions': 'glFramebufferSamplePositionsfvAMD glNamedFramebufferSamplePositionsfvAMD glGetFramebufferParameterfvAMD glGetNamedFramebufferParameterfvAMD',
  'GL_AMD_gpu_shader_int64': 'glUniform1i64NV glUniform2i64NV glUniform3i64NV glUniform4i64NV glUniform1i64vNV glUniform2i64vNV glUniform3i64vNV glUniform4i64vNV glUniform1ui64NV glUniform2ui64NV glUniform3ui64NV glUniform4ui64NV glUniform1ui64vNV glUniform2ui64vNV glUniform3ui64vNV glUniform4ui64vNV glGetUniformi64vNV glGetUniformui64vNV glProgramUniform1i64NV glProgramUniform2i64NV glProgramUniform3i64NV glProgramUniform4i64NV glProgramUniform1i64vNV glProgramUniform2i64vNV glProgramUniform3i64vNV glProgramUniform4i64vNV glProgramUniform1ui64NV glProgramUniform2ui64NV glProgramUniform3ui64NV glProgramUniform4ui64NV glProgramUniform1ui64vNV glProgramUniform2ui64vNV glProgramUniform3ui64vNV glProgramUniform4ui64vNV',
  'GL_AMD_interleaved_elements': 'glVertexAttribParameteriAMD',
  'GL_AMD_multi_draw_indirect': 'glMultiDrawArraysIndirectAMD glMultiDrawElementsIndirectAMD',
  'GL_AMD_name_gen_delete': 'glGenNamesAMD glDeleteNamesAMD glIsNameAMD',
  'GL_AMD_occlusion_query_event': 'glQueryObjectParameteruiAMD',
  'GL_AMD_performance_monitor': 'glGetPerfMonitorGroupsAMD glGetPerfMonitorCountersAMD glGetPerfMonitorGroupStringAMD glGetPerfMonitorCounterStringAMD glGetPerfMonitorCounterInfoAMD glGenPerfMonitorsAMD glDeletePerfMonitorsAMD glSelectPerfMonitorCountersAMD glBeginPerfMonitorAMD glEndPerfMonitorAMD glGetPerfMonitorCounterDataAMD',
  'GL_AMD_sample_positions': 'glSetMultisamplefvAMD',
  'GL_AMD_sparse_texture': 'glTexStorageSparseAMD glTextureStorageSparseAMD',
  'GL_AMD_stencil_operation_extended': 'glStencilOpValueAMD',
  'GL_AMD_vertex_shader_tessellator': 'glTessellationFactorAMD glTessellationModeAMD',
  'GL_APPLE_element_array': 'glElementPointerAPPLE glDrawElementArrayAPPLE glDrawRangeElementArrayAPPLE glMultiDrawElementArrayAPPLE glMultiDrawRangeElementArrayAPPLE',
  'GL_APPLE_fence': 'glGenFencesAPPLE glDeleteFencesAPPLE glSetFenceAPPLE glIsFenceAPPLE glTestFenceAPPLE glFinishFenceAPPLE glTestObjectAPPLE glFinishObjectAPPLE',
  'GL_APPLE_flush_buffer_range': 'glBufferParameteriAPPLE glFlushMappedBufferRangeAPPLE',
  'GL_APPLE_object_purgeable': 'glObjectPurgeableAPPLE glObjectUnpurgeableAPPLE glGetObjectParameterivAPPLE',
  'GL_APPLE_texture_range': 'glTextureRangeAPPLE glGetTexParameterPointervAPPLE',
  'GL_APPLE_vertex_array_object': 'glBindVertexArrayAPPLE glDeleteVertexArraysAPPLE glGenVertexArraysAPPLE glIsVertexArrayAPPLE',
  'GL_APPLE_vertex_array_range': 'glVertexArrayRangeAPPLE glFlushVertexArrayRangeAPPLE glVertexArrayParameteriAPPLE',
  'GL_APPLE_vertex_program_evaluators': 'glEnableVertexAttribAPPLE glDisableVertexAttribAPPLE glIsVertexAttribEnabledAPPLE glMapVertexAttrib1dAPPLE glMapVertexAttrib1fAPPLE glMapVertexAttrib2dAPPLE glMapVertexAttrib2fAPPLE',
  'GL_ARB_ES3_2_compatibility': 'glPrimitiveBoundingBoxARB',
  'GL_ARB_bindless_texture': 'glGetTextureHandleARB glGetTextureSamplerHandleARB glMakeTextureHandleResidentARB glMakeTextureHandleNonResidentARB glGetImageHandleARB glMakeImageHandleResidentARB glMakeImageHandleNonResidentARB glUniformHandleui64ARB glUniformHandleui64vARB glProgramUniformHandleui64ARB glProgramUniformHandleui64vARB glIsTextureHandleResidentARB glIsImageHandleResidentARB glVertexAttribL1ui64ARB glVertexAttribL1ui64vARB glGetVertexAttribLui64vARB',
  'GL_ARB_cl_event': 'glCreateSyncFromCLeventARB',
  'GL_ARB_color_buffer_float': 'glClampColorARB',
  'GL_ARB_compute_variable_group_size': 'glDispatchComputeGroupSizeARB',
  'GL_ARB_debug_output': 'glDebugMessageControlARB glDebugMessageInsertARB glDebugMessageCallbackARB glGetDebugMessageLogARB',
  'GL_ARB_draw_buffers_blend': 'glBlendEquationiARB glBlendEquationSeparateiARB glBlendFunciARB glBlendFuncSeparateiARB',
  'GL_ARB_draw_instanced': 'glDrawArraysInstancedARB glDrawElementsInstancedARB',
  'GL_ARB_fragment_program': 'glProgramStringARB glBindProgramARB glDeleteProgramsARB glGenProgramsARB glProgramEnvParameter4dARB glProgramEnvParameter4dvARB glProgramEnvParameter4fARB glProgramEnvParameter4fvARB glProgramLocalParameter4dARB glProgramLocalParameter4dvARB glProgramLocalParameter4fARB glProgramLocalParameter4fvARB glGetProgramEnvParameterdvARB glGetProgramEnvParameterfvARB glGetProgramLocalParameterdvARB glGetProgramLocalParameterfvARB glGetProgramivARB glGetProgramStringARB glIsProgramARB',
  'GL_ARB_geometry_shader4': 'glProgramParameteriARB glFramebufferTextureARB glFramebufferTextureFaceARB',
  'GL_ARB_gl_spirv': 'glSpecializeShaderARB',
  'GL_ARB_gpu_shader_int64': 'glUniform1i64ARB glUniform2i64ARB glUniform3i64ARB glUniform4i64ARB glUniform1i64vARB glUniform2i64vARB glUniform3i64vARB glUniform4i64vARB glUniform1ui64ARB glUniform2ui64ARB glUniform3ui64ARB glUniform4ui64ARB glUniform1ui64vARB glUniform2ui64vARB glUniform3ui64vARB glUniform4ui64vARB glGetUniformi64vARB glGetUniformui64vARB glGetnUniformi64vARB glGetnUniformui64vARB glProgramUniform1i64ARB glProgramUniform2i64ARB glProgramUniform3i64ARB glProgramUniform4i64ARB glProgramUniform1i64vARB glProgramUniform2i64vARB glProgramUniform3i64vARB glProgramUniform4i64vARB glProgramUniform1ui64ARB glProgramUniform2ui64ARB glProgramUniform3ui64ARB glProgramUniform4ui64ARB glProgramUniform1ui64vARB glProgramUniform2ui64vARB glProgramUniform3ui64vARB glProgramUniform4ui64vARB',
  'GL_ARB_indirect_parameters': 'glMultiDrawArraysIndirectCountARB glMultiDrawElementsIndirectCountARB',
  'GL_ARB_instanced_arrays': 'glVertexAttribDivisorARB',
  'GL_ARB_matrix_palette': 'glCurrentPaletteMatrixARB glMatrixIndexubvARB glMatrixIndexusvARB glMatrixIndexuivARB glMatrixIndexPointerARB',
  'GL_ARB_parallel_shader_compile': 'glMaxShaderCompilerThreadsARB',
  'GL_ARB_robustness': 'glGetGraphicsResetStatusARB glGetnTexImageARB glReadnPixelsARB glGetnCompressedTexImageARB glGetnUniformfvARB glGetnUniformivARB glGetnUniformuivARB glGetnUniformdvARB glGetnMapdvARB glGetnMapfvARB glGetnMapivARB glGetnPixelMapfvARB glGetnPixelMapuivARB glGetnPixelMapusvARB glGetnPolygonStippleARB glGetnColorTableARB glGetnConvolutionFilterARB glGetnSeparableFilterARB glGetnHistogramARB glGetnMinmaxARB',
  'GL_ARB_sample_locations': 'glFramebufferSampleLocationsfvARB glNamedFramebufferSampleLocationsfvARB glEvaluateDepthValuesARB',
  'GL_ARB_sample_shading': 'glMinSampleShadingARB',
  'GL_ARB_shading_language_include': 'glNamedStringARB glDeleteNamedStringARB glCompileShaderIncludeARB glIsNamedStringARB glGetNamedStringARB glGetNamedStringivARB',
  'GL_ARB_sparse_buffer': 'glBufferPageCommitmentARB glNamedBufferPageCommitmentEXT glNamedBufferPageCommitmentARB',
  'GL_ARB_sparse_texture': 'glTexPageCommitmentARB',
  'GL_ARB_texture_buffer_object': 'glTexBufferARB',
  'GL_ARB_vertex_blend': 'glWeightbvARB glWeightsvARB glWeightivARB glWeightfvARB glWeightdvARB glWeightubvARB glWeightusvARB glWeightuivARB glWeightPointerARB glVertexBlendARB',
  'GL_ARB_viewport_array': 'glDepthRangeArraydvNV glDepthRangeIndexeddNV',
  'GL_ATI_draw_buffers': 'glDrawBuffersATI',
  'GL_ATI_element_array': 'glElementPointerATI glDrawElementArrayATI glDrawRangeElementArrayATI',
  'GL_ATI_envmap_bumpmap': 'glTexBumpParameterivATI glTexBumpParameterfvATI glGetTexBumpParameterivATI glGetTexBumpParameterfvATI',
  'GL_ATI_fragment_shader': 'glGenFragmentShadersATI glBindFragmentShaderATI glDeleteFragmentShaderATI glBeginFragmentShaderATI glEndFragmentShaderATI glPassTexCoordATI glSampleMapATI glColorFragmentOp1ATI glColorFragmentOp2ATI glColorFragmentOp3ATI glAlphaFragmentOp1ATI glAlphaFragmentOp2ATI glAlphaFragmentOp3ATI glSetFragmentShaderConstantATI',
  'GL_ATI_map_object_buffer': 'glMapObjectBufferATI glUnmapObjectBufferATI',
  'GL_ATI_pn_triangles': 'glPNTrianglesiATI glPNTrianglesfATI',
  'GL_ATI_separate_stencil': 'glStencilOpSeparateATI glStencilFuncSeparateATI',
  'GL_ATI_vertex_array_object': 'glNewObjectBufferATI glIsObjectBufferATI glUpdateObjectBufferATI glGetObjectBufferfvATI glGetObjectBufferivATI glFreeObjectBufferATI glArrayObjectATI glGetArrayObjectfvATI glGetArrayObjectivATI glVariantArrayObjectATI glGetVariantArrayObjectfvATI glGetVariantArrayObjectivATI',
  'GL_ATI_vertex_attrib_array_object': 'glVertexAttribArrayObjectATI glGetVertexAttribArrayObjectfvATI glGetVertexAttribArrayObjectivATI',
  'GL_ATI_vertex_streams': 'glVertexStream1sATI glVertexStream1svATI glVertexStream1iATI glVertexStream1ivATI glVertexStream1fATI glVertexStream1fvATI glVertexStream1dATI glVertexStream1dvATI glVertexStream2sATI glVertexStream2svATI glVertexStream2iATI glVertexStream2ivATI glVertexStream2fATI glVertexStream2fvATI glVertexStream2dATI glVertexStream2dvATI glVertexStream3sATI glVertexStream3svATI glVertexStream3iATI glVertexStream3ivATI glVertexStream3fATI glVertexStream3fvATI glVertexStream3dATI glVertexStream3dvATI glVertexStream4sATI glVertexStream4svATI glVertexStream4iATI glVertexStream4ivATI glVertexStream4fATI glVertexStream4fvATI glVertexStream4dATI glVertexStream4dvATI glNormalStream3bATI glNormalStream3bvATI glNormalStream3sATI glNormalStream3svATI glNormalStream3iATI glNormalStream3ivATI glNormalStream3fATI glNormalStream3fvATI glNormalStream3dATI glNormalStream3dvATI glClientActiveVertexStreamATI glVertexBlendEnviATI glVertexBlendEnvfATI',
  'GL_EXT_EGL_image_storage': 'glEGLImageTargetTexStorageEXT glEGLImageTargetTextureStorageEXT',
  'GL_EXT_bindable_uniform': 'glUniformBufferEXT glGetUniformBufferSizeEXT glGetUniformOffsetEXT',
  'GL_EXT_compiled_vertex_array': 'glLockArraysEXT glUnlockArraysEXT',
  'GL_EXT_coordinate_frame': 'glTangent3bEXT glTangent3bvEXT glTangent3dEXT glTangent3dvEXT glTangent3fEXT glTangent3fvEXT glTangent3iEXT glTangent3ivEXT glTangent3sEXT glTangent3svEXT glBinormal3bEXT glBinormal3bvEXT glBinormal3dEXT glBinormal3dvEXT glBinormal3fEXT glBinormal3fvEXT glBinormal3iEXT glBinormal3ivEXT glBinormal3sEXT glBinormal3svEXT glTangentPointerEXT glBinormalPointerEXT',
  'GL_EXT_cull_vertex': 'glCullParameterdvEXT glCullParameterfvEXT',
  'GL_EXT_debug_label': 'glLabelObjectEXT glGetObjectLabelEXT',
  'GL_EXT_debug_marker': 'glInsertEventMarkerEXT glPushGroupMarkerEXT glPopGroupMarkerEXT',
  'GL_EXT_depth_bounds_test': 'glDepthBoundsEXT',
  'GL_EXT_direct_state_access': 'glMatrixLoadfEXT glMatrixLoaddEXT glMatrixMultfEXT glMatrixMultdEXT glMatrixLoadIdentityEXT glMatrixRotatefEXT glMatrixRotatedEXT glMatrixScalefEXT glMatrixScaledEXT glMatrixTranslatefEXT glMatrixTranslatedEXT glMatrixFrustumEXT glMatrixOrthoEXT glMatrixPopEXT glMatrixPushEXT glClientAttribDefaultEXT glPushClientAttribDefaultEXT glTextureParameterfEXT glTextureParameterfvEXT glTextureParameteriEXT glTextureParameterivEXT glTextureImage1DEXT glTextureImage2DEXT glTextureSubImage1DEXT glTextureSubImage2DEXT glCopyTextureImage1DEXT glCopyTextureImage2DEXT glCopyTextureSubImage1DEXT glCopyTextureSubImage2DEXT glGetTextureImageEXT glGetTextureParameterfvEXT glGetTextureParameterivEXT glGetTextureLevelParameterfvEXT glGetTextureLevelParameterivEXT glTextureImage3DEXT glTextureSubImage3DEXT glCopyTextureSubImage3DEXT glBindMultiTextureEXT glMultiTexCoordPointerEXT glMultiTexEnvfEXT glMultiTexEnvfvEXT glMultiTexEnviEXT glMultiTexEnvivEXT glMultiTexGendEXT glMultiTexGendvEXT glMultiTexGenfEXT glMultiTexGenfvEXT glMultiTexGeniEXT glMultiTexGenivEXT glGetMultiTexEnvfvEXT glGetMultiTexEnvivEXT glGetMultiTexGendvEXT glGetMultiTexGenfvEXT glGetMultiTexGenivEXT glMultiTexParameteriEXT glMultiTexParameterivEXT glMultiTexParameterfEXT glMultiTexParameterfvEXT glMultiTexImage1DEXT glMultiTexImage2DEXT glMultiTexSubImage1DEXT glMultiTexSubImage2DEXT glCopyMultiTexImage1DEXT glCopyMultiTexImage2DEXT glCopyMultiTexSubImage1DEXT glCopyMultiTexSubImage2DEXT glGetMultiTexImageEXT glGetMultiTexParameterfvEXT glGetMultiTexParameterivEXT glGetMultiTexLevelParameterfvEXT glGetMultiTexLevelParameterivEXT glMultiTexImage3DEXT glMultiTexSubImage3DEXT glCopyMultiTexSubImage3DEXT glEnableClientStateIndexedEXT glDisableClientStateIndexedEXT glGetFloatIndexedvEXT glGetDoubleIndexedvEXT glGetPointerIndexedvEXT glEnableIndexedEXT glDisableIndexedEXT glIsEnabledIndexedEXT glGetIntegerIndexedvEXT glGetBooleanIndexedvEXT glCompressedTextureImage3DEXT glCompressedTextureImage2DEXT glCompressedTextureImage1DEXT glCompressedTextureSubImage3DEXT glCompressedTextureSubImage2DEXT glCompressedTextureSubImage1DEXT glGetCompressedTextureImageEXT glCompressedMultiTexImage3DEXT glCompressedMultiTexImage2DEXT glCompressedMultiTexImage1DEXT glCompressedMultiTexSubImage3DEXT glCompressedMultiTexSubImage2DEXT glCompressedMultiTexSubImage1DEXT glGetCompressedMultiTexImageEXT glMatrixLoadTransposefEXT glMatrixLoadTransposedEXT glMatrixMultTransposefEXT glMatrixMultTransposedEXT glNamedBufferDataEXT glNamedBufferSubDataEXT glMapNamedBufferEXT glUnmapNamedBufferEXT glGetNamedBufferParameterivEXT glGetNamedBufferPointervEXT glGetNamedBufferSubDataEXT glProgramUniform1fEXT glProgramUniform2fEXT glProgramUniform3fEXT glProgramUniform4fEXT glProgramUniform1iEXT glProgramUniform2iEXT glProgramUniform3iEXT glProgramUniform4iEXT glProgramUniform1fvEXT glProgramUniform2fvEXT glProgramUniform3fvEXT glProgramUniform4fvEXT glProgramUniform1ivEXT glProgramUniform2ivEXT glProgramUniform3ivEXT glProgramUniform4ivEXT glProgramUniformMatrix2fvEXT glProgramUniformMatrix3fvEXT glProgramUniformMatrix4fvEXT glProgramUniformMatrix2x3fvEXT glProgramUniformMatrix3x2fvEXT glProgramUniformMatrix2x4fvEXT glProgramUniformMatrix4x2fvEXT glProgramUniformMatrix3x4fvEXT glProgramUniformMatrix4x3fvEXT glTextureBufferEXT glMultiTexBufferEXT glTextureParameterIivEXT glTextureParameterIuivEXT glGetTextureParameterIivEXT glGetTextureParameterIuivEXT glMultiTexParameterIivEXT glMultiTexParameterIuivEXT glGetMultiTexParameterIivEXT glGetMultiTexParameterIuivEXT glProgramUniform1uiEXT glProgramUniform2uiEXT glProgramUniform3uiEXT glProgramUniform4uiEXT glProgramUniform1uivEXT glProgramUniform2uivEXT glProgramUniform3uivEXT glProgramUniform4uivEXT glNamedProgramLocalParameters4fvEXT glNamedProgramLocalParameterI4iEXT glNamedProgramLocalParameterI4ivEXT glNamedProgramLocalParametersI4ivEXT glNamedProgramLocalParameterI4uiEXT glNamedProgramLocalParameterI4uivEXT glNamedProgramLocalParametersI4uivEXT glGetNamedProgramLocalParameterIivEXT glGetNamedProgramLocalParameterIuivEXT glEnableClientStateiEXT glDisableClientStateiEXT glGetFloati_vEXT glGetDoublei_vEXT glGetPointeri_vEXT glNamedProgramStringEXT glNamedProgramLocalParameter4dEXT glNamedProgramLocalParameter4dvEXT glNamedProgramLocalParameter4fEXT glNamedProgramLocalParameter4fvEXT glGetNamedProgramLocalParameterdvEXT glGetNamedProgramLocalParameterfvEXT glGetNamedProgramivEXT glGetNamedProgramStringEXT glNamedRenderbufferStorageEXT glGetNamedRenderbufferParameterivEXT glNamedRenderbufferStorageMultisampleEXT glNamedRenderbufferStorageMultisampleCoverageEXT glCheckNamedFramebufferStatusEXT glNamedFramebufferTexture1DEXT glNamedFramebufferTexture2DEXT glNamedFramebufferTexture3DEXT glNamedFramebufferRenderbufferEXT glGetNamedFramebufferAttachmentParameterivEXT glGenerateTextureMipmapEXT glGenerateMultiTexMipmapEXT glFramebufferDrawBufferEXT glFramebufferDrawBuffersEXT glFramebufferReadBufferEXT glGetFramebufferParameterivEXT glNamedCopyBufferSubDataEXT glNamedFramebufferTextureEXT glNamedFramebufferTextureLayerEXT glNamedFramebufferTextureFaceEXT glTextureRenderbufferEXT glMultiTexRenderbufferEXT glVertexArrayVertexOffsetEXT glVertexArrayColorOffsetEXT glVertexArrayEdgeFlagOffsetEXT glVertexArrayIndexOffsetEXT glVertexArrayNormalOffsetEXT glVertexArrayTexCoordOffsetEXT glVertexArrayMultiTexCoordOffsetEXT glVertexArrayFogCoordOffsetEXT glVertexArraySecondaryColorOffsetEXT glVertexArrayVertexAttribOffsetEXT glVertexArrayVertexAttribIOffsetEXT glEnableVertexArrayEXT glDisableVertexArrayEXT glEnableVertexArrayAttribEXT glDisableVertexArrayAttribEXT glGetVertexArrayIntegervEXT glGetVertexArrayPointervEXT glGetVertexArrayIntegeri_vEXT glGetVertexArrayPointeri_vEXT glMapNamedBufferRangeEXT glFlushMappedNamedBufferRangeEXT glNamedBufferStorageEXT glClearNamedBufferDataEXT glClearNamedBufferSubDataEXT glNamedFramebufferParameteriEXT glGetNamedFramebufferParameterivEXT glProgramUniform1dEXT glProgramUniform2dEXT glProgramUniform3dEXT glProgramUniform4dEXT glProgramUniform1dvEXT glProgramUniform2dvEXT glProgramUniform3dvEXT glProgramUniform4dvEXT glProgramUniformMatrix2dvEXT glProgramUniformMatrix3dvEXT glProgramUniformMatrix4dvEXT glProgramUniformMatrix2x3dvEXT glProgramUniformMatrix2x4dvEXT glProgramUniformMatrix3x2dvEXT glProgramUniformMatrix3x4dvEXT glProgramUniformMatrix4x2dvEXT glProgramUniformMatrix4x3dvEXT glTextureBufferRangeEXT glTextureStorage1DEXT glTextureStorage2DEXT glTextureStorage3DEXT glTextureStorage2DMultisampleEXT glTextureStorage3DMultisampleEXT glVertexArrayBindVertexBufferEXT glVertexArrayVertexAttribFormatEXT glVertexArrayVertexAttribIFormatEXT glVertexArrayVertexAttribLFormatEXT glVertexArrayVertexAttribBindingEXT glVertexArrayVertexBindingDivisorEXT glVertexArrayVertexAttribLOffsetEXT glTexturePageCommitmentEXT glVertexArrayVertexAttribDivisorEXT',
  'GL_EXT_draw_buffers2': 'glColorMaskIndexedEXT',
  'GL_EXT_draw_instanced': 'glDrawArraysInstancedEXT glDrawElementsInstancedEXT',
  'GL_EXT_external_buffer': 'glBufferStorageExternalEXT glNamedBufferStorageExternalEXT',
  'GL_EXT_geometry_shader4': 'glProgramParameteriEXT',
  'GL_EXT_gpu_program_parameters': 'glProgramEnvParameters4fvEXT glProgramLocalParameters4fvEXT',
  'GL_EXT_gpu_shader4': 'glGetUniformuivEXT glBindFragDataLocationEXT glGetFragDataLocationEXT glUniform1uiEXT glUniform2uiEXT glUniform3uiEXT glUniform4uiEXT glUniform1uivEXT glUniform2uivEXT glUniform3uivEXT glUniform4uivEXT glVertexAttribI1iEXT glVertexAttribI2iEXT glVertexAttribI3iEXT glVertexAttribI4iEXT glVertexAttribI1uiEXT glVertexAttribI2uiEXT glVertexAttribI3uiEXT glVertexAttribI4uiEXT glVertexAttribI1ivEXT glVertexAttribI2ivEXT glVertexAttribI3ivEXT glVertexAttribI4ivEXT glVertexAttribI1uivEXT glVertexAttribI2uivEXT glVertexAttribI3uivEXT glVertexAttribI4uivEXT glVertexAttribI4bvEXT glVertexAttribI4svEXT glVertexAttribI4ubvEXT glVertexAttribI4usvEXT glVertexAttribIPointerEXT glGetVertexAttribIivEXT glGetVertexAttribIuivEXT',
  'GL_EXT_index_func': 'glIndexFuncEXT',
  'GL_EXT_index_material': 'glIndexMaterialEXT',
  'GL_EXT_light_texture': 'glApplyTextureEXT glTextureLightEXT glTextureMaterialEXT',
  'GL_EXT_memory_object': 'glGetUnsignedBytevEXT glGetUnsignedBytei_vEXT glDeleteMemoryObjectsEXT glIsMemoryObjectEXT glCreateMemoryObjectsEXT glMemoryObjectParameterivEXT glGetMemoryObjectParameterivEXT glTexStorageMem2DEXT glTexStorageMem2DMultisampleEXT glTexStorageMem3DEXT glTexStorageMem3DMultisampleEXT glBufferStorageMemEXT glTextureStorageMem2DEXT glTextureStorageMem2DMultisampleEXT glTextureStorageMem3DEXT glTextureStorageMem3DMultisampleEXT glNamedBufferStorageMemEXT glTexStorageMem1DEXT glTextureStorageMem1DEXT',
  'GL_EXT_memory_object_fd': 'glImportMemoryFdEXT',
  'GL_EXT_memory_object_win32': 'glImportMemoryWin32HandleEXT glImportMemoryWin32NameEXT',
  'GL_EXT_multisample': 'glSampleMaskEXT glSamplePatternEXT',
  'GL_EXT_pixel_transform': 'glPixelTransformParameteriEXT glPixelTransformParameterfEXT glPixelTransformParameterivEXT glPixelTransformParameterfvEXT glGetPixelTransformParameterivEXT glGetPixelTransformParameterfvEXT',
  'GL_EXT_polygon_offset_clamp': 'glPolygonOffsetClampEXT',
  'GL_EXT_provoking_vertex': 'glProvokingVertexEXT',
  'GL_EXT_raster_multisample': 'glRasterSamplesEXT',
  'GL_EXT_semaphore': 'glGenSemaphoresEXT glDeleteSemaphoresEXT glIsSemaphoreEXT glSemaphoreParameterui64vEXT glGetSemaphoreParameterui64vEXT glWaitSemaphoreEXT glSignalSemaphoreEXT',
  'GL_EXT_semaphore_fd': 'glImportSemaphoreFdEXT',
  'GL_EXT_semaphore_win32': 'glImportSemaphoreWin32HandleEXT glImportSemaphoreWin32NameEXT',
  'GL_EXT_separate_shader_objects': 'glUseShaderProgramEXT glActiveProgramEXT glCreateShaderProgramEXT glActiveShaderProgramEXT glBindProgramPipelineEXT glCreateShaderProgramvEXT glDeleteProgramPipelinesEXT glGenProgramPipelinesEXT glGetProgramPipelineInfoLogEXT glGetProgramPipelineivEXT glIsProgramPipelineEXT glUseProgramStagesEXT glValidateProgramPipelineEXT',
  'GL_EXT_shader_framebuffer_fetch_non_coherent': 'glFramebufferFetchBarrierEXT',
  'GL_EXT_shader_image_load_store': 'glBindImageTextureEXT glMemoryBarrierEXT',
  'GL_EXT_stencil_clear_tag': 'glStencilClearTagEXT',
  'GL_EXT_stencil_two_side': 'glActiveStencilFaceEXT',
  'GL_EXT_texture_buffer_object': 'glTexBufferEXT',
  'GL_EXT_texture_integer': 'glTexParameterIivEXT glTexParameterIuivEXT glGetTexParameterIivEXT glGetTexParameterIuivEXT glClearColorIiEXT glClearColorIuiEXT',
  'GL_EXT_texture_perturb_normal': 'glTextureNormalEXT',
  'GL_EXT_texture_storage': 'glTexStorage1DEXT glTexStorage2DEXT glTexStorage3DEXT',
  'GL_NV_timeline_semaphore': 'glCreateSemaphoresNV glSemaphoreParameterivNV glGetSemaphoreParameterivNV',
  'GL_EXT_timer_query': 'glGetQueryObjecti64vEXT glGetQueryObjectui64vEXT',
  'GL_EXT_transform_feedback': 'glBeginTransformFeedbackEXT glEndTransformFeedbackEXT glBindBufferRangeEXT glBindBufferOffsetEXT glBindBufferBaseEXT glTransformFeedbackVaryingsEXT glGetTransformFeedbackVaryingEXT',
  'GL_EXT_vertex_array': 'glColorPointerEXT glEdgeFlagPointerEXT glIndexPointerEXT glNormalPointerEXT glTexCoordPointerEXT glVertexPointerEXT',
  'GL_EXT_vertex_attrib_64bit': 'glVertexAttribL1dEXT glVertexAttribL2dEXT glVertexAttribL3dEXT glVertexAttribL4dEXT glVertexAttribL1dvEXT glVertexAttribL2dvEXT glVertexAttribL3dvEXT glVertexAttribL4dvEXT glVertexAttribLPointerEXT glGetVertexAttribLdvEXT',
  'GL_EXT_vertex_shader': 'glBeginVertexShaderEXT glEndVertexShaderEXT glBindVertexShaderEXT glGenVertexShadersEXT glDeleteVertexShaderEXT glShaderOp1EXT glShaderOp2EXT glShaderOp3EXT glSwizzleEXT glWriteMaskEXT glInsertComponentEXT glExtractComponentEXT glGenSymbolsEXT glSetInvariantEXT glSetLocalConstantEXT glVariantbvEXT glVariantsvEXT glVariantivEXT glVariantfvEXT glVariantdvEXT glVariantubvEXT glVariantusvEXT glVariantuivEXT glVariantPointerEXT glEnableVariantClientStateEXT glDisableVariantClientStateEXT glBindLightParameterEXT glBindMaterialParameterEXT glBindTexGenParameterEXT glBindTextureUnitParameterEXT glBindParameterEXT glIsVariantEnabledEXT glGetVariantBooleanvEXT glGetVariantIntegervEXT glGetVariantFloatvEXT glGetVariantPointervEXT glGetInvariantBooleanvEXT glGetInvariantIntegervEXT glGetInvariantFloatvEXT glGetLocalConstantBooleanvEXT glGetLocalConstantIntegervEXT glGetLocalConstantFloatvEXT',
  'GL_EXT_vertex_weighting': 'glVertexWeightfEXT glVertexWeightfvEXT glVertexWeightPointerEXT',
  'GL_EXT_win32_keyed_mutex': 'glAcquireKeyedMutexWin32EXT glReleaseKeyedMutexWin32EXT',
  'GL_EXT_window_rectangles': 'glWindowRectanglesEXT',
  'GL_EXT_x11_sync_object': 'glImportSyncEXT',
  'GL_GREMEDY_frame_terminator': 'glFrameTerminatorGREMEDY',
  'GL_GREMEDY_string_marker': 'glStringMarkerGREMEDY',
  'GL_HP_image_transform': 'glImageTransformParameteriHP glImageTransformParameterfHP glImageTransformParameterivHP glImageTransformParameterfvHP glGetImageTransformParameterivHP glGetImageTransformParameterfvHP',
  'GL_IBM_multimode_draw_arrays': 'glMultiModeDrawArraysIBM glMultiModeDrawElementsIBM',
  'GL_IBM_static_data': 'glFlushStaticDataIBM',
  'GL_IBM_vertex_array_lists': 'glColorPointerListIBM glSecondaryColorPointerListIBM glEdgeFlagPointerListIBM glFogCoordPointerListIBM glIndexPointerListIBM glNormalPointerListIBM glTexCoordPointerListIBM glVertexPointerListIBM',
  'GL_INGR_blend_func_separate': 'glBlendFuncSeparateINGR',
  'GL_INTEL_framebuffer_CMAA': 'glApplyFramebufferAttachmentCMAAINTEL',
  'GL_INTEL_map_texture': 'glSyncTextureINTEL glUnmapTexture2DINTEL glMapTexture2DINTEL',
  'GL_INTEL_parallel_arrays': 'glVertexPointervINTEL glNormalPointervINTEL glColorPointervINTEL glTexCoordPointervINTEL',
  'GL_INTEL_performance_query': 'glBeginPerfQueryINTEL glCreatePerfQueryINTEL glDeletePerfQueryINTEL glEndPerfQueryINTEL glGetFirstPerfQueryIdINTEL glGetNextPerfQueryIdINTEL glGetPerfCounterInfoINTEL glGetPerfQueryDataINTEL glGetPerfQueryIdByNameINTEL glGetPerfQueryInfoINTEL',
  'GL_KHR_blend_equation_advanced': 'glBlendBarrierKHR',
  'GL_KHR_debug': 'glDebugMessageControlKHR glDebugMessageInsertKHR glDebugMessageCallbackKHR glGetDebugMessageLogKHR glPushDebugGroupKHR glPopDebugGroupKHR glObjectLabelKHR glGetObjectLabelKHR glObjectPtrLabelKHR glGetObjectPtrLabelKHR glGetPointervKHR',
  'GL_KHR_robustness': 'glGetGraphicsResetStatusKHR glReadnPixelsKHR glGetnUniformfvKHR glGetnUniformivKHR glGetnUniformuivKHR',
  'GL_KHR_parallel_shader_compile': 'glMaxShaderCompilerThreadsKHR',
  'GL_MESA_framebuffer_flip_y': 'glFramebufferParameteriMESA glGetFramebufferParameterivMESA',
  'GL_MESA_resize_buffers': 'glResizeBuffersMESA',
  'GL_MESA_window_pos': 'glWindowPos2dMESA glWindowPos2dvMESA glWindowPos2fMESA glWindowPos2fvMESA glWindowPos2iMESA glWindowPos2ivMESA glWindowPos2sMESA glWindowPos2svMESA glWindowPos3dMESA glWindowPos3dvMESA glWindowPos3fMESA glWindowPos3fvMESA glWindowPos3iMESA glWindowPos3ivMESA glWindowPos3sMESA glWindowPos3svMESA glWindowPos4dMESA glWindowPos4dvMESA glWindowPos4fMESA glWindowPos4fvMESA glWindowPos4iMESA glWindowPos4ivMESA glWindowPos4sMESA glWindowPos4svMESA',
  'GL_NVX_conditional_render': 'glBeginConditionalRenderNVX glEndConditionalRenderNVX',
  'GL_NVX_linked_gpu_multicast': 'glLGPUNamedBufferSubDataNVX glLGPUCopyImageSubDataNVX glLGPUInterlockNVX',
  'GL_NV_alpha_to_coverage_dither_control': 'glAlphaToCoverageDitherControlNV',
  'GL_NV_bindless_multi_draw_indirect': 'glMultiDrawArraysIndirectBindlessNV glMultiDrawElementsIndirectBindlessNV',
  'GL_NV_bindless_multi_draw_indirect_count': 'glMultiDrawArraysIndirectBindlessCountNV glMultiDrawElementsIndirectBindlessCountNV',
  'GL_NV_bindless_texture': 'glGetTextureHandleNV glGetTextureSamplerHandleNV glMakeTextureHandleResidentNV glMakeTextureHandleNonResidentNV glGetImageHandleNV glMakeImageHandleResidentNV glMakeImageHandleNonResidentNV glUniformHandleui64NV glUniformHandleui64vNV glProgramUniformHandleui64NV glProgramUniformHandleui64vNV glIsTextureHandleResidentNV glIsImageHandleResidentNV',
  'GL_NV_blend_equation_advanced': 'glBlendParameteriNV glBlendBarrierNV',
  'GL_NV_clip_space_w_scaling': 'glViewportPositionWScaleNV',
  'GL_NV_command_list': 'glCreateStatesNV glDeleteStatesNV glIsStateNV glStateCaptureNV glGetCommandHeaderNV glGetStageIndexNV glDrawCommandsNV glDrawCommandsAddressNV glDrawCommandsStatesNV glDrawCommandsStatesAddressNV glCreateCommandListsNV glDeleteCommandListsNV glIsCommandListNV glListDrawCommandsStatesClientNV glCommandListSegmentsNV glCompileCommandListNV glCallCommandListNV',
  'GL_NV_conditional_render': 'glBeginConditionalRenderNV glEndConditionalRenderNV',
  'GL_NV_conservative_raster': 'glSubpixelPrecisionBiasNV',
  'GL_NV_conservative_raster_dilate': 'glConservativeRasterParameterfNV',
  'GL_NV_conservative_raster_pre_snap_triangles': 'glConservativeRasterParameteriNV',
  'GL_NV_copy_image': 'glCopyImageSubDataNV',
  'GL_NV_depth_buffer_float': 'glDepthRangedNV glClearDepthdNV glDepthBoundsdNV',
  'GL_NV_draw_texture': 'glDrawTextureNV',
  'GL_NV_draw_vulkan_image': 'glDrawVkImageNV glGetVkProcAddrNV glWaitVkSemaphoreNV glSignalVkSemaphoreNV glSignalVkFenceNV',
  'GL_NV_evaluators': 'glMapControlPointsNV glMapParameterivNV glMapParameterfvNV glGetMapControlPointsNV glGetMapParameterivNV glGetMapParameterfvNV glGetMapAttribParameterivNV glGetMapAttribParameterfvNV glEvalMapsNV',
  'GL_NV_explicit_multisample': 'glGetMultisamplefvNV glSampleMaskIndexedNV glTexRenderbufferNV',
  'GL_NV_fence': 'glDeleteFencesNV glGenFencesNV glIsFenceNV glTestFenceNV glGetFenceivNV glFinishFenceNV glSetFenceNV',
  'GL_NV_fragment_coverage_to_color': 'glFragmentCoverageColorNV',
  'GL_NV_fragment_program': 'glProgramNamedParameter4fNV glProgramNamedParameter4fvNV glProgramNamedParameter4dNV glProgramNamedParameter4dvNV glGetProgramNamedParameterfvNV glGetProgramNamedParameterdvNV',
  'GL_NV_framebuffer_mixed_samples': 'glCoverageModulationTableNV glGetCoverageModulationTableNV glCoverageModulationNV',
  'GL_NV_framebuffer_multisample_coverage': 'glRenderbufferStorageMultisampleCoverageNV',
  'GL_NV_geometry_program4': 'glProgramVertexLimitNV glFramebufferTextureEXT glFramebufferTextureFaceEXT',
  'GL_NV_gpu_program4': 'glProgramLocalParameterI4iNV glProgramLocalParameterI4ivNV glProgramLocalParametersI4ivNV glProgramLocalParameterI4uiNV glProgramLocalParameterI4uivNV glProgramLocalParametersI4uivNV glProgramEnvParameterI4iNV glProgramEnvParameterI4ivNV glProgramEnvParametersI4ivNV glProgramEnvParameterI4uiNV glProgramEnvParameterI4uivNV glProgramEnvParametersI4uivNV glGetProgramLocalParameterIivNV glGetProgramLocalParameterIuivNV glGetProgramEnvParameterIivNV glGetProgramEnvParameterIuivNV',
  'GL_NV_gpu_program5': 'glProgramSubroutineParametersuivNV glGetProgramSubroutineParameteruivNV',
  'GL_NV_half_float': 'glVertex2hNV glVertex2hvNV glVertex3hNV glVertex3hvNV glVertex4hNV glVertex4hvNV glNormal3hNV glNormal3hvNV glColor3hNV glColor3hvNV glColor4hNV glColor4hvNV glTexCoord1hNV glTexCoord1hvNV glTexCoord2hNV glTexCoord2hvNV glTexCoord3hNV glTexCoord3hvNV glTexCoord4hNV glTexCoord4hvNV glMultiTexCoord1hNV glMultiTexCoord1hvNV glMultiTexCoord2hNV glMultiTexCoord2hvNV glMultiTexCoord3hNV glMultiTexCoord3hvNV glMultiTexCoord4hNV glMultiTexCoord4hvNV glFogCoordhNV glFogCoordhvNV glSecondaryColor3hNV glSecondaryColor3hvNV glVertexWeighthNV glVertexWeighthvNV glVertexAttrib1hNV glVertexAttrib1hvNV glVertexAttrib2hNV glVertexAttrib2hvNV glVertexAttrib3hNV glVertexAttrib3hvNV glVertexAttrib4hNV glVertexAttrib4hvNV glVertexAttribs1hvNV glVertexAttribs2hvNV glVertexAttribs3hvNV glVertexAttribs4hvNV',
  'GL_NV_internalformat_sample_query': 'glGetInternalformatSampleivNV',
  'GL_NV_gpu_multicast': 'glRenderGpuMaskNV glMulticastBufferSubDataNV glMulticastCopyBufferSubDataNV glMulticastCopyImageSubDataNV glMulticastBlitFramebufferNV glMulticastFramebufferSampleLocationsfvNV glMulticastBarrierNV glMulticastWaitSyncNV glMulticastGetQueryObjectivNV glMulticastGetQueryObjectuivNV glMulticastGetQueryObjecti64vNV glMulticastGetQueryObjectui64vNV',
  'GL_NVX_gpu_multicast2': 'glUploadGpuMaskNVX glMulticastViewportArrayvNVX glMulticastViewportPositionWScaleNVX glMulticastScissorArrayvNVX glAsyncCopyBufferSubDataNVX glAsyncCopyImageSubDataNVX',
  'GL_NVX_progress_fence': 'glCreateProgressFenceNVX glSignalSemaphoreui64NVX glWaitSemaphoreui64NVX glClientWaitSemaphoreui64NVX',
  'GL_NV_memory_attachment': 'glGetMemoryObjectDetachedResourcesuivNV glResetMemoryObjectParameterNV glTexAttachMemoryNV glBufferAttachMemoryNV glTextureAttachMemoryNV glNamedBufferAttachMemoryNV',
  'GL_NV_memory_object_sparse': 'glBufferPageCommitmentMemNV glTexPageCommitmentMemNV glNamedBufferPageCommitmentMemNV glTexturePageCommitmentMemNV',
  'GL_NV_mesh_shader': 'glDrawMeshTasksNV glDrawMeshTasksIndirectNV glMultiDrawMeshTasksIndirectNV glMultiDrawMeshTasksIndirectCountNV',
  'GL_NV_occlusion_query': 'glGenOcclusionQueriesNV glDeleteOcclusionQueriesNV glIsOcclusionQueryNV glBeginOcclusionQueryNV glEndOcclusionQueryNV glGetOcclusionQueryivNV glGetOcclusionQueryuivNV',
  'GL_NV_parameter_buffer_object': 'glProgramBufferParametersfvNV glProgramBufferParametersIivNV glProgramBufferParametersIuivNV',
  'GL_NV_path_rendering': 'glGenPathsNV glDeletePathsNV glIsPathNV glPathCommandsNV glPathCoordsNV glPathSubCommandsNV glPathSubCoordsNV glPathStringNV glPathGlyphsNV glPathGlyphRangeNV glWeightPathsNV glCopyPathNV glInterpolatePathsNV glTransformPathNV glPathParameterivNV glPathParameteriNV glPathParameterfvNV glPathParameterfNV glPathDashArrayNV glPathStencilFuncNV glPathStencilDepthOffsetNV glStencilFillPathNV glStencilStrokePathNV glStencilFillPathInstancedNV glStencilStrokePathInstancedNV glPathCoverDepthFuncNV glCoverFillPathNV glCoverStrokePathNV glCoverFillPathInstancedNV glCoverStrokePathInstancedNV glGetPathParameterivNV glGetPathParameterfvNV glGetPathCommandsNV glGetPathCoordsNV glGetPathDashArrayNV glGetPathMetricsNV glGetPathMetricRangeNV glGetPathSpacingNV glIsPointInFillPathNV glIsPointInStrokePathNV glGetPathLengthNV glPointAlongPathNV glMatrixLoad3x2fNV glMatrixLoad3x3fNV glMatrixLoadTranspose3x3fNV glMatrixMult3x2fNV glMatrixMult3x3fNV glMatrixMultTranspose3x3fNV glStencilThenCoverFillPathNV glStencilThenCoverStrokePathNV glStencilThenCoverFillPathInstancedNV glStencilThenCoverStrokePathInstancedNV glPathGlyphIndexRangeNV glPathGlyphIndexArrayNV glPathMemoryGlyphIndexArrayNV glProgramPathFragmentInputGenNV glGetProgramResourcefvNV glPathColorGenNV glPathTexGenNV glPathFogGenNV glGetPathColorGenivNV glGetPathColorGenfvNV glGetPathTexGenivNV glGetPathTexGenfvNV',
  'GL_NV_pixel_data_range': 'glPixelDataRangeNV glFlushPixelDataRangeNV',
  'GL_NV_point_sprite': 'glPointParameteriNV glPointParameterivNV',
  'GL_NV_present_video': 'glPresentFrameKeyedNV glPresentFrameDualFillNV glGetVideoivNV glGetVideouivNV glGetVideoi64vNV glGetVideoui64vNV',
  'GL_NV_primitive_restart': 'glPrimitiveRestartNV glPrimitiveRestartIndexNV',
  'GL_NV_query_resource': 'glQueryResourceNV',
  'GL_NV_query_resource_tag': 'glGenQueryResourceTagNV glDeleteQueryResourceTagNV glQueryResourceTagNV',
  'GL_NV_register_combiners': 'glCombinerParameterfvNV glCombinerParameterfNV glCombinerParameterivNV glCombinerParameteriNV glCombinerInputNV glCombinerOutputNV glFinalCombinerInputNV glGetCombinerInputParameterfvNV glGetCombinerInputParameterivNV glGetCombinerOutputParameterfvNV glGetCombinerOutputParameterivNV glGetFinalCombinerInputParameterfvNV glGetFinalCombinerInputParameterivNV',
  'GL_NV_register_combiners2': 'glCombinerStageParameterfvNV glGetCombinerStageParameterfvNV',
  'GL_NV_sample_locations': 'glFramebufferSampleLocationsfvNV glNamedFramebufferSampleLocationsfvNV glResolveDepthValuesNV',
  'GL_NV_scissor_exclusive': 'glScissorExclusiveNV glScissorExclusiveArrayvNV',
  'GL_NV_shader_buffer_load': 'glMakeBufferResidentNV glMakeBufferNonResidentNV glIsBufferResidentNV glMakeNamedBufferResidentNV glMakeNamedBufferNonResidentNV glIsNamedBufferResidentNV glGetBufferParameterui64vNV glGetNamedBufferParameterui64vNV glGetIntegerui64vNV glUniformui64NV glUniformui64vNV glProgramUniformui64NV glProgramUniformui64vNV',
  'GL_NV_shading_rate_image': 'glBindShadingRateImageNV glGetShadingRateImagePaletteNV glGetShadingRateSampleLocationivNV glShadingRateImageBarrierNV glShadingRateImagePaletteNV glShadingRateSampleOrderNV glShadingRateSampleOrderCustomNV',
  'GL_NV_texture_barrier': 'glTextureBarrierNV',
  'GL_NV_texture_multisample': 'glTexImage2DMultisampleCoverageNV glTexImage3DMultisampleCoverageNV glTextureImage2DMultisampleNV glTextureImage3DMultisampleNV glTextureImage2DMultisampleCoverageNV glTextureImage3DMultisampleCoverageNV',
  'GL_NV_transform_feedback': 'glBeginTransformFeedbackNV glEndTransformFeedbackNV glTransformFeedbackAttribsNV glBindBufferRangeNV glBindBufferOffsetNV glBindBufferBaseNV glTransformFeedbackVaryingsNV glActiveVaryingNV glGetVaryingLocationNV glGetActiveVaryingNV glGetTransformFeedbackVaryingNV glTransformFeedbackStreamAttribsNV',
  'GL_NV_transform_feedback2': 'glBindTransformFeedbackNV glDeleteTransformFeedbacksNV glGenTransformFeedbacksNV glIsTransformFeedbackNV glPauseTransformFeedbackNV glResumeTransformFeedbackNV glDrawTransformFeedbackNV',
  'GL_NV_vdpau_interop': 'glVDPAUInitNV glVDPAUFiniNV glVDPAURegisterVideoSurfaceNV glVDPAURegisterOutputSurfaceNV glVDPAUIsSurfaceNV glVDPAUUnregisterSurfaceNV glVDPAUGetSurfaceivNV glVDPAUSurfaceAccessNV glVDPAUMapSurfacesNV glVDPAUUnmapSurfacesNV',
  'GL_NV_vdpau_interop2': 'glVDPAURegisterVideoSurfaceWithPictureStructureNV',
  'GL_NV_vertex_array_range': 'glFlushVertexArrayRangeNV glVertexArrayRangeNV',
  'GL_NV_vertex_attrib_integer_64bit': 'glVertexAttribL1i64NV glVertexAttribL2i64NV glVertexAttribL3i64NV glVertexAttribL4i64NV glVertexAttribL1i64vNV glVertexAttribL2i64vNV glVertexAttribL3i64vNV glVertexAttribL4i64vNV glVertexAttribL1ui64NV glVertexAttribL2ui64NV glVertexAttribL3ui64NV glVertexAttribL4ui64NV glVertexAttribL1ui64vNV glVertexAttribL2ui64vNV glVertexAttribL3ui64vNV glVertexAttribL4ui64vNV glGetVertexAttribLi64vNV glGetVertexAttribLui64vNV glVertexAttribLFormatNV',
  'GL_NV_vertex_buffer_unified_memory': 'glBufferAddressRangeNV glVertexFormatNV glNormalFormatNV glColorFormatNV glIndexFormatNV glTexCoordFormatNV glEdgeFlagFormatNV glSecondaryColorFormatNV glFogCoordFormatNV glVertexAttribFormatNV glVertexAttribIFormatNV glGetIntegerui64i_vNV',
  'GL_NV_vertex_program': 'glAreProgramsResidentNV glBindProgramNV glDeleteProgramsNV glExecuteProgramNV glGenProgramsNV glGetProgramParameterdvNV glGetProgramParameterfvNV glGetProgramivNV glGetProgramStringNV glGetTrackMatrixivNV glGetVertexAttribdvNV glGetVertexAttribfvNV glGetVertexAttribivNV glGetVertexAttribPointervNV glIsProgramNV glLoadProgramNV glProgramParameter4dNV glProgramParameter4dvNV glProgramParameter4fNV glProgramParameter4fvNV glProgramParameters4dvNV glProgramParameters4fvNV glRequestResidentProgramsNV glTrackMatrixNV glVertexAttribPointerNV glVertexAttrib1dNV glVertexAttrib1dvNV glVertexAttrib1fNV glVertexAttrib1fvNV glVertexAttrib1sNV glVertexAttrib1svNV glVertexAttrib2dNV glVertexAttrib2dvNV glVertexAttrib2fNV glVertexAttrib2fvNV glVertexAttrib2sNV glVertexAttrib2svNV glVertexAttrib3dNV glVertexAttrib3dvNV glVertexAttrib3fNV glVertexAttrib3fvNV glVertexAttrib3sNV glVertexAttrib3svNV glVertexAttrib4dNV glVertexAttrib4dvNV glVertexAttrib4fNV glVertexAttrib4fvNV glVertexAttrib4sNV glVertexAttrib4svNV glVertexAttrib4ubNV glVertexAttrib4ubvNV glVertexAttribs1dvNV glVertexAttribs1fvNV glVertexAttribs1svNV glVertexAttribs2dvNV glVertexAttribs2fvNV glVertexAttribs2svNV glVertexAttribs3dvNV glVertexAttribs3fvNV glVertexAttribs3svNV glVertexAttribs4dvNV glVertexAttribs4fvNV glVertexAttribs4svNV glVertexAttribs4ubvNV',
  'GL_NV_video_capture': 'glBeginVideoCaptureNV glBindVideoCaptureStreamBufferNV glBindVideoCaptureStreamTextureNV glEndVideoCaptureNV glGetVideoCaptureivNV glGetVideoCaptureStreamivNV glGetVideoCaptureStreamfvNV glGetVideoCaptureStreamdvNV glVideoCaptureNV glVideoCaptureStreamParameterivNV glVideoCaptureStreamParameterfvNV glVideoCaptureStreamParameterdvNV',
  'GL_NV_viewport_swizzle': 'glViewportSwizzleNV',
  'GL_OES_byte_coordinates': 'glMultiTexCoord1bOES glMultiTexCoord1bvOES glMultiTexCoord2bOES glMultiTexCoord2bvOES glMultiTexCoord3bOES glMultiTexCoord3bvOES glMultiTexCoord4bOES glMultiTexCoord4bvOES glTexCoord1bOES glTexCoord1bvOES glTexCoord2bOES glTexCoord2bvOES glTexCoord3bOES glTexCoord3bvOES glTexCoord4bOES glTexCoord4bvOES glVertex2bOES glVertex2bvOES glVertex3bOES glVertex3bvOES glVertex4bOES glVertex4bvOES',
  'GL_OES_fixed_point': 'glAlphaFuncxOES glClearColorxOES glClearDepthxOES glClipPlanexOES glColor4xOES glDepthRangexOES glFogxOES glFogxvOES glFrustumxOES glGetClipPlanexOES glGetFixedvOES glGetTexEnvxvOES glGetTexParameterxvOES glLightModelxOES glLightModelxvOES glLightxOES glLightxvOES glLineWidthxOES glLoadMatrixxOES glMaterialxOES glMaterialxvOES glMultMatrixxOES glMultiTexCoord4xOES glNormal3xOES glOrthoxOES glPointParameterxvOES glPointSizexOES glPolygonOffsetxOES glRotatexOES glScalexOES glTexEnvxOES glTexEnvxvOES glTexParameterxOES glTexParameterxvOES glTranslatexOES glGetLightxvOES glGetMaterialxvOES glPointParameterxOES glSampleCoveragexOES glAccumxOES glBitmapxOES glBlendColorxOES glClearAccumxOES glColor3xOES glColor3xvOES glColor4xvOES glConvolutionParameterxOES glConvolutionParameterxvOES glEvalCoord1xOES glEvalCoord1xvOES glEvalCoord2xOES glEvalCoord2xvOES glFeedbackBufferxOES glGetConvolutionParameterxvOES glGetHistogramParameterxvOES glGetLightxOES glGetMapxvOES glGetMaterialxOES glGetPixelMapxv glGetTexGenxvOES glGetTexLevelParameterxvOES glIndexxOES glIndexxvOES glLoadTransposeMatrixxOES glMap1xOES glMap2xOES glMapGrid1xOES glMapGrid2xOES glMultTransposeMatrixxOES glMultiTexCoord1xOES glMultiTexCoord1xvOES glMultiTexCoord2xOES glMultiTexCoord2xvOES glMultiTexCoord3xOES glMultiTexCoord3xvOES glMultiTexCoord4xvOES glNormal3xvOES glPassThroughxOES glPixelMapx glPixelStorex glPixelTransferxOES glPixelZoomxOES glPrioritizeTexturesxOES glRasterPos2xOES glRasterPos2xvOES glRasterPos3xOES glRasterPos3xvOES glRasterPos4xOES glRasterPos4xvOES glRectxOES glRectxvOES glTexCoord1xOES glTexCoord1xvOES glTexCoord2xOES glTexCoord2xvOES glTexCoord3xOES glTexCoord3xvOES glTexCoord4xOES glTexCoord4xvOES glTexGenxOES glTexGenxvOES glVertex2xOES glVertex2xvOES glVertex3xOES glVertex3xvOES glVertex4xOES glVertex4xvOES',
  'GL_OES_query_matrix': 'glQueryMatrixxOES',
  'GL_OES_single_precision': 'glClearDepthfOES glClipPlanefOES glDepthRangefOES glFrustumfOES glGetClipPlanefOES glOrthofOES',
  'GL_OVR_multiview': 'glFramebufferTextureMultiviewOVR',
  'GL_PGI_misc_hints': 'glHintPGI',
  'GL_SGIS_detail_texture': 'glDetailTexFuncSGIS glGetDetailTexFuncSGIS',
  'GL_SGIS_fog_function': 'glFogFuncSGIS glGetFogFuncSGIS',
  'GL_SGIS_multisample': 'glSampleMaskSGIS glSamplePatternSGIS',
  'GL_SGIS_pixel_texture': 'glPixelTexGenParameteriSGIS glPixelTexGenParameterivSGIS glPixelTexGenParameterfSGIS glPixelTexGenParameterfvSGIS glGetPixelTexGenParameterivSGIS glGetPixelTexGenParameterfvSGIS',
  'GL_SGIS_point_parameters': 'glPointParameterfSGIS glPointParameterfvSGIS',
  'GL_SGIS_sharpen_texture': 'glSharpenTexFuncSGIS glGetSharpenTexFuncSGIS',
  'GL_SGIS_texture4D': 'glTexImage4DSGIS glTexSubImage4DSGIS',
  'GL_SGIS_texture_color_mask': 'glTextureColorMaskSGIS',
  'GL_SGIS_texture_filter4': 'glGetTexFilterFuncSGIS glTexFilterFuncSGIS',
  'GL_SGIX_async': 'glAsyncMarkerSGIX glFinishAsyncSGIX glPollAsyncSGIX glGenAsyncMarkersSGIX glDeleteAsyncMarkersSGIX glIsAsyncMarkerSGIX',
  'GL_SGIX_flush_raster': 'glFlushRasterSGIX',
  'GL_SGIX_fragment_lighting': 'glFragmentColorMaterialSGIX glFragmentLightfSGIX glFragmentLightfvSGIX glFragmentLightiSGIX glFragmentLightivSGIX glFragmentLightModelfSGIX glFragmentLightModelfvSGIX glFragmentLightModeliSGIX glFragmentLightModelivSGIX glFragmentMaterialfSGIX glFragmentMaterialfvSGIX glFragmentMaterialiSGIX glFragmentMaterialivSGIX glGetFragmentLightfvSGIX glGetFragmentLightivSGIX glGetFragmentMaterialfvSGIX glGetFragmentMaterialivSGIX glLightEnviSGIX',
  'GL_SGIX_framezoom': 'glFrameZoomSGIX',
  'GL_SGIX_igloo_interface': 'glIglooInterfaceSGIX',
  'GL_SGIX_instruments': 'glGetInstrumentsSGIX glInstrumentsBufferSGIX glPollInstrumentsSGIX glReadInstrumentsSGIX glStartInstrumentsSGIX glStopInstrumentsSGIX',
  'GL_SGIX_list_priority': 'glGetListParameterfvSGIX glGetListParameterivSGIX glListParameterfSGIX glListParameterfvSGIX glListParameteriSGIX glListParameterivSGIX',
  'GL_SGIX_pixel_texture': 'glPixelTexGenSGIX',
  'GL_SGIX_polynomial_ffd': 'glDeformationMap3dSGIX glDeformationMap3fSGIX glDeformSGIX glLoadIdentityDeformationMapSGIX',
  'GL_SGIX_reference_plane': 'glReferencePlaneSGIX',
  'GL_SGIX_sprite': 'glSpriteParameterfSGIX glSpriteParameterfvSGIX glSpriteParameteriSGIX glSpriteParameterivSGIX',
  'GL_SGIX_tag_sample_buffer': 'glTagSampleBufferSGIX',
  'GL_SGI_color_table': 'glColorTableSGI glColorTableParameterfvSGI glColorTableParameterivSGI glCopyColorTableSGI glGetColorTableSGI glGetColorTableParameterfvSGI glGetColorTableParameterivSGI',
  'GL_SUNX_constant_data': 'glFinishTextureSUNX',
  'GL_SUN_global_alpha': 'glGlobalAlphaFactorbSUN glGlobalAlphaFactorsSUN glGlobalAlphaFactoriSUN glGlobalAlphaFactorfSUN glGlobalAlphaFactordSUN glGlobalAlphaFactorubSUN glGlobalAlphaFactorusSUN glGlobalAlphaFactoruiSUN',
  'GL_SUN_mesh_array': 'glDrawMeshArraysSUN',
  'GL_SUN_triangle_list': 'glReplacementCodeuiSUN glReplacementCodeusSUN glReplacementCodeubSUN glReplacementCodeuivSUN glReplacementCodeusvSUN glReplacementCodeubvSUN glReplacementCodePointerSUN',
  'GL_SUN_vertex': 'glColor4ubVertex2fSUN glColor4ubVertex2fvSUN glColor4ubVertex3fSUN glColor4ubVertex3fvSUN glColor3fVertex3fSUN glColor3fVertex3fvSUN glNormal3fVertex3fSUN glNormal3fVertex3fvSUN glColor4fNormal3fVertex3fSUN glColor4fNormal3fVertex3fvSUN glTexCoord2fVertex3fSUN glTexCoord2fVertex3fvSUN glTexCoord4fVertex4fSUN glTexCoord4fVertex4fvSUN glTexCoord2fColor4ubVertex3fSUN glTexCoord2fColor4ubVertex3fvSUN glTexCoord2fColor3fVertex3fSUN glTexCoord2fColor3fVertex3fvSUN glTexCoord2fNormal3fVertex3fSUN glTexCoord2fNormal3fVertex3fvSUN glTexCoord2fColor4fNormal3fVertex3fSUN glTexCoord2fColor4fNormal3fVertex3fvSUN glTexCoord4fColor4fNormal3fVertex4fSUN glTexCoord4fColor4fNormal3fVertex4fvSUN glReplacementCodeuiVertex3fSUN glReplacementCodeuiVertex3fvSUN glReplacementCodeuiColor4ubVertex3fSUN glReplacementCodeuiColor4ubVertex3fvSUN glReplacementCodeuiColor3fVertex3fSUN glReplacementCodeuiColor3fVertex3fvSUN glReplacementCodeuiNormal3fVertex3fSUN glReplacementCodeuiNormal3fVertex3fvSUN glReplacementCodeuiColor4fNormal3fVertex3fSUN glReplacementCodeuiColor4fNormal3fVertex3fvSUN glReplacementCodeuiTexCoord2fVertex3fSUN glReplacementCodeuiTexCoord2fVertex3fvSUN glReplacementCodeuiTexCoord2fNormal3fVertex3fSUN glReplacementCodeuiTexCoord2fNormal3fVertex3fvSUN glReplacementCodeuiTexCoord2fColor4fNormal3fVertex3fSUN glReplacementCodeuiTexCoord2fColor4fNormal3fVertex3fvSUN',
};
