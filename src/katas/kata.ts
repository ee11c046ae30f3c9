import type { Host } from '../execution/host';
import type { Signature } from '../execution/protocol';
import type { Session } from '../execution/session';
import type { Rewrite } from '../languages/project';
import type { Keyword, LineFormat, Scenario } from '../model/scenario';
import type { Entry } from '../support/folders';
import type { Json } from '../support/json';
import type { Gameplay } from './gameplay';
import type { HouseRule, Rules } from './house-rules';
import type { Mistake } from './mistake';

/** Speaks one assignment's interface to a host, for the steps. */
export interface Driver {
  /** The game so far. It is undefined where moves alone do not tell it, as after a set position. */
  readonly moves: Json[] | undefined;
  /** What the scenario has called the sides. */
  readonly names?: readonly string[];
  /** A move has come after the end of a game. */
  readonly hasPlayedOn?: boolean;
  /** Its steps must know those that come after them. */
  readonly readsAhead?: boolean;
  /** Fails a scenario whose steps have all passed, if they have left something unchecked. */
  end?(): void;
}

export const KATA_FILE_NAME = 'kata.yaml';

export interface StepDefinition<D extends Driver = Driver> {
  readonly keyword: Keyword;
  /** As its author wrote it, and as a Cucumber Expression. */
  readonly pattern: string;
  readonly expression: string;
  readonly valueCount: number;
  readonly takesAttachment: boolean;
  /** Whether another wording has the first claim to this step. */
  readonly isTaken?: (text: string) => boolean;
  /** It reads the source. In a student's scenario, it would tell about the solution's. */
  readonly isForInstructor?: boolean;
  perform(driver: D, values: unknown[], attachment?: string | string[][]): unknown;
}

export interface StepDefinitions<D extends Driver = Driver> {
  /** The one that they all use. `key` tells a reader what it takes. */
  readonly parameterType: {
    name: string;
    pattern: string;
    key: string;
    read: (text: string) => unknown;
  };
  readonly all: readonly StepDefinition<D>[];
}

/** What decides which scenarios are valid. */
export interface Reference<Parts> {
  /** As in a copy for students. It cannot be opened, so the instructor's scenarios are taken to be right. */
  readonly isWithheld: boolean;
  /** In such a copy: the digests of those scenarios. */
  readonly handedOut?: readonly string[];
  /** Files and folders that no judged code may see. */
  readonly secrets: readonly string[];
  /** How many of the known mistakes can be worked into it at once. */
  readonly mistakesAtOnce: number;
  /** It changes with the kata, for what is kept between commands. */
  digest(): string;
  /** Candidates for known mistakes, where the kata lists none. */
  mutants(): Promise<Mistake<Parts>[]>;
  /** Given where it is somebody's code, which must be proved before it judges. */
  readonly unproved?: ModelSolution;
}

export interface ModelSolution {
  readonly folder: string;
  /** As any other code, with all that it says of its own faults. That is for its author alone. */
  openAsCode(): Host;
  /** A copy with other text, which is the reference in all else. */
  openRewritten(rewrite: Rewrite): Host;
  /** Whether its answers may depend on random numbers. */
  readonly drawsAtRandom: boolean;
  /** Throws where the author's checks do not load. */
  proveChecks(): Promise<void>;
  /** From now on, it and its mistakes are opened so that every scenario runs alone. */
  isolate(): void;
}

/** All that the harness knows of a kata. */
export interface Kata<D extends Driver = Driver, Parts = unknown> {
  readonly name: string;
  /** Where its own files are. They are relative to `root`, which is this package unless it is given. */
  readonly files: {
    root?: string;
    features: string;
    starters: string;
    examples?: string;
  };
  readonly houseRules: Readonly<Record<string, HouseRule>>;
  /** How it is handed in: as code with these classes, or as a server to connect to. */
  readonly handedIn:
    { readonly signature: Signature } | { connect(url: string, timeoutSeconds: number): Host };
  /** What all code for it is given, as by --lib. */
  readonly libraries?: readonly string[];
  /** They are put beside all code for it. */
  readonly givenFiles?: readonly Entry[];
  /** Opens the reference, with any mistakes worked into it. Whoever opens a host closes it. */
  open(rules: Rules, mistakes: readonly Mistake<Parts>[], seed?: number): Host;
  /** The reference as Cucumber's own runs meet it, where that is slower and truer, as over HTTP. */
  openLive?(rules: Rules): Host;
  readonly mistakes: readonly Mistake<Parts>[];
  /** In a game, the steps only act and observe. `ahead` has been through all the scenario's steps already. */
  drive(session: Session, isGame: boolean, ahead?: D): D;
  /** Its step definitions, unless they are in steps/. */
  readonly steps?: StepDefinitions<D>;
  readonly reference: Reference<Parts>;
  readonly gameplay: Gameplay<D>;
  /** Whether steps can leave the game to chance. */
  readonly hasChance?: boolean;
  /** Whether steps can make moves after the end of a game, about which the assignment says nothing. */
  readonly canPlayOn?: boolean;
  readonly lines?: LineFormat;
  /** Given where .in and .out files are scenarios. It gives a lone .in file the reference's answer. */
  readonly answer?: (scenario: Scenario) => Promise<Scenario>;
  /** Ends what the kata has started by itself. */
  close?(): Promise<void>;
}
