import { UsageError } from '../../../src/model/errors.ts';
import type { Input } from '../../../src/model/inputs.ts';
import type { Driver } from './drivers.ts';
import { countUpTo } from './journal.ts';
import type { Edition } from './session.ts';

export type Command = Input | { type: 'reload'; edition: Edition };

export function perform(command: Command, driver: Driver): void {
  if (command.type === 'reload') {
    driver.world.reload(command.edition);
    return;
  }
  // An intruder who is taken in hand leaves off his scripted walk.
  if (
    command.type === 'remove-intruder' ||
    (command.type === 'update-intruder' && command.change.at)
  ) {
    driver.release?.(command.intruder);
  }
  driver.world.apply(command);
}

/** What the user did to a world, each with the tick after which he did it. */
export class Commands {
  private given: { tick: number; command: Command }[] = [];

  at(tick: number): Command[] {
    return this.given.slice(this.upTo(tick - 1), this.upTo(tick)).map(({ command }) => command);
  }

  add(tick: number, command: Command): void {
    this.given.splice(this.upTo(tick), 0, { tick, command });
  }

  /** Gives again those that belong to the world's present tick. */
  repeat(driver: Driver): void {
    for (const command of this.at(driver.world.tick)) {
      try {
        perform(command, driver);
      } catch (error) {
        // An edit may have taken away what an earlier move named.
        if (!(error instanceof UsageError)) throw error;
      }
    }
  }

  forgetBefore(tick: number): void {
    this.given.splice(0, this.upTo(tick - 1));
  }

  /** All of them, or those of one type. */
  forgetAfter(tick: number, type?: Command['type']): void {
    for (const later of this.given.splice(this.upTo(tick))) {
      if (type && later.command.type !== type) this.given.push(later);
    }
  }

  private upTo(tick: number): number {
    return countUpTo(this.given, tick, (entry) => entry.tick);
  }
}
