import { MAX_TEXTURE_COORDS } from '../limits.ts';
import { placesOf } from '../numbers.ts';
import type { Shape } from '../vertices/primitives.ts';
import type { PipelineKey } from './key.ts';
import { type BuiltInUses, lines } from './shader-text.ts';

/** What the texture of a window rectangle holds: each fragment's colour, whether it exists, or its depth. */
export type RectangleKind = 'color' | 'bitmap' | 'depth';

/** How the programs of one pipeline differ from draw to draw. */
export interface Variant {
  shape: Shape;
  /** The modelview matrix comes from a palette. */
  palette: boolean;
  /** Each fragment adds one to the colour, for an occlusion query. */
  counting: boolean;
  rectangle: RectangleKind | undefined;
  /** What the target's format asks; see `encodingOf`. */
  encoding: number;
}

/** The built-in values that pass from the vertex shader to the fragment shader. */
export class Varyings {
  readonly colours: string[];
  readonly bothSides: boolean;
  readonly texCoords: number[];
  readonly fog: boolean;
  readonly edges: boolean;
  readonly clipPlanes: number[];
  private readonly declarations: [qualifier: string, declaration: string | false][];

  constructor(key: PipelineKey, { shape, rectangle }: Variant, reads: BuiltInUses) {
    this.colours = ['Color', 'SecondaryColor'].filter((name) => reads.has(name));
    this.bothSides = key.twoSide && shape === 'triangles' && !rectangle;
    this.texCoords = reads.elements('TexCoord', MAX_TEXTURE_COORDS);
    this.edges = key.smoothPolygons && shape === 'triangles' && !rectangle;
    this.fog = reads.has('FogFragCoord');
    this.clipPlanes = rectangle ? [] : placesOf(key.clipPlanes);
    const sides = this.bothSides ? ['Front', 'Back'] : ['Front'];
    const colours = sides.flatMap((side) => this.colours.map((name) => `vec4 sf_v${side}${name}`));
    const others: (string | false)[] = [
      ...this.texCoords.map((unit) => `vec4 sf_vTexCoord${unit}`),
      ...this.clipPlanes.map((plane) => `float sf_vClip${plane}`),
      this.fog && 'float sf_vFog',
      shape === 'points' && 'float sf_vPointSize',
      shape === 'wide-lines' && 'vec4 sf_vLine',
      shape === 'wide-lines' && key.smoothLines && 'vec2 sf_vLength',
      this.edges && 'vec4 sf_vEdges',
      rectangle !== undefined && 'vec2 sf_vRectangle',
    ];
    this.declarations = [
      ...colours.map((colour): [string, string] => [key.flat ? 'flat ' : '', colour]),
      ...others.map((other): [string, string | false] => ['', other]),
    ];
  }

  declare(direction: 'in' | 'out'): string {
    return lines(this.declarations.map(([qualifier, text]) => text && `${qualifier}${direction} ${text};`));
  }
}
