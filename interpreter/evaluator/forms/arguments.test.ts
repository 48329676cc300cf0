import { expect, test } from 'vitest';
import { runScript } from '../../../node-host/create-script.ts';

test('a member as a place keeps its write, also when the callee raises or recurses', async () => {
  const { messages } = await runScript(`
    Function Fails(ByRef a) a:=a+6; Sleep(1); Raise "late"; EndFunction
    Function Down(n,ByRef a) If n>0 Then Down(n-1,o.b); EndIf; a:=a*10+n; Exit n; EndFunction
    g:=GI.Init(,,1,1); o:=g.AddObject(); o.a:=1; o.b:=1;
    Try Fails(o.a); Except Message(PopError(4)+o.a); EndTry;
    Message(""+Down(2,o.a)+" "+o.a+" "+o.b);
    Buffer.Create().AddValues(o.fresh,4,1); Message(o.fresh);`);
  expect(messages).toEqual(['late7', '2 72 11', '4']);
});

test('an output inside a function leaves the variable of the module alone', async () => {
  const { messages } = await runScript(`
    Function Measure() g.TextWidthAndHeight("abc","Arial,12",w); g.glGetIntegerv(g.GL_VIEWPORT,view); Exit w>0; EndFunction
    g:=GI.Init(,,3,1); w:=640; view:=List.Create(); Message(""+Measure()+" "+w+" "+view[3]);`);
  expect(messages).toEqual(['1 640 3']);
});
