import type { Host } from '../hosts/protocol';
import { Session } from '../hosts/session';
import { rulesOf } from '../katas/house-rules';
import type { Driver, Kata } from '../katas/kata';
import { openReference } from '../katas/reference';
import { remember } from '../support/collections';

/** How Cucumber left a scenario. */
export interface Curtain {
  readonly name: string;
  readonly hasPassed: boolean;
  readonly error: unknown;
  readonly stepsBegun: number;
}

/** What the steps play on. kataref's commands hand their own to the World. */
export interface Stage {
  /** A driver for a new scenario. */
  open(kata: Kata): Driver;
  finish?(curtain: Curtain): Promise<void>;
}

/** The stage under plain `cucumber-js`: each kata's reference, by its standard rules. */
export class ReferenceStage implements Stage {
  private readonly hosts = new Map<Kata, Host>();

  open(kata: Kata): Driver {
    const rules = rulesOf(kata);
    const host = remember(this.hosts, kata, () => openReference(kata, rules));
    return kata.drive(new Session(host), rules);
  }

  async close(): Promise<void> {
    await Promise.all([...this.hosts.values()].map((host) => host.close()));
  }
}
