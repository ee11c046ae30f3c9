import { fairHunter } from '../diagnose/hunt/hunter';
import type { Referee } from '../judge/referee';
import type { SolutionAnswers } from '../katas/own/authoring/skeleton';
import type { Value } from '../model/value';
import { groupBy } from '../support/collections';

/** What the solution answers in the hunt. That can show a type which no scenario does, such as a result that is a decimal only now and then. */
export async function answersInHunt(referee: Referee): Promise<SolutionAnswers> {
  const { exploring, whyNoHunt } = referee.kata.gameplay;
  const hunter =
    exploring && whyNoHunt === undefined ? await fairHunter(referee, referee.games) : undefined;
  const answered = ((await hunter?.games())?.random ?? []).flatMap(({ moves, expected }) =>
    moves.flatMap((move, at) => {
      const answer = expected[at + 1]?.answer as Value | undefined;
      return Array.isArray(move) && answer !== undefined ? { step: Number(move[0]), answer } : [];
    }),
  );
  return new Map(
    [...groupBy(answered, ({ step }) => step)].map(([step, all]) => [
      step,
      all.map(({ answer }) => answer),
    ]),
  );
}
