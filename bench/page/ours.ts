import { createScript } from '../../web-host/index.ts';
import { COLOURS, COUNT, HEIGHT, type Scene, WIDTH } from './scene.ts';

const FRAME_LOOP = `
  aGI:=GI.Init(Form.Window);
  aGI.glMatrixMode(aGI.GL_PROJECTION);
  aGI.glOrtho(0,aGI.Width,0,aGI.Height,-1,1);
  aGI.glMatrixMode(aGI.GL_MODELVIEW);
  aGI.glClearColor(0,0,0,1);
  shapes:=Prepare(aGI);
  frame:=0;
  While 1 Do
    frame:=frame+1;
    aGI.glClear(aGI.GL_COLOR_BUFFER_BIT);
    Draw(aGI,shapes,frame);
    aGI.InitiateRedraw();
  EndDo;`;

const TRIANGLES = `
  Function Prepare(aGI)
  EndFunction
  Function Draw(aGI,shapes,frame)
    aGI.glBegin(aGI.GL_TRIANGLES);
    For i:=0 To 9999 Do
      x:=i mod 100*6+(i+frame) mod 3;
      y:=i div 100*4;
      colour:=colours[i mod 4+1];
      aGI.glColor3f(colour[1],colour[2],colour[3]);
      aGI.glVertex2f(x,y);
      aGI.glVertex2f(x+4,y);
      aGI.glVertex2f(x,y+3);
    EndDo;
    aGI.glEnd();
  EndFunction`;

const OBJECTS = `
  Function Prepare(aGI)
    models:=List.Create();
    For i:=1 To 4 Do
      code:=Buffer.Create();
      at:=0;
      code.AddValues(at,4,101); code.AddValues(at,104,colours[i][1],colours[i][2],colours[i][3]);
      code.AddValues(at,4,1,aGI.GL_QUADS);
      code.AddValues(at,4,100); code.AddValues(at,104,0,0,0);
      code.AddValues(at,4,100); code.AddValues(at,104,3,0,0);
      code.AddValues(at,4,100); code.AddValues(at,104,3,3,0);
      code.AddValues(at,4,100); code.AddValues(at,104,0,3,0);
      code.AddValues(at,4,2);
      models.Add(GIModel.New());
      models[i].SimpleModel(code);
    EndDo;
    shapes:=List.Create();
    For i:=0 To count-1 Do
      shapes.Add(aGI.AddObject());
      shapes[i+1].Model(models[i mod 4+1]);
    EndDo;
    Exit shapes;
  EndFunction
  Function Draw(aGI,shapes,frame)
    For i:=0 To count-1 Do
      shapes[i+1].MoveRotateAndScale(i mod 100*6+(i+frame) mod 3,i div 100*4);
    EndDo;
  EndFunction`;

function scene(functions: string): Scene {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  const globals = { colours: COLOURS.map((colour) => [...colour]), count: COUNT };
  const script = createScript(functions + FRAME_LOOP, {
    canvas,
    width: WIDTH,
    height: HEIGHT,
    clock: 'virtual',
    globals,
  });
  const finish = (): Uint8Array => {
    const topFirst = script.readPixels()?.data ?? new Uint8Array();
    const pixels = new Uint8Array(topFirst.length);
    const row = 4 * WIDTH;
    for (let y = 0; y < HEIGHT; y++) pixels.set(topFirst.subarray(y * row, (y + 1) * row), (HEIGHT - 1 - y) * row);
    return pixels;
  };
  return { draw: () => script.step(), finish };
}

export const ourTriangles = (): Scene => scene(TRIANGLES);
export const ourObjects = (): Scene => scene(OBJECTS);
