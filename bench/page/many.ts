// Many small pictures on one page, all in sight: each is a turning triangle.
import { CircleGeometry, Mesh, MeshBasicMaterial, OrthographicCamera, Scene, WebGLRenderer } from 'three';
import '../../web-host/index.ts';

const [WIDTH, HEIGHT] = [96, 64];
const TIMED_MILLISECONDS = 2000;

export interface ManyTimes {
  /** Until each has shown a frame. */
  start: number;
  /** For one more frame of each. */
  frame: number;
}

const script = (index: number, label: string): string => `
  Function OnDraw(aGI)
    aGI.glClear(aGI.GL_COLOR_BUFFER_BIT or aGI.GL_DEPTH_BUFFER_BIT);
    aGI.glLoadIdentity();
    aGI.glRotatef(60*aGI.WorldTime+${index},0,0,1);
    aGI.glBegin(aGI.GL_TRIANGLES);
    aGI.glVertex2f(1,0); aGI.glVertex2f(-0.5,0.87); aGI.glVertex2f(-0.5,-0.87);
    aGI.glEnd();
    ${label}
  EndFunction
  aGI:=GI.Init(Form.Window);
  aGI.LinkEvent("OnDraw","OnDraw");
  While 1 Do aGI.InitiateRedraw(); EndDo;`;

const LABEL = 'aGI.TextWorldPerspective(1); aGI.RenderText("Figure","Arial,9",0,2,2); aGI.TextWorldPerspective(0);';

/** Each gives a reader of how many frames every picture has drawn. */
const PAGES = {
  ours: (count: number) => elements(count, ''),
  oursWithText: (count: number) => elements(count, LABEL),
  three,
};

export type PageName = keyof typeof PAGES;

function elements(count: number, label: string): () => number[] {
  const all = Array.from({ length: count }, (_, index) => {
    const element = document.createElement('sunflurry-script');
    element.style.cssText = `width: ${WIDTH}px; height: ${HEIGHT}px`;
    element.source = script(index, label);
    return document.body.appendChild(element);
  });
  return () => all.map((element) => element.script?.frame ?? 0);
}

/** One renderer, copied to each canvas, since a page cannot have a renderer for each. */
function three(count: number): () => number[] {
  const renderer = new WebGLRenderer();
  renderer.setSize(WIDTH, HEIGHT);
  const camera = new OrthographicCamera(-1, 1, 1, -1, -1, 1);
  const figures = Array.from({ length: count }, () => {
    const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
    const mesh = new Mesh(new CircleGeometry(1, 3), new MeshBasicMaterial());
    return { mesh, scene: new Scene().add(mesh), context: document.body.appendChild(canvas).getContext('2d') };
  });
  let frames = 0;
  renderer.setAnimationLoop((time) => {
    for (const { mesh, scene, context } of figures) {
      mesh.rotation.z = time / 1000;
      renderer.render(scene, camera);
      context?.drawImage(renderer.domElement, 0, 0);
    }
    frames++;
  });
  return () => [frames];
}

export async function timePage(name: PageName, count: number): Promise<ManyTimes> {
  const until = async (done: () => boolean): Promise<number> => {
    const before = performance.now();
    while (!done()) await new Promise(requestAnimationFrame);
    return performance.now() - before;
  };
  const opened = performance.now();
  const frames = PAGES[name](count);
  await until(() => Math.min(...frames()) > 0);
  const start = performance.now() - opened;
  await until(() => Math.min(...frames()) > 5);
  const [before, end] = [frames(), performance.now() + TIMED_MILLISECONDS];
  const time = await until(() => performance.now() > end);
  return { start, frame: time / Math.min(...frames().map((drawn, index) => drawn - before[index])) };
}
