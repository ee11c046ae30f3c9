import { withPrinted } from '../hosts/process/start';
import type { Host } from '../hosts/protocol';
import type { Scenario } from '../scenarios/scenario';
import { indent } from '../support/text';
import type { LiveJudgement } from './cucumber/run-live';
import { Hunter } from './hunt/hunter';
import { describeMoveAt } from './hunt/telling';
import type { Judgement } from './judgement';
import type { Referee } from './referee';
import { validate, type Validation } from './validate';

/** Tells, for each scenario that someone's code did not pass, whose fault that is and where it lies. */
export async function advise(
  judgements: ReadonlyMap<Scenario, LiveJudgement>,
  referee: Referee,
  host: Host,
  { tags, isMarking = false }: { tags?: string; isMarking?: boolean },
): Promise<Map<Scenario, Judgement>> {
  const troubled = [...judgements].flatMap(([scenario, { verdict }]) =>
    // A pass counts for nothing in a wrong scenario, or in one that a model solution rules out.
    verdict === 'passed' && !referee.kata.solution && !isMarking ? [] : scenario,
  );
  const validations = await validate(troubled, referee);
  const faults = [...validations].flatMap(([scenario, validation]) =>
    judgements.get(scenario)?.verdict === 'failed' && validation.verdict === 'passed'
      ? validation
      : [],
  );
  const diagnoses = await diagnose(faults, referee, host, tags);
  return new Map(
    [...judgements].map(([scenario, judgement]): [Scenario, Judgement] => {
      const validation = validations.get(scenario);
      if (isMarking && validation?.verdict === 'failed')
        return [
          scenario,
          {
            verdict: 'invalid',
            message: `The reference fails this scenario.\n${validation.message}`,
          },
        ];
      return [
        scenario,
        validation ? withBlame(judgement, validation, diagnoses.get(validation)) : judgement,
      ];
    }),
  );
}

function withBlame(
  { verdict, message = '', printed }: LiveJudgement,
  validation: Validation,
  diagnosis?: string,
): Judgement {
  // A fault in the scenario may lie past the step at which this code stopped.
  if (validation.verdict === 'invalid') return { verdict: 'invalid', message: validation.message };
  if (verdict === 'passed') return { verdict };
  if (verdict === 'not-run') return { verdict, message };
  const blame =
    validation.verdict === 'passed'
      ? 'The reference passes this scenario, so the fault is in your code.'
      : validation.message === message
        ? 'The reference fails this scenario in the same way, so the fault is in the scenario.'
        : `The reference fails this scenario too, so look at the scenario first. On the reference:\n${indent(validation.message ?? '')}`;
  return {
    verdict,
    message: [`${withPrinted(message, printed)}\n`, blame, diagnosis].filter(Boolean).join('\n'),
  };
}

/** Plays each game again, move by move. A mistake is named only if a whole hunt bears it out. */
async function diagnose(
  faults: Validation[],
  referee: Referee,
  host: Host,
  tags: string | undefined,
): Promise<Map<Validation, string>> {
  const diagnoses = new Map<Validation, string>();
  const traceable = faults.filter(({ recorded }) => recorded?.moves);
  if (traceable.length === 0 || referee.mistakes.length === 0) return diagnoses;
  const source = referee.gamesWithin(tags);
  const games = await source.of(traceable.map(({ recorded }) => recorded?.moves ?? []));
  const plays = await referee.games.play(games, host);
  const hunter = new Hunter(referee, source);
  const { findings, houseRules } = await hunter.hunt(host);
  const mistakes = referee.mistakes.filter(({ name }) =>
    findings.some(({ mistake }) => mistake === name),
  );
  const culprits = await hunter.diagnostician.culpritsOf(plays, mistakes);

  traceable.forEach((fault, at) => {
    const play = plays[at];
    if (!play?.divergence) return;
    const mistake = culprits.get(play);
    if (!mistake && referee.kata.gameplay.asSteps) return;
    const where = describeMoveAt(referee.kata.gameplay, play.game.moves, play.divergence.at);
    const lines = [
      `It first goes wrong at ${where}${mistake ? `, and behaves like: ${mistake.name}` : ''}.`,
      mistake?.hint,
      houseRules.length > 0 && `If your course has other house rules, pass ${houseRules.join(' ')}`,
    ];
    diagnoses.set(fault, lines.filter(Boolean).join('\n'));
  });
  return diagnoses;
}
