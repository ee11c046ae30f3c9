import { describe, expect, it } from 'vitest';
import { folderWith, kataref, katarefJson, read, runSteps } from '../support/kataref';

const PLAYER_2_WINS = 'When bins 0, 11, 0, 8, 2, 4, 9, 8, 5 are played';
const runFeature = (text) =>
  katarefJson(['run', 'mancala', 'a.feature'], { cwd: folderWith({ 'a.feature': text }) });

describe.concurrent('as a beginner writes', () => {
  it.each([
    ['When player 1 plays bin 3', "player 1's store has 1 stone", "player 2's store has 1 stone"],
    [
      'When player 1 plays bin 3',
      'player 2 should have no stones in the store',
      'player 1 has 0 stones in his store',
    ],
    [
      'Given a new game\nWhen player 1 picks bin 3',
      'player 1 gets another turn',
      'bin 3 holds 3 stones',
    ],
    ['When player 1 plays bin 3', 'bin 3 should be empty', 'bin 4 is empty'],
    [PLAYER_2_WINS, 'player 2 has won the game', 'player 1 wins'],
    [PLAYER_2_WINS, 'the winner should be player 2', 'the game ends in a draw'],
    [PLAYER_2_WINS, 'the game is over', 'it is a tie'],
    ['When player 1 plays bin 3', 'the game is not over', 'player 1 has won'],
    [
      'When bin 7 is played',
      'a WrongPlayerError should be thrown',
      'a GameAlreadyOver error is raised',
    ],
  ])('%s, Then %s', async (when, holds, fails) => {
    const { verdicts } = await runFeature(
      `Feature: f\nScenario: a\n${when}\nThen ${holds}\nScenario: b\n${when}\nThen ${fails}`,
    );
    expect(verdicts).toEqual(['passed', 'failed']);
  });

  it.each([
    ['When Ann wins 4 points in a row\nThen Ann wins the game', 'passed'],
    ['When Ann wins 3 balls in a row\nThen Ann wins the game', 'failed'],
    ['Given it is deuce\nWhen Bo scores\nThen Bo has the advantage', 'passed'],
    ['Given Bo has the advantage\nWhen Bo scores\nThen it is deuce', 'failed'],
    ['When Bo wins 3 points\nAnd Ann wins the game\nThen Ann has 5 points', 'passed'],
  ])('in tennis, %s', async (steps, verdict) => {
    const { verdicts } = await runSteps('tennis', `Given a new game between Ann and Bo\n${steps}`);
    expect(verdicts).toEqual([verdict]);
  });

  it.each([
    ['When player 1 plays bin 0\nThen player 1 gets another turn', 'failed'],
    ['When player 1 plays bin 0\nThen player 2 gets another turn', 'invalid'],
  ])('another turn is one for the mover: %s', async (steps, verdict) => {
    expect((await runSteps('mancala', steps)).verdicts).toEqual([verdict]);
  });

  it('check begins with what cannot be read', async () => {
    const cwd = folderWith({ 'a.feature': 'Feature: f\nScenario: s\nThen I reap' });
    expect((await kataref(['check', 'mancala', '.'], { cwd })).stdout).toMatch(/^✗ a.feature:2/);
  });

  it('every undefined step is reported, and each only once', async () => {
    const { stdout, verdicts } = await runFeature(
      'Feature: f\nBackground:\nGiven a table\nScenario: a\nWhen I sow\nThen I reap\nScenario: b\nWhen I sow\nThen I rest',
    );
    expect(stdout.match(/(?<=Undefined step: ")[^"]*/g)).toEqual([
      'a table',
      'I sow',
      'I reap',
      'I rest',
    ]);
    expect(verdicts).toEqual(['invalid', 'invalid']);
  });

  it('a suggestion has no number that was not typed', async () => {
    const { stdout } = await runSteps('mancala', 'Then the pit of player 1 contains 7 seeds');
    const suggestions = stdout.match(/^ {4}(Given|When|Then) .*/gm).join();
    expect(suggestions.replace(/\b[17]\b/g, '')).not.toMatch(/\d/);
  });
});

it.concurrent.for(['tennis', 'volleyball', 'mancala', 'kalaha', 'tictactoe'])(
  'the starter of %s has its own rules alone, and completions with no choice to get wrong',
  async (kata) => {
    const cwd = folderWith();
    await kataref(['init', kata, '.', '--lang', 'python'], { cwd });
    expect(read(cwd, 'RULES.md').match(/^# .*/gm)).toHaveLength(1);
    expect(read(cwd, 'RULES.md')).not.toMatch(/reference|\(ours\)|tagged/);
    const offered = read(cwd, `.vscode/steps/${kata}.steps.ts`).match(
      /(?<=^\w+\(").*(?=", \(\))/gm,
    );
    expect(offered.length).toBeGreaterThan(3);
    expect(offered.filter((sentence) => /(?<!\\)[(/]/.test(sentence))).toEqual([]);
  },
);

it.each([
  ['Given a fresh board', 'Given a new Mancala board'],
  ['Then I get a WrongPlayerError', 'Then the move is refused with'],
  ['Then player 1 gets one more turn', 'Then player 1 gets another turn'],
])('for "%s", suggests "%s"', async (typed, suggested) => {
  expect((await runSteps('mancala', typed)).scenarios[0].message).toContain(suggested);
});
