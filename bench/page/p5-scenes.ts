import p5 from 'p5';
import { bottom, COLOURS, COUNT, HEIGHT, left, readAll, type Scene, WIDTH } from './scene.ts';

/** One shape of all the triangles, with no stroke and no argument checks: p5's quickest immediate way. */
export function p5Triangles(): Promise<Scene> {
  p5.disableFriendlyErrors = true;
  return new Promise((resolve) => {
    new p5((sketch: p5) => {
      let frame = 0;
      let colours: p5.Color[] = [];
      sketch.setup = () => {
        sketch.pixelDensity(1);
        sketch.createCanvas(WIDTH, HEIGHT, sketch.WEBGL);
        sketch.setAttributes({ antialias: false });
        sketch.noStroke();
        sketch.noLoop();
        colours = COLOURS.map(([red, green, blue]) => sketch.color(255 * red, 255 * green, 255 * blue));
        const draw = (number: number): unknown => {
          frame = number;
          return sketch.redraw();
        };
        setTimeout(resolve, 0, { draw, finish: () => readAll(sketch.drawingContext as WebGL2RenderingContext) });
      };
      sketch.draw = () => {
        sketch.background(0);
        sketch.ortho();
        sketch.scale(1, -1);
        sketch.translate(-WIDTH / 2, -HEIGHT / 2);
        sketch.beginShape(sketch.TRIANGLES);
        for (let shape = 0; shape < COUNT; shape++) {
          const x = left(shape, frame);
          const y = bottom(shape);
          sketch.fill(colours[shape % 4]);
          sketch.vertex(x, y);
          sketch.vertex(x + 4, y);
          sketch.vertex(x, y + 3);
        }
        sketch.endShape();
      };
    });
  });
}
