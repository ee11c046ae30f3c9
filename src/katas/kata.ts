import type { Classes } from '../hosts/local-host';
import type { Host } from '../hosts/protocol';
import type { Session } from '../hosts/session';
import type { LineFormat } from '../scenarios/scenario';
import type { Json } from '../support/json';
import type { Mistake, Model } from './model';

export type RuleValue = boolean | number | string;

/** A value for each of a kata's house rules. */
export type Rules = Readonly<Record<string, RuleValue>>;

export interface HouseRule {
  readonly standard: RuleValue;
  readonly choices: readonly RuleValue[];
}

/** Speaks one assignment's interface to a host, for the steps. */
export interface Driver {
  /** The game so far. It is undefined where moves alone do not tell it, as after a set position. */
  readonly moves: Json[] | undefined;
}

/** All that the harness knows of a kata. */
export interface Kata<D extends Driver = Driver, Parts = unknown> {
  readonly name: string;
  readonly houseRules: Readonly<Record<string, HouseRule>>;
  /** The assignment's classes, each with the methods that show it under another name. */
  readonly signature: Readonly<Record<string, readonly string[]>>;
  /** The reference classes, with any mistakes worked into them. */
  classes(rules: Rules, mistakes: readonly Mistake<Parts>[]): Classes;
  readonly mistakes: readonly Mistake<Parts>[];
  readonly model: Model;
  /** Whether steps can leave the game to chance. */
  readonly hasChance?: boolean;
  drive(session: Session, rules: Rules): D;
  /** For a kata whose implementations are servers. */
  readonly server?: {
    startReference(rules: Rules): Host;
    connect(url: string, timeoutSeconds: number): Host;
  };
  readonly lines?: LineFormat;
}
