import * as three from 'three';
import { bottom, COLOURS, COUNT, HEIGHT, left, readAll, type Scene, WIDTH } from './scene.ts';

const square = (): three.PlaneGeometry => new three.PlaneGeometry(3, 3).translate(1.5, 1.5, 0);
const colours = COLOURS.map((colour) => new three.Color(...colour));

function scene(objects: three.Object3D[], move: (frame: number) => void): Scene {
  const renderer = new three.WebGLRenderer({ antialias: false, depth: false });
  renderer.setSize(WIDTH, HEIGHT);
  renderer.sortObjects = false;
  document.body.append(renderer.domElement);
  const camera = new three.OrthographicCamera(0, WIDTH, HEIGHT, 0, -1, 1);
  const root = new three.Scene();
  root.matrixAutoUpdate = false;
  for (const object of objects) {
    object.frustumCulled = false;
    object.matrixAutoUpdate = false;
    root.add(object);
  }
  const draw = (frame: number): void => {
    move(frame);
    renderer.render(root, camera);
  };
  return { draw, finish: () => readAll(renderer.getContext() as WebGL2RenderingContext) };
}

/** Shared geometry and materials, grouped by material, with no sorting or culling. */
export function threeMeshes(): Scene {
  const geometry = square();
  const materials = colours.map((color) => new three.MeshBasicMaterial({ color }));
  const meshes = Array.from({ length: COUNT }, (_, shape) => new three.Mesh(geometry, materials[shape % 4]));
  const grouped = materials.flatMap((material) => meshes.filter((mesh) => mesh.material === material));
  return scene(grouped, (frame) => {
    for (let shape = 0; shape < COUNT; shape++) {
      meshes[shape].matrix.setPosition(left(shape, frame), bottom(shape), 0);
      meshes[shape].matrixWorldNeedsUpdate = true;
    }
  });
}

export function threeInstances(): Scene {
  const instances = new three.InstancedMesh(square(), new three.MeshBasicMaterial(), COUNT);
  instances.instanceMatrix.setUsage(three.DynamicDrawUsage);
  for (let shape = 0; shape < COUNT; shape++) instances.setColorAt(shape, colours[shape % 4]);
  const matrix = new three.Matrix4();
  return scene([instances], (frame) => {
    for (let shape = 0; shape < COUNT; shape++)
      instances.setMatrixAt(shape, matrix.setPosition(left(shape, frame), bottom(shape), 0));
    instances.instanceMatrix.needsUpdate = true;
  });
}
