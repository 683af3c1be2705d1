import type { ConeOutline, PointLike, World } from 'pengawal';
import * as THREE from 'three';

/** Each surface marks its pixels with one of these, so that a cone lies only on its own floor. */
const STENCIL = { other: 0, ground: 1, roof: 2 };

export function mesh(
  geometry: THREE.BufferGeometry,
  color: number,
  { glows = false, stencilRef = STENCIL.other } = {},
): THREE.Mesh {
  const material = new THREE.MeshLambertMaterial({ color, emissive: glows ? color : 0 });
  Object.assign(material, { stencilWrite: true, stencilZPass: THREE.ReplaceStencilOp, stencilRef });
  return Object.assign(new THREE.Mesh(geometry, material), {
    castShadow: !glows,
    receiveShadow: true,
  });
}

/** Someone who stands on the origin and faces +x. */
export function figure(color: number): THREE.Group {
  const body = mesh(new THREE.CapsuleGeometry(0.3, 0.8).translate(0, 0.7, 0), color);
  const head = mesh(new THREE.SphereGeometry(0.22).translate(0.04, 1.55, 0), 0xe0b48c);
  const hat = mesh(new THREE.ConeGeometry(0.36, 0.25).translate(0, 1.8, 0), color);
  const hand = mesh(new THREE.SphereGeometry(0.12).translate(0.38, 0.95, 0.15), 0xe0b48c);
  return new THREE.Group().add(body, head, hat, hand);
}

const COLOURS = { green: 0x6fe3a5, yellow: 0xffd75e, red: 0xff5e5e };
const GLAZE = { transparent: true, opacity: 0.25, depthWrite: false, stencilWrite: true };

/** One that `shapeCone` fills in each frame. */
export function coneMesh(): THREE.Mesh<THREE.BufferGeometry, THREE.MeshBasicMaterial> {
  const material = new THREE.MeshBasicMaterial({ ...GLAZE, stencilFunc: THREE.EqualStencilFunc });
  return new THREE.Mesh(new THREE.BufferGeometry(), material);
}

/** Lays a cone's polygons just above the floor that they are on. */
export function shapeCone(
  cone: ReturnType<typeof coneMesh>,
  { at, bands, colour }: ConeOutline,
): void {
  const polygons = bands.flatMap((band) => band.polygons);
  const shapes = polygons.map(
    (points) => new THREE.Shape(points.map(([x, , z]) => new THREE.Vector2(x, -z))),
  );
  cone.geometry.dispose();
  cone.geometry = new THREE.ShapeGeometry(shapes)
    .rotateX(-Math.PI / 2)
    .translate(0, at[1] + 0.03, 0);
  cone.material.color.set(COLOURS[colour]);
  cone.material.stencilRef = at[1] > 2 ? STENCIL.roof : STENCIL.ground;
}

/** `solids` is what the game's own rays can hit. */
export function buildScenery({ level, units }: World): { solids: THREE.Group; props: THREE.Group } {
  const place = (point: PointLike): THREE.Vector3 =>
    new THREE.Vector3(...units.toGame.point(point));
  const prism = (
    outline: readonly PointLike[],
    base: number,
    depth: number,
  ): THREE.BufferGeometry => {
    const shape = new THREE.Shape(outline.map(([x, y]) => new THREE.Vector2(x, y)));
    const geometry = new THREE.ExtrudeGeometry(shape, { depth, bevelEnabled: false });
    return geometry.rotateX(-Math.PI / 2).translate(0, base, 0);
  };

  const [x0, y0, x1, y1] = level.bounds;
  const ground = mesh(new THREE.BoxGeometry(x1 - x0, 1, y1 - y0).translate(0, -0.5, 0), 0x5c6883, {
    stencilRef: STENCIL.ground,
  });
  const solids = new THREE.Group().add(ground);
  for (const { points, base, height = 3 } of level.walls)
    solids.add(mesh(prism(points, base, height - 0.2), 0xb9a98c));
  for (const { points, height } of level.floors)
    solids.add(mesh(prism(points, height - 0.2, 0.2), 0xb87a5c, { stencilRef: STENCIL.roof }));
  for (const { from, to, width } of level.stairs) {
    for (let step = 0.5; step < 15; step++) {
      const top = place(from).lerp(place(to), step / 15);
      const tread = new THREE.BoxGeometry(Math.abs(to[0] - from[0]) / 15, top.y, width);
      solids.add(mesh(tread.translate(top.x, top.y / 2, top.z), 0x8d8a86));
    }
  }
  // The level knows nothing of this banner, yet it hides you: the game's rays decide what is seen.
  solids.add(mesh(new THREE.BoxGeometry(0.1, 2.2, 2.4).translate(-7, 1.1, 5), 0xc2413b));

  const moon = new THREE.DirectionalLight(0xb9c8ff, 1.7);
  moon.position.set(-8, 20, 10);
  moon.castShadow = true;
  Object.assign(moon.shadow.camera, { left: -20, right: 20, top: 20, bottom: -20 });
  moon.shadow.mapSize.set(1024, 1024);
  moon.shadow.normalBias = 0.08;
  const props = new THREE.Group().add(moon, new THREE.AmbientLight(0x7884b8, 1.2));
  for (const { at, radius } of level.lights) {
    const lamp = new THREE.PointLight(0xffa94d, 40, radius * 1.6);
    lamp.add(mesh(new THREE.SphereGeometry(0.16), 0xffd9a0, { glows: true }));
    lamp.add(mesh(new THREE.CylinderGeometry(0.04, 0.04, 2).translate(0, -1.1, 0), 0x222222));
    lamp.position.copy(place(at)).y += 2.1;
    props.add(lamp);
  }
  for (const { at } of level.devices) {
    const gong = mesh(new THREE.CylinderGeometry(0.6, 0.6, 0.1).rotateX(Math.PI / 2), 0xe0b040);
    gong.position.copy(place(at)).y += 0.7;
    props.add(gong);
  }
  solids.updateMatrixWorld();
  return { solids, props };
}
