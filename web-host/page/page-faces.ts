// What a built page has in place of ../bundled-faces.ts: only the fonts that were put before its player.

declare const sunflurryFaces: Record<string, string> | undefined;

export async function bundledFace(file: string): Promise<string | undefined> {
  return typeof sunflurryFaces === 'undefined' ? undefined : sunflurryFaces[file];
}
