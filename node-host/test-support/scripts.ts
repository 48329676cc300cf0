/** Fills an 8x8 GI with no window in the colour `red, green, blue`, each from 0 to 1. */
export function filled(colour: string): string {
  return `g:=GI.Init(,,8,8);\ng.glClearColor(${colour},1);\ng.glClear(g.GL_COLOR_BUFFER_BIT);\n`;
}

/** Draws for ever in the window. Red is the frame's number, and green is full while W is held. */
export const ENDLESS = `
Function OnDraw(g)
  Count:=Count+1;
  g.glClearColor(Count/255, g.KeyDown(87), 0, 1);
  g.glClear(g.GL_COLOR_BUFFER_BIT);
EndFunction
Var Count;
Count:=0;
g:=GI.Init(Form.Window);
g.LinkEvent("OnDraw", "OnDraw", 1);
While 1 Do
  g.InitiateRedraw();
EndDo;
`;
