import type { EventOf, GuardView, Point, World } from 'pengawal';
import Phaser from 'phaser';

/** Seconds against a wall or a comrade before he gives up. */
const PATIENCE = 2;

/** A guard's body. Pengawal gives the orders, and Arcade physics carries them out. */
export class Guard extends Phaser.Physics.Arcade.Image {
  declare body: Phaser.Physics.Arcade.Body;
  private readonly icon: Phaser.GameObjects.Text;
  private order?: EventOf<'order'>;
  private path: Point[] = [];
  private stuckFor = 0;

  constructor(scene: Phaser.Scene, { id, at, facing }: GuardView) {
    super(scene, at[0], at[1], 'guard');
    scene.add.existing(this).setName(id).setRotation(facing).setDepth(2);
    scene.physics.add.existing(this).setCircle(5, 9, 9);
    this.icon = scene.add.text(0, 0, '', { font: 'bold 20px sans-serif' }).setOrigin(0.5, 1.4);
    this.once('destroy', () => this.icon.destroy());
  }

  show(icon: string): void {
    this.icon.setText(icon).setPosition(this.x, this.y);
  }

  obey(order: EventOf<'order'>): void {
    this.order = order;
    this.stuckFor = 0;
    if (order.kind === 'move') this.path = [...(order.path ?? [order.to])];
    if (order.kind === 'place') this.setRotation(order.facing).body.reset(order.at[0], order.at[1]);
  }

  carryOn(world: World, dt: number): void {
    const { order } = this;
    this.body.stop();
    world.placeGuard(this.name, [this.x, this.y], this.rotation);
    if (order?.kind === 'turn') {
      if (this.turnTo(order.facing, order.turnRate * dt)) world.answer(order.order, 'arrived');
    } else if (order?.kind === 'move') {
      const outcome = this.walk(order.speed, dt);
      if (outcome) world.answer(order.order, outcome);
    }
  }

  private walk(speed: number, dt: number): 'arrived' | 'failed' | undefined {
    const [next] = this.path;
    if (!next) return 'arrived';
    const toNext = new Phaser.Math.Vector2(next[0] - this.x, next[1] - this.y);
    if (toNext.length() <= Math.max(2, speed * dt)) this.path.shift();
    else this.turnTo(toNext.angle(), 6 * dt);
    this.body.velocity.copy(toNext.setLength(speed));
    this.stuckFor = this.body.blocked.none && this.body.touching.none ? 0 : this.stuckFor + dt;
    return this.stuckFor > PATIENCE ? 'failed' : undefined;
  }

  private turnTo(facing: number, step: number): boolean {
    const left = Phaser.Math.Angle.Wrap(facing - this.rotation);
    this.rotation += Phaser.Math.Clamp(left, -step, step);
    return Math.abs(left) <= step;
  }
}
