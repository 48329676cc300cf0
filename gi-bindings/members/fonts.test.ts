import { expect, it } from 'vitest';
import { describeInBothHosts } from '../test-support/both-hosts.ts';
import { countPixels, differingPixels } from '../test-support/pixels.ts';

const start = (
  width = 160,
) => `g := GI.Init(, , ${width}, 50); g.glClearColor(1, 1, 1, 1); g.glClear(GI.GL_COLOR_BUFFER_BIT);
  g.TextWorldPerspective(1);
  Function Width(text, font) g.TextWidthAndHeight(text, font, width, height, over); Exit width - over; EndFunction
`;
const SYSTEM = { systemFonts: true };

describeInBothHosts('fonts', (render) => {
  const drawn = async (calls, options, width) => (await render(start(width) + calls, options)).picture;

  it('has the widths of Courier New and Times New Roman, in every style and in Cyrillic', async () => {
    // At 75 points an em is 100 pixels.
    const { messages, warnings } = await render(`${start()}
      Message(Width("i", "Courier New,75")); Message(Width("Ж", "COURIER NEW,75,BI"));
      Message(Width("a", "Times New Roman,75")); Message(Width("a", "Times New Roman,75,B")); Message(Width("a", "Arial,75"));`);
    expect([messages, warnings]).toEqual([['60', '60', '44', '50', '56'], []]);
  });

  it('measures fixed-width texts of one length alike', async () => {
    const { messages } = await render(`${start()} texts := Split("iiii WWWW ЖЖЖЖ mmmm", " ");
      For i := 1 To 4 Do g.TextWidthAndHeight(texts[i], "Courier New,14", width); Message(width); EndDo;`);
    expect(messages).toEqual(['44', '44', '44', '44']);
  });

  it('warns once of a replaced font, and replaces it with one of its kind', async () => {
    const { messages, warnings } = await render(`${start()} g.RenderText("a", "Consolas,9");
      g.RenderText("b", "consolas,12"); Message(Width("i", "Consolas,75"));`);
    expect(messages).toEqual(['60']);
    expect(warnings).toMatchObject([
      { code: 'replaced-font', message: expect.stringMatching(/"Consolas".*Cousine.*--font/), place: { line: 4 } },
    ]);
  });

  it.each([
    ['the bundled fonts', {}, '漢字', '漢 字'],
    ["the machine's fonts", SYSTEM, '\u{30ede}', '\u{30ede}'],
  ])('names once the characters that %s lack', async (_, options, text, named) => {
    const { warnings } = await render(
      `${start()} g.RenderText("a${text}", ""); g.RenderText("${text}", ",20");`,
      options,
    );
    expect(warnings.map(({ code }) => code)).toEqual(['missing-character']);
    expect(warnings[0].message).toMatch(new RegExp(`has ${named},.*--font`));
  });

  it('reads Hebrew from the right, line by line, and joins Arabic', async () => {
    const font = '"DejaVu Sans,12"';
    const word = await drawn(`g.RenderText("x" + Chr(13) + Chr(10) + "אב", ${font});`, SYSTEM);
    const reversed = await drawn(`g.RenderText("x" + Chr(10) + Chr($202D) + "בא", ${font});`, SYSTEM);
    expect(countPixels(word, ([red], _x, y) => red < 100 && y > 20)).toBeGreaterThan(10);
    expect(differingPixels(word, reversed)).toBe(0);
    const widths = `Message(Width("ببب", ${font}) < 2.2 * Width("ب", ${font}));`;
    expect((await render(start() + widths, SYSTEM)).messages).toEqual(['1']);
  });

  it('leaves no seam in a long shaped line', async () => {
    const picture = await drawn(`g.RenderText(PadRight("ب", 400, "ـ"), "DejaVu Sans,24");`, SYSTEM, 1200);
    const column = (at) => countPixels(picture, ([red], x) => x === at && red < 128);
    expect(Math.min(...[998, 999, 1000, 1001].map(column))).toBeGreaterThan(0);
  });

  it('draws emoji in their own colours, beside letters in the colour of the text', async () => {
    const picture = await drawn('g.RenderText("🟢I", "Arial,24,B,FF0000", 0, 5, 5, 0, "2,1,00FFFF");', SYSTEM);
    expect(countPixels(picture, ([red, green, blue]) => green > red + 30 && green > blue + 30)).toBeGreaterThan(300);
    expect(countPixels(picture, ([red, green, blue]) => blue === 255 && red + green === 0)).toBeGreaterThan(30);
  });
});
