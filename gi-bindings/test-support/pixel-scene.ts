// Script text that the scene's tests share.

/** `Square(r, g, b)` gives a model of the square from 0, 0 to 1, 1. */
const SQUARE = `
Function Square(red, green, blue)
  code := Buffer.Create(); at := 0;
  code.AddValues(at, 4, 101); code.AddValues(at, 104, red, green, blue);
  code.AddValues(at, 4, 1, GI.GL_QUADS);
  For i := 0 To 3 Do
    code.AddValues(at, 4, 100); code.AddValues(at, 104, (i = 1) or (i = 2), i > 1, 0);
  EndDo;
  code.AddValues(at, 4, 2);
  model := GIModel.New();
  model.SimpleModel(code);
  Exit model;
EndFunction
`;

/**
 * Makes `g`, a GI in which a unit is a pixel from the bottom left, with the models `red`, `green` and `blue`.
 * `Put(parent, name, model, x, y)` adds an object, and `Frame()` clears and draws.
 */
export function pixelScene(width = 8, height = 1): string {
  return `${SQUARE}
Function Put(parent, name, model, x = 0, y = 0)
  object := parent.AddObject(name);
  object.Model(model);
  object.MoveRotateAndScale(x, y);
  Exit object;
EndFunction
Function Frame()
  g.glClear(GI.GL_COLOR_BUFFER_BIT);
  g.InitiateRedraw();
EndFunction
Function Names(objects)
  text := "";
  For i := 1 To objects.Size() Do text := text + ?(i > 1, " ", "") + objects[i].Name; EndDo;
  Exit text;
EndFunction
g := GI.Init(, , ${width}, ${height});
g.WorldPerspective(1, ${height / 2}, -10, 10);
g.MoveAndRotate(${width / 2}, ${height / 2});
red := Square(1, 0, 0); green := Square(0, 1, 0); blue := Square(0, 0, 1);
`;
}
