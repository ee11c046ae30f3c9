import { withPrinted } from '../hosts/process/start';
import type { Host } from '../hosts/protocol';
import type { Kata, Rules } from '../katas/kata';
import { describeMoveAt } from '../katas/sights';
import { Tracer } from '../katas/trace';
import type { Scenario } from '../scenarios/scenario';
import { indent } from '../support/text';
import { runInCucumber, type Performance } from './cucumber';
import { Hunter } from './hunt/hunter';
import { gamesOf, playGames } from './hunt/variant';
import type { Outcome } from './outcome';
import { screen, type Screening } from './screen';

/** Runs scenarios on someone's code, and tells for each failure whose fault it is and where it lies. */
export async function runOnSubject(
  scenarios: Scenario[],
  kata: Kata,
  rules: Rules,
  host: Host,
): Promise<Map<Scenario, Outcome>> {
  const performances = await runInCucumber(scenarios, kata, rules, host);
  const troubled = [...performances].filter(([, { verdict }]) => verdict !== 'passed');
  const screenings = await screen(
    troubled.map(([scenario]) => scenario),
    kata,
    rules,
  );
  const faults = troubled.flatMap(([scenario, { verdict }]) => {
    const screening = screenings.get(scenario);
    return verdict === 'failed' && screening?.verdict === 'passed' ? [screening] : [];
  });
  const diagnoses = await diagnose(faults, host, kata, rules);

  const outcomes = new Map<Scenario, Outcome>(performances);
  for (const [scenario, performance] of troubled) {
    const screening = screenings.get(scenario);
    if (screening) outcomes.set(scenario, advise(performance, screening, diagnoses.get(screening)));
  }
  return outcomes;
}

function advise(
  { verdict, message = '', printed }: Performance,
  screening: Screening,
  diagnosis?: string,
): Outcome {
  // A fault in the scenario may lie past the step at which this code stopped.
  if (screening.verdict === 'invalid') return { verdict: 'invalid', message: screening.message };
  if (verdict === 'not-run') return { verdict, message };
  const blame =
    screening.verdict === 'passed'
      ? 'The reference passes this scenario, so the fault is in your code.'
      : screening.message === message
        ? 'The reference fails this scenario in the same way, so the fault is in the scenario.'
        : `The reference fails this scenario too, so look at the scenario first. On the reference:\n${indent(screening.message ?? '')}`;
  return {
    verdict,
    message: [`${withPrinted(message, printed)}\n`, blame, diagnosis].filter(Boolean).join('\n'),
  };
}

/** Plays each game again, move by move. A mistake is named only if a whole hunt bears it out. */
async function diagnose(
  faults: Screening[],
  host: Host,
  kata: Kata,
  rules: Rules,
): Promise<Map<Screening, string>> {
  const diagnoses = new Map<Screening, string>();
  const traceable = faults.filter((fault) => fault.moves);
  if (traceable.length === 0) return diagnoses;
  const games = await gamesOf(
    traceable.map((fault) => fault.moves ?? []),
    kata,
    rules,
  );
  const plays = new Map(
    (await playGames(games, new Tracer(kata.model, host))).map((play) => [play.game, play]),
  );
  const hunter = new Hunter(kata, rules);
  const { findings, houseRules } = await hunter.hunt(host);
  const mistakes = kata.mistakes.filter(({ name }) =>
    findings.some((finding) => finding.mistake === name),
  );

  for (const [at, fault] of traceable.entries()) {
    const play = games[at] && plays.get(games[at]);
    if (!play?.divergence) continue;
    const mistake = await hunter.diagnostician.culpritOf(play, mistakes);
    const where = describeMoveAt(kata.model, play.game.moves, play.divergence.at);
    const lines = [
      `It first goes wrong at ${where}${mistake ? `, and behaves like: ${mistake.name}` : ''}.`,
      mistake?.hint,
      houseRules.length > 0 && `If your course has other house rules, pass ${houseRules.join(' ')}`,
    ];
    diagnoses.set(fault, lines.filter(Boolean).join('\n'));
  }
  return diagnoses;
}
