import { onEdit } from 'virtual:pengawal';
import { createWorld, outlineCone, restoreWorld, type World } from 'pengawal';
import pack from 'pengawal/behaviours/malacca/pack.yaml';
import { attach } from 'pengawal/inspect';
import Phaser from 'phaser';
import { Guard } from './guard.ts';
import { drawScenery } from './scenery.ts';
import tiles from './tiles.svg?no-inline';
import level from './treasury.tmj?level';
import map from './treasury.tmj?raw';

/** From here on the world speaks pixels and radians, as Phaser does, and the game moves the guards. */
const options = {
  units: { perMetre: 24, angles: 'radians' },
  hooks: { movement: 'game' },
} as const;
const COLOURS = { green: 0x6fe3a5, yellow: 0xffd75e, red: 0xff5e5e };
const ICONS = { question: '?', exclamation: '!' };
const status = document.querySelector('output') as HTMLOutputElement;
const meter = document.querySelector('meter') as HTMLMeterElement;

class Treasury extends Phaser.Scene {
  declare private world: World;
  declare private hero: Phaser.Types.Physics.Arcade.ImageWithDynamicBody;
  declare private jewel: Phaser.GameObjects.Star;
  declare private walls: Phaser.Tilemaps.TilemapLayer;
  declare private cones: Phaser.GameObjects.Graphics;
  declare private keys: Record<'W' | 'A' | 'S' | 'D' | 'SHIFT', Phaser.Input.Keyboard.Key>;
  private readonly guards = new Map<string, Guard>();
  private ending = '';

  preload(): void {
    this.load.svg('tiles', tiles);
    this.load.tilemapTiledJSON('map', JSON.parse(map));
  }

  /** Starts the level, or plays on from a save. */
  create({ save }: { save?: unknown }): void {
    const world = save
      ? restoreWorld({ pack, level, save, ...options })
      : createWorld({ pack, level, ...options });
    const { point } = world.units.toGame;
    if (!save) world.addIntruder({ id: 'hero', at: point(level.start ?? [0, 0]), gait: 'crouch' });
    this.world = world;
    this.guards.clear();
    this.ending = '';

    this.walls = drawScenery(this, world);
    this.cones = this.add.graphics();
    const [goalX, goalY] = point(level.goal ?? [0, 0]);
    this.jewel = this.add.star(goalX, goalY, 4, 5, 11, 0x7df9ff);
    const [x, y] = world.intruder('hero').at;
    this.hero = this.physics.add.image(x, y, 'hero').setCircle(7, 7, 7);
    this.physics.add.collider(this.hero, this.walls);

    world.on('order', (order) => this.guardNamed(order.guard).obey(order));
    world.on('guard-left', ({ guard }) => this.guards.get(guard)?.destroy());
    world.on('attack', () => {
      this.ending ||= 'Caught. Press L to load.';
    });

    const keyboard = this.input.keyboard as Phaser.Input.Keyboard.KeyboardPlugin;
    this.keys = keyboard.addKeys('W,A,S,D,SHIFT') as typeof this.keys;
    keyboard.on(
      'keydown-K',
      () => this.ending || localStorage.setItem('treasury', JSON.stringify(world.save())),
    );
    keyboard.on('keydown-L', () =>
      this.scene.restart({ save: JSON.parse(localStorage.getItem('treasury') ?? 'null') }),
    );

    if (import.meta.env.DEV) {
      // Run `npx pengawal inspect` to watch the guards think, or try `world` in the console.
      this.events.once('shutdown', attach(world, { name: document.title }));
      this.events.once(
        'shutdown',
        onEdit(() => world.reload({ pack, level })),
      );
      Object.assign(window, { world });
    }
  }

  override update(_time: number, milliseconds: number): void {
    const { world, hero, keys } = this;
    this.physics.world.isPaused = this.ending !== '';
    if (!this.ending) {
      const heading = new Phaser.Math.Vector2(
        +keys.D.isDown - +keys.A.isDown,
        +keys.S.isDown - +keys.W.isDown,
      );
      if (heading.length() > 0) hero.setRotation(heading.angle());
      hero.body.velocity.copy(heading.setLength(keys.SHIFT.isDown ? 130 : 65));
      world
        .intruder('hero')
        .update({ at: [hero.x, hero.y], gait: keys.SHIFT.isDown ? 'run' : 'crouch' });
      for (const { id } of world.guards()) this.guardNamed(id).carryOn(world, milliseconds / 1000);
      world.step(milliseconds / 1000);
      if (Phaser.Math.Distance.BetweenPoints(hero, this.jewel) < 16)
        this.ending = 'The jewel is yours.';
    }
    this.draw();
  }

  /** Reinforcements get a body when they are first heard of. */
  private guardNamed(id: string): Guard {
    let guard = this.guards.get(id);
    if (!guard?.active) {
      guard = new Guard(this, this.world.guard(id));
      this.physics.add.collider(guard, [this.walls, ...this.guards.values()]);
      this.guards.set(id, guard);
    }
    return guard;
  }

  private draw(): void {
    const guards = this.world.guards();
    this.cones.clear();
    for (const { id, icon } of guards) {
      const { bands, colour } = outlineCone(this.world, id, { gait: 'crouch' });
      for (const { name, polygons } of bands) {
        this.cones.fillStyle(COLOURS[colour], name === 'edge' ? 0.1 : 0.22);
        for (const polygon of polygons)
          this.cones.fillPoints(polygon.map(([x, y]) => new Phaser.Math.Vector2(x, y)));
      }
      this.guardNamed(id).show(icon ? ICONS[icon] : '');
    }
    const isAlarmed = guards.some(({ colour }) => colour === 'red');
    status.value = this.ending || (isAlarmed ? 'Alarm!' : 'Unseen');
    meter.value = isAlarmed ? 1 : Math.max(0, ...guards.map((guard) => guard.meter));
  }
}

new Phaser.Game({
  parent: document.querySelector('main'),
  width: 960,
  height: 600,
  banner: false,
  physics: { default: 'arcade' },
  scene: Treasury,
});
