import { onEdit } from 'virtual:pengawal';
import { createWorld, outlineCone, type Point, restoreWorld, type World } from 'pengawal';
import pack from 'pengawal/behaviours/malacca/pack.yaml';
import { attach } from 'pengawal/inspect';
import * as THREE from 'three';
import level from './rooftop.level.yaml';
import { buildScenery, coneMesh, figure, mesh, shapeCone } from './scenery.ts';

const status = document.querySelector('output') as HTMLOutputElement;
const meter = document.querySelector('meter') as HTMLMeterElement;
const raycaster = new THREE.Raycaster();
const DOWN = new THREE.Vector3(0, -1, 0);

/** Metres from one point towards another until the scenery is in the way. */
function ray(from: Point, to: Point): number {
  const origin = new THREE.Vector3(...from);
  raycaster.set(origin, new THREE.Vector3(...to).sub(origin).normalize());
  return raycaster.intersectObject(solids)[0]?.distance ?? Infinity;
}

/** From here on the world speaks three.js: y is up, and a facing is a `rotation.y`. */
const options = { units: { levelY: '-z', angles: 'radians' }, hooks: { ray } } as const;

const hero = figure(0x58c4dd);
const guards = new Map<string, { body: THREE.Group; cone: ReturnType<typeof coneMesh> }>();
let ending = '';
let detach = (): void => {};
let world = begin();

/** Starts the level, or plays on from a save. */
function begin(save?: unknown): World {
  const world = save
    ? restoreWorld({ pack, level, save, ...options })
    : createWorld({ pack, level, ...options });
  const start = world.units.toGame.point(level.start ?? [0, 0]);
  if (!save) world.addIntruder({ id: 'hero', at: start, gait: 'crouch' });
  hero.position.fromArray(world.intruder('hero').at);
  ending = '';
  world.on('attack', () => {
    ending ||= 'Caught. Press L to load.';
  });
  if (import.meta.env.DEV) {
    // Run `npx pengawal inspect` to watch the guards think, or try `world` in the console.
    detach();
    detach = attach(world, { name: document.title });
    Object.assign(window, { world });
  }
  return world;
}
onEdit(() => world.reload({ pack, level }));

const { solids, props } = buildScenery(world);
const jewel = mesh(new THREE.OctahedronGeometry(0.4).translate(0, 0.9, 0), 0x7df9ff, {
  glows: true,
});
jewel.position.fromArray(world.units.toGame.point(level.goal ?? [0, 0]));
const scene = new THREE.Scene().add(solids, props, jewel, hero);

const held = new Set<string>();
addEventListener('blur', () => held.clear());
addEventListener('keyup', ({ code }) => held.delete(code));
addEventListener('keydown', ({ code }) => {
  held.add(code);
  if (code === 'KeyK' && !ending) localStorage.setItem('rooftop', JSON.stringify(world.save()));
  if (code === 'KeyL') world = begin(JSON.parse(localStorage.getItem('rooftop') ?? 'null'));
});

/** He climbs whatever is knee high, and drops off edges. */
function moveHero(dt: number): void {
  const isRunning = held.has('ShiftLeft') || held.has('ShiftRight');
  const heading = new THREE.Vector3(
    +held.has('KeyD') - +held.has('KeyA'),
    0,
    +held.has('KeyS') - +held.has('KeyW'),
  );
  const stride = heading.setLength((isRunning ? 5 : 2.5) * dt);
  if (stride.length() > 0) hero.rotation.y = Math.atan2(-stride.z, stride.x);
  for (const part of [stride.clone().setZ(0), stride.clone().setX(0)]) {
    const waist = hero.position.clone().setY(hero.position.y + 0.9);
    const next = waist.clone().add(part);
    if (part.length() > 0 && ray(waist.toArray(), next.toArray()) < part.length() + 0.3) continue;
    const drop = ray(next.toArray(), next.clone().add(DOWN).toArray());
    if (drop < Infinity) hero.position.copy(next).y -= Math.min(drop, 0.9 + 4 * dt);
  }
  world
    .intruder('hero')
    .update({ at: hero.position.toArray(), gait: isRunning ? 'run' : 'crouch' });
}

function draw(): void {
  const views = world.guards();
  for (const { body, cone } of guards.values()) body.visible = cone.visible = false;
  for (const { id } of views) {
    const { body, cone } = guards.get(id) ?? { body: figure(0xe0524a), cone: coneMesh() };
    guards.set(id, { body, cone });
    if (!body.parent) scene.add(body, cone);
    body.visible = cone.visible = true;
    const { at, facing } = world.pose(id);
    body.position.fromArray(at);
    body.rotation.y = facing;
    shapeCone(cone, outlineCone(world, id, { gait: 'crouch' }));
  }
  const isAlarmed = views.some(({ colour }) => colour === 'red');
  status.value = ending || (isAlarmed ? 'Alarm!' : 'Unseen');
  meter.value = isAlarmed ? 1 : Math.max(0, ...views.map((guard) => guard.meter));
}

const renderer = new THREE.WebGLRenderer({ antialias: true, alpha: true, stencil: true });
renderer.setSize(960, 600, false);
renderer.shadowMap.enabled = true;
document.querySelector('main')?.append(renderer.domElement);
const camera = new THREE.PerspectiveCamera(31, 960 / 600);
camera.position.set(0, 33, 22);
camera.lookAt(0, 0, 0.6);

const timer = new THREE.Timer();
renderer.setAnimationLoop(() => {
  const dt = Math.min(timer.update().getDelta(), 0.1);
  if (!ending) {
    moveHero(dt);
    world.step(dt);
    if (hero.position.distanceTo(jewel.position) < 0.8) ending = 'The jewel is yours.';
  }
  jewel.rotation.y += dt;
  draw();
  renderer.render(scene, camera);
});
