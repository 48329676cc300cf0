/** One shaded, antialiased triangle on white, saved as a PNG. */
export const TRIANGLE = `
g:=GI.Init(,,100,100);
g.AntiAliasing(1);
g.glClearColor(1,1,1,1);
g.glClear(g.GL_COLOR_BUFFER_BIT);
g.glBegin(g.GL_TRIANGLES);
g.glColor3f(1,0,0); g.glVertex2f(0,0.8);
g.glColor3f(0,1,0); g.glVertex2f(-0.8,-0.8);
g.glColor3f(0,0,1); g.glVertex2f(0.8,-0.8);
g.glEnd();
g.BufferSavePicture(0,0,0,0,0,2,"triangle.png","png");
`;

const STATES = [
  '',
  'g.glEnable(g.GL_BLEND); g.glBlendFunc(g.GL_SRC_ALPHA, g.GL_ONE);',
  'g.glEnable(g.GL_LIGHTING); g.glEnable(g.GL_LIGHT0); g.glEnable(g.GL_COLOR_MATERIAL);',
  'g.glEnable(g.GL_FOG); g.glEnable(g.GL_DEPTH_TEST);',
];

/** A ring of triangles at 160x120. Each number gives another picture, under one of four OpenGL states. */
export function smallScript(number: number): string {
  return `
g:=GI.Init(,,160,120);
g.glClearColor(0.1,0.1,${(number % 10) / 20},1);
g.glClear(g.GL_COLOR_BUFFER_BIT or g.GL_DEPTH_BUFFER_BIT);
${STATES[number % STATES.length]}
Count:=${3 + (number % 17)};
g.glRotatef(${number}, 0, 0, 1);
For i:=1 To Count Do
  g.glRotatef(360/Count, 0, 0, 1);
  g.glBegin(g.GL_TRIANGLES);
  g.glColor4f(i/Count, 0.5, 1-i/Count, 0.7);
  g.glVertex3f(0.1, 0, 0);
  g.glVertex3f(0.9, -0.15, 0.3);
  g.glVertex3f(0.9, 0.15, 0.3);
  g.glEnd();
EndDo;
`;
}
