import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { Writable } from 'node:stream';
import { loadConfiguration, runCucumber } from '@cucumber/cucumber/api';
import type { Host, Request } from '../hosts/protocol';
import { Session } from '../hosts/session';
import type { Driver, Kata, Rules } from '../katas/kata';
import type { Scenario } from '../scenarios/scenario';
import { writeFeature } from '../scenarios/write-gherkin';
import { chunks } from '../support/collections';
import type { Json } from '../support/json';
import { scratchFolder } from '../support/scratch';
import { loadGlue } from './glue';
import { outcomeOf, PASSED, type Outcome } from './outcome';
import type { Curtain, Stage } from './stage';

/** Cucumber keeps all that it has run until a run ends, so memory is bounded by running in parts. */
const SCENARIOS_AT_A_TIME = 250;

/** What happened when a scenario was run. */
export interface Performance extends Outcome {
  readonly requests: readonly Request[];
  readonly stepsBegun: number;
  readonly moves?: Json[];
  readonly printed?: string;
}

/** Runs vetted scenarios of one kata on a host. Those with a problem are left out. */
export async function runInCucumber(
  scenarios: readonly Scenario[],
  kata: Kata,
  rules: Rules,
  host: Host,
): Promise<Map<Scenario, Performance>> {
  const performances = new Map<Scenario, Performance>();
  const runnable = scenarios.filter((scenario) => scenario.problem === undefined);
  for (const part of chunks(runnable, SCENARIOS_AT_A_TIME)) {
    const stage = new RecordingStage(part, kata, rules, host);
    await runFeature(
      writeFeature(
        kata.name,
        part.map(({ steps }, at) => ({ name: `${at}`, steps })),
      ),
      stage,
    );
    part.forEach((scenario, at) =>
      performances.set(scenario, stage.performances.get(at) ?? NEVER_RAN),
    );
  }
  return performances;
}

const NEVER_RAN: Performance = {
  verdict: 'invalid',
  message: 'Cucumber could not run this scenario. Look for unusual characters in its steps.',
  requests: [],
  stepsBegun: 0,
};

class RecordingStage implements Stage {
  readonly performances = new Map<number, Performance>();
  private current: { session: Session; driver: Driver } | undefined;

  constructor(
    private readonly scenarios: readonly Scenario[],
    private readonly kata: Kata,
    private readonly rules: Rules,
    private readonly host: Host,
  ) {}

  open(): Driver {
    const session = new Session(this.host);
    this.current = { session, driver: this.kata.drive(session, this.rules) };
    return this.current.driver;
  }

  async finish({ name, hasPassed, error, stepsBegun }: Curtain): Promise<void> {
    const { session, driver } = this.current ?? {};
    this.current = undefined;
    if (!hasPassed && !error) return;
    const step = this.scenarios[Number(name)]?.steps[stepsBegun - 1];
    this.performances.set(Number(name), {
      ...(hasPassed ? PASSED : outcomeOf(error, step)),
      requests: session?.requests ?? [],
      stepsBegun,
      moves: driver?.moves,
      printed: hasPassed ? undefined : await this.host.takePrinted?.(),
    });
  }
}

/** Cucumber reads only from disk, as UTF-8 and through globs, so it is given a plain copy. */
async function runFeature(text: string, stage: Stage): Promise<void> {
  const glue = await loadGlue();
  const folder = scratchFolder();
  try {
    writeFileSync(path.join(folder.path, 'part.feature'), text);
    const silence = new Writable({ write: (_chunk, _encoding, done) => done() });
    const environment = { cwd: folder.path, env: {}, stdout: silence, stderr: silence };
    const provided = { paths: ['part.feature'], format: ['snippets'] };
    const { runConfiguration } = await loadConfiguration({ file: false, provided }, environment);
    await runCucumber({ ...runConfiguration, support: glue.supportOn(stage) }, environment);
  } finally {
    folder.remove();
  }
}
