import type { World } from 'pengawal';
import type Phaser from 'phaser';

/** Draws the map, its lamps and its gong, and gives the layer that bodies collide with. */
export function drawScenery(scene: Phaser.Scene, world: World): Phaser.Tilemaps.TilemapLayer {
  const map = scene.make.tilemap({ key: 'map' });
  map.addTilesetImage('tiles');
  map.createLayer('Ground', 'tiles');
  for (const { at, radius } of world.lights()) {
    for (const share of [1, 0.7, 0.4])
      scene.add.circle(at[0], at[1], radius * share, 0xffb454, 0.09);
    scene.add.circle(at[0], at[1], 4, 0xffe2a8);
  }
  for (const device of world.level.devices) {
    const [x, y] = world.units.toGame.point(device.at);
    scene.add.circle(x, y, 9, 0xc9972f).setStrokeStyle(3, 0x6b4a1b);
  }
  drawFigure(scene, 'guard', 0xc2413b);
  drawFigure(scene, 'hero', 0x58c4dd);
  const walls = map.createLayer('Walls', 'tiles') as Phaser.Tilemaps.TilemapLayer;
  return walls.setCollisionByExclusion([-1]);
}

/** Someone seen from above, facing right. */
function drawFigure(scene: Phaser.Scene, key: string, colour: number): void {
  if (scene.textures.exists(key)) return;
  const pen = scene.make.graphics();
  pen.fillStyle(colour).fillEllipse(13, 14, 13, 22);
  pen.fillStyle(0xf0c9a0).fillCircle(15, 14, 5).fillCircle(20, 22, 2.5);
  pen.fillStyle(0x1b1b24).fillCircle(13, 14, 4.5);
  pen.generateTexture(key, 28, 28).destroy();
}
