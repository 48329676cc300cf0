/** A script that does `count` units of one feature's work, and prints one line that depends on all of it. */
export interface Feature {
  name: string;
  /** The small count; the large one is ten times as much. */
  count: number;
  script(count: number): string;
}

const GI = 'g:=GI.Init(,,256,256);';
const DONE = 'g.glReadPixels(0,0,1,1,g.GL_RGBA,g.GL_UNSIGNED_BYTE,Buffer.Create(4)); Message(g.glGetError());';
const times = (count: number, body: string): string => `For i:=1 To ${count} Do ${body} EndDo;`;
const PAINTED = `${GI} g.glBegin(g.GL_TRIANGLES);
  ${times(60, 'g.glColor3f(sin(i),cos(i),i/60); g.glVertex2f(sin(i*7),cos(i*5));')} g.glEnd();`;

const triangles = (count: number): string => `g.glBegin(g.GL_TRIANGLES);
  ${times(count, 'x:=sin(i*7); y:=cos(i*3); g.glVertex2f(x,y); g.glVertex2f(x+0.05,y); g.glVertex2f(x,y+0.05);')} g.glEnd();`;

export const FEATURES: Feature[] = [
  {
    name: 'Lines of text',
    count: 1000,
    script: (count) => `${GI} g.TextWorldPerspective(1);
      ${times(count, 'g.RenderText("Счёт "+i,"Arial,9,,FFFFFF",0,i*7 mod 200,i*13 mod 240);')} ${DONE}`,
  },
  {
    name: 'Triangles under XOR',
    count: 2000,
    script: (count) => `${GI} g.glEnable(g.GL_COLOR_LOGIC_OP); g.glLogicOp(g.GL_XOR); ${triangles(count)} ${DONE}`,
  },
  {
    name: 'Smoothed triangles',
    count: 2000,
    script: (count) => `${GI} g.glEnable(g.GL_POLYGON_SMOOTH); g.glEnable(g.GL_BLEND); ${triangles(count)} ${DONE}`,
  },
  {
    name: 'Triangles in feedback',
    count: 2000,
    script: (count) => `${GI} g.glFeedbackBuffer(${50 * count},g.GL_3D_COLOR,fed); g.glRenderMode(g.GL_FEEDBACK);
      ${triangles(count)} Message(g.glRenderMode(g.GL_RENDER));`,
  },
  {
    name: 'Accumulated passes',
    count: 30,
    script: (count) => `${PAINTED} ${times(count, 'g.glAccum(g.GL_ACCUM,0.001);')} g.glAccum(g.GL_RETURN,1); ${DONE}`,
  },
  {
    name: 'Tessellated vertices',
    count: 2000,
    script: (count) => `${GI} t:=g.gluNewTess(); g.gluTessCallback(t,g.GLU_TESS_BEGIN,"glBegin");
      g.gluTessCallback(t,g.GLU_TESS_VERTEX,"glVertex3dv"); g.gluTessCallback(t,g.GLU_TESS_END,"glEnd"); g.gluBeginPolygon(t);
      ${times(count, `a:=2*_PI*i/${count}; r:=0.8+0.1*sin(40*a); v:=List.Create(r*cos(a),r*sin(a),0); g.gluTessVertex(t,v,v);`)}
      g.gluEndPolygon(t); ${DONE}`,
  },
  {
    name: 'Textures of 64x64',
    count: 300,
    script: (count) => `${GI} texels:=Buffer.Create(64*64*4);
      ${times(count, 'g.TextureLoadFromMemory(0,texels,0,64,64,"t"+i); g.TextureUse(g.Texture("t"+i),1); g.glRectf(0,0,0.1,0.1);')} ${DONE}`,
  },
  {
    name: 'Vertices of a model refilled 10 times',
    count: 6000,
    script: (
      count,
    ) => `${GI} code:=Buffer.Create(); model:=GIModel.New(); model.SimpleModel(code); g.AddObject().Model(model);
      For frame:=1 To 10 Do
        at:=0; code.AddValues(at,4,1,g.GL_POINTS);
        ${times(count, 'code.AddValues(at,4,100); code.AddValues(at,104,sin(i+frame),cos(i*3),0);')}
        code.AddValues(at,4,2,0); g.InitiateRedraw();
      EndDo; ${DONE}`,
  },
  {
    name: 'Display lists, each called 10 times',
    count: 1000,
    script: (count) => `${GI} ${times(count, 'g.glNewList(i,g.GL_COMPILE); g.glRectf(0,0,0.01,0.01); g.glEndList();')}
      ${times(10 * count, `g.glLoadIdentity(); g.glTranslatef(sin(i),cos(i*3),0); g.glCallList(1+i mod ${count});`)} ${DONE}`,
  },
  {
    name: 'Functions in a shader',
    count: 300,
    script: (count) => `${GI} source:="";
      ${times(count, 'source:=source+"vec3 f"+i+"(vec3 p) { return p * 2 + vec3("+i+", 0, sin(p.x)); }"+_NEWLINE;')}
      g.ShaderProgramUse(g.ShaderProgramAdd(g.ShaderAdd(1,source+"void main() { gl_FragColor = vec4(f1(gl_Color.rgb), 1); }")));
      g.glRectf(0,0,1,1); ${DONE}`,
  },
  {
    name: 'Objects found and deleted by name range',
    count: 4000,
    script: (count) => `${GI} found:=0; ${times(count, 'g.AddObject("n"+(100000+i));')}
      ${times(count, 'found:=found+g.ObjectCount(0,"n"+(100000+i),"n"+(100003+i)); g.DeleteObjectRange(0,"n"+(100000+i));')} Message(found);`,
  },
  {
    name: 'Additions to a string',
    count: 100_000,
    script: (count) => `s:=""; ${times(count, 's:=s+i+",";')} Message(Split(s,",").Size());`,
  },
  {
    name: 'Thread switches',
    count: 30_000,
    script: (count) => `Function Turns() ${times(count / 2, 'Sleep(1);')} EndFunction
      Mutex.ExecuteFunctionInSeparateThread("Turns"); Turns(); Message("done");`,
  },
  {
    name: 'Pictures of 256x256 saved as PNG',
    count: 10,
    script: (count) =>
      `${PAINTED} ${times(count, 'saved:=g.BufferSavePicture(0,0,0,0,0,0,,"png");')} Message(saved[1]);`,
  },
  {
    name: 'Pictures of 256x256 loaded, each as PNG and JPEG',
    count: 10,
    script: (count) => `${PAINTED} png:=g.BufferSavePicture(,,,,,,,"png"); jpeg:=g.BufferSavePicture(,,,,,,,"jpeg");
      ${times(count, 'g.TextureLoadFromMemory(0,png); g.TextureLoadFromMemory(0,jpeg);')} ${DONE}`,
  },
  {
    name: 'Lines of a flat script',
    count: 3000,
    script: (count) =>
      `${GI} g.glBegin(g.GL_POINTS);\n${Array.from({ length: count }, (_, line) => `g.glVertex2f(${line}/${count},-0.5);`).join('\n')}\ng.glEnd(); ${DONE}`,
  },
];
