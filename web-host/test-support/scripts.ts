import { encode } from 'fast-png';

/** A script that fills its window with a colour every frame. `more` may add statements before the loop. */
export function fillingScript(colour: string, more = ''): string {
  return `
    Function OnDraw(g)
      g.glClearColor(${colour},1); g.glClear(g.GL_COLOR_BUFFER_BIT);
    EndFunction
    g:=GI.Init(Form.Окно); g.FrameLimiter(1); g.LinkEvent("OnDraw","OnDraw");
    ${more}
    While 1 Do g.InitiateRedraw(); EndDo;`;
}

/** A script that shows the picture at `path` over its whole window. */
export function texturedScript(path: string): string {
  return `
    g:=GI.Init(Form.Окно);
    g.TextureUse(g.TextureLoadFromFile(0,"${path}"),1);
    g.glBegin(g.GL_TRIANGLES); g.glVertex2f(-1,-1); g.glVertex2f(3,-1); g.glVertex2f(-1,3); g.glEnd();
    g.InitiateRedraw();`;
}

export function onePixelPng(red: number, green: number, blue: number): Uint8Array {
  return encode({ width: 1, height: 1, channels: 3, data: new Uint8Array([red, green, blue]) });
}
