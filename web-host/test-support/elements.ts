import { coloursAt } from './browsers/any-browser.ts';
import type { Tab } from './browsers/tab.ts';

export const TAG = 'sunflurry-script';

export function inline(text: string, attributes = ''): string {
  return `<${TAG} ${attributes}><script type="text/sunflurry">${text}</script></${TAG}>`;
}

/** A script that shows one frame of one colour, and ends. */
export function stillScript(colour: string, window = 'W'): string {
  return `g:=GI.Init(Form.${window}); g.glClearColor(${colour},1); g.glClear(g.GL_COLOR_BUFFER_BIT); g.InitiateRedraw();`;
}

interface Part {
  text: string;
  x: number;
  y: number;
  width: number;
  height: number;
}

/** What matches `selector` inside the page's elements. */
export function partsOf(tab: Tab, selector: string): Promise<Part[]> {
  return tab.evaluate(
    (inside) =>
      [...document.querySelectorAll('sunflurry-script')]
        .flatMap((element) => [...(element.shadowRoot?.querySelectorAll(inside) ?? [])])
        .map((part) => ({ text: part.textContent, ...part.getBoundingClientRect().toJSON() })),
    selector,
  );
}

export async function textsOf(tab: Tab, selector: string): Promise<string[]> {
  return (await partsOf(tab, selector)).map(({ text }) => text);
}

export function centreOf({ x, y, width, height }: Part): [number, number] {
  return [Math.floor(x + width / 2), Math.floor(y + height / 2)];
}

/** The colour that the user sees in the middle of each canvas. */
export async function canvasColours(tab: Tab): Promise<number[][]> {
  return coloursAt(tab, (await partsOf(tab, 'canvas')).map(centreOf));
}

export function errorsShown(tab: Tab): Promise<string[]> {
  return textsOf(tab, '[role=alert]:not([hidden]) pre');
}
