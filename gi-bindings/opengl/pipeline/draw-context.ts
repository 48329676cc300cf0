import type { OcclusionContext } from '../features/occlusion.ts';
import type { TextureContext } from '../textures/textures.ts';
import type { Geometry } from '../vertices/geometry.ts';
import type { Palette } from '../vertices/palette.ts';
import type { VertexMaterials } from './material-values.ts';
import type { ProgramChoice } from './user-program.ts';

/** Takes the place of drawing, in selection and feedback. */
export interface Collector {
  collect(geometry: Geometry, palette: Palette): void;
  /** Is told of each valid raster position. */
  placeRaster(depth: number): void;
  /** Is told of each bitmap or rectangle of pixels, by its feedback token. */
  placeImage(token: number): void;
  /** Hands over what it has collected, and gives the result of glRenderMode. */
  finish(): number;
}

/** What decides how vertices become pixels. */
export interface DrawContext extends OcclusionContext, TextureContext {
  readonly vertexMaterials: VertexMaterials;
  program: ProgramChoice | undefined;
  collector: Collector | undefined;
}
