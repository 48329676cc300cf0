declare module 'libtess' {
  class GluTesselator {
    gluTessProperty(which: number, value: number | boolean): void;
    gluTessNormal(x: number, y: number, z: number): void;
    gluTessCallback(which: number, callback: (...args: never[]) => unknown): void;
    gluTessBeginPolygon(data: unknown): void;
    gluTessBeginContour(): void;
    gluTessVertex(coordinates: number[], data: unknown): void;
    gluTessEndContour(): void;
    gluTessEndPolygon(): void;
  }
  const libtess: { GluTesselator: typeof GluTesselator };
  export default libtess;
}
