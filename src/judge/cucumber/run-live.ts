import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { Writable } from 'node:stream';
import { loadConfiguration, runCucumber } from '@cucumber/cucumber/api';
import type { Host } from '../../execution/host';
import type { Scenario } from '../../model/scenario';
import { writeFeature } from '../../scenarios/write-gherkin';
import { chunks, itemAt } from '../../support/collections';
import { FatalError } from '../../support/errors';
import { scratchFolder } from '../../support/scratch';
import type { StepJudgement } from '../batch/scenario';
import { judgementOf, PASSED, type Judgement } from '../judgement';
import type { Vocabulary } from '../vocabulary';
import type { Library } from './internals';
import { KataWorld, liveSession, type Setting } from './world';

/** Cucumber keeps all that it has run until a run ends, so memory is bounded by running in parts. */
const SCENARIOS_AT_A_TIME = 250;

const NEVER_RAN: Judgement = {
  verdict: 'invalid',
  message: 'Cucumber could not run this scenario. Look for unusual characters in its steps.',
};

export type LiveJudgement = StepJudgement & { readonly printed?: string };

/** Has Cucumber's own runtime run those of the scenarios that have no problem. */
export async function runLive(
  scenarios: readonly Scenario[],
  vocabulary: Vocabulary,
  host: Host,
): Promise<Map<Scenario, LiveJudgement>> {
  const runnable = scenarios.filter((scenario) => scenario.problem === undefined);
  const judgements = new Map<Scenario, LiveJudgement>(runnable.map((one) => [one, NEVER_RAN]));
  for (const part of chunks(runnable, SCENARIOS_AT_A_TIME)) {
    // Cucumber runs them in order, and makes a World before it says for which.
    let finished = 0;
    let fatal: FatalError | undefined;
    const setting: Setting = {
      session: () => liveSession(host),
      ahead: () =>
        vocabulary.kata.answer ? vocabulary.record(itemAt(part, finished).steps).driver : undefined,
      async finish(name, hasPassed, { error, stepsBegun }) {
        finished = Number(name) + 1;
        const scenario = itemAt(part, Number(name));
        if (hasPassed) judgements.set(scenario, PASSED);
        if (error instanceof FatalError) fatal = error;
        if (!error || fatal) return;
        const at = stepsBegun - 1;
        const { verdict, message, outcome } = judgementOf(error, scenario.steps[at]);
        judgements.set(scenario, {
          verdict,
          message,
          outcome,
          at,
          printed: await host.takePrinted?.(),
        });
      },
    };
    const text = writeFeature(
      'part',
      part.map(({ steps }, at) => ({ name: `${at}`, steps })),
    );
    await runFeature(text, {
      ...vocabulary.wordings.library,
      World: KataWorld.bind(null, { setting }),
    });
    if (fatal) throw fatal;
  }
  return judgements;
}

/** Cucumber reads only from disk, as UTF-8 and through globs, so it is given a plain copy. */
async function runFeature(text: string, support: Library): Promise<void> {
  const folder = scratchFolder();
  try {
    writeFileSync(path.join(folder.path, 'part.feature'), text);
    const silence = new Writable({ write: (_chunk, _encoding, done) => done() });
    const environment = { cwd: folder.path, env: {}, stdout: silence, stderr: silence };
    const provided = { paths: ['part.feature'], format: ['snippets'] };
    const { runConfiguration } = await loadConfiguration({ file: false, provided }, environment);
    await runCucumber({ ...runConfiguration, support }, environment);
  } finally {
    folder.remove();
  }
}
