import { describe, expect, it } from 'vitest';
import { BOARD, NEVER_CAPTURES } from '../support/class';
import { folderWith, fromBuild, inRepo, read, runSteps, start } from '../support/kataref';
import { changed } from '../support/solutions';
import { HAS } from '../support/tools';

const { loadKata } = fromBuild('cli/kata');
const { runBatch } = fromBuild('judge/batch/recording');
const { runLive } = fromBuild('judge/cucumber/run-live');
const { chosenSubject } = fromBuild('judge/subject/subject');
const { Referee } = fromBuild('judge/referee');
const { Selection } = fromBuild('judge/selection/selection');
const { KATAS, requireKata } = fromBuild('katas/built-in/index');
const { using } = fromBuild('support/collections');

/** Runs the bundled suite both ways, holds them equal, and gives the verdicts that occurred. */
async function verdictsBothWays(kata, open) {
  const referee = await Referee.of(kata);
  const scenarios = await new Selection([referee], { isForOthersCode: true }).bundled(referee);
  const recordings = scenarios.map(({ steps }) => referee.record(steps).recording);
  const live = await using(open(referee.rules), (host) => runLive(scenarios, referee, host));
  const batched = await using(open(referee.rules), (host) => runBatch(recordings, host));
  // Chance may fail a scenario at another step, and a server numbers its games.
  const told = (scenario, { verdict, message }) => [
    scenario.name,
    verdict,
    kata.hasChance ? '' : message?.replace(/games\/\w+/g, ''),
  ];
  expect(scenarios.map((one, at) => told(one, batched[at]))).toEqual(
    scenarios.map((one) => told(one, live.get(one))),
  );
  return [...new Set(batched.map(({ verdict }) => verdict))].sort();
}

describe("Cucumber's runtime and the batched path agree on every scenario", () => {
  it.for(KATAS)('of $name, right and with mistakes', async (kata) => {
    expect(await verdictsBothWays(kata, (rules) => kata.open(rules, []))).toEqual(['passed']);
    const sure = kata.mistakes.filter(({ isBeyondMoves, needs }) => !isBeyondMoves && !needs);
    for (const mistake of kata.hasChance ? [] : [sure[0], sure.at(-1)])
      expect(await verdictsBothWays(kata, (rules) => kata.open(rules, [mistake]))).toContain(
        'failed',
      );
  });

  it.skipIf(!HAS.python).for([
    ['passed', 'FRAMES = 10'],
    ['failed', 'FRAMES = 9'],
    ['failed', 'FRAMES = None'],
  ])("of a kata of one's own, on code that has %s with %s", async ([verdict, frames]) => {
    const folder = inRepo('examples/own-katas/bowling');
    const bowling = await loadKata(folder);
    const source = changed(read(folder, 'solution/bowling.py'), 'FRAMES = 10', frames);
    const subject = chosenSubject(bowling, { impl: folderWith({ 'bowling.py': source }) });
    expect(await verdictsBothWays(bowling, () => subject.open())).toContain(verdict);
  });

  it.skipIf(!HAS.python).for([
    ['passed', BOARD],
    ['failed', NEVER_CAPTURES],
    ['crashed', changed(BOARD, 'if bins[index] == 0:', 'if bins[index] == 0 and exit(1):')],
    ['not-run', BOARD.replaceAll('is_first_player_turn', 'mover')],
  ])('on a process whose code has %s', async ([verdict, source]) => {
    const mancala = requireKata('mancala');
    const subject = chosenSubject(mancala, { impl: folderWith({ 'mancala.py': source }) });
    expect(await verdictsBothWays(mancala, () => subject.open())).toContain(verdict);
  });
});

it.skipIf(!HAS.python).concurrent.for([
  [BOARD, 0],
  [NEVER_CAPTURES, 1],
])("stock Cucumber judges anybody's code (%#)", async ([source, code]) => {
  const impl = `${folderWith({ 'mancala.py': source })}/mancala.py`;
  const args = ['--tags', '@mancala', '--world-parameters', JSON.stringify({ impl })];
  const { output, ...ended } = await start(inRepo('node_modules/.bin/cucumber-js'), args).ended;
  expect([ended.code, /\d{3} passed/.test(output)]).toEqual([code, true]);
});

it.concurrent.for([
  ['mancala', 'When bin 0 is played'],
  ['volleyball', 'Given a new volleyball game between A and B'],
])('"the game is not over" is a wording of %s', async ([kata, step]) => {
  expect((await runSteps(kata, `${step}\nThen the game is not over`)).verdicts).toEqual(['passed']);
});

it('stock Cucumber refuses a misspelt world parameter', async () => {
  const args = ['--tags', '@points', '--world-parameters', '{"imp":"a.py"}'];
  const { code, output } = await start(inRepo('node_modules/.bin/cucumber-js'), args).ended;
  expect([code, output]).toEqual([1, expect.stringContaining('Did you mean impl?')]);
});
