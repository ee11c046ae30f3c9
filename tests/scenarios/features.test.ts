import { expect, it } from 'vitest';
import { folderWith, katarefJson } from '../support/kataref';

const GOOD = 'Scenario: good\nThen the score is love, love';

/** Each is a file, with the line that must be named and a part of the message. */
const LOST = {
  'a misspelt background': [`Feature: f\nBackround:\nGiven a new game\n${GOOD}`, 2, 'Backround'],
  'a background with no colon': [
    `Feature: f\nBackground\nAnd player 1 scores\n${GOOD}`,
    3,
    'And player 1',
  ],
  'a background with no title': [`Feature: f\nGiven a new game.\n${GOOD}`, 2, 'Given a new'],
  'a starred step under a rule': [
    `Feature: f\nRule: r\n* player 1 scores\n${GOOD}`,
    3,
    '* player 1',
  ],
  'a misspelt step above': [`Feature: f\nWehn player 1 scores\n${GOOD}`, 2, 'Wehn'],
  'a Spanish scenario': [
    `Feature: f\nEscenario: s\nEntonces el marcador es iguales\n${GOOD}`,
    2,
    'Escenario',
  ],
  'a Russian step': [`Feature: f\nТогда the score is deuce\n${GOOD}`, 2, 'Тогда'],
  'an English scenario in French': [
    '# language: fr\nFonctionnalité: f\nScenario: s\nThen the score is deuce\nScénario: a\nAlors the score is 0-0',
    3,
    '"Scénario:"',
  ],
  'a French step under a scenario': [
    'Feature: f\nScenario: s\nEtant donné que player 1 scores\nThen score is 0-0',
    2,
    'Line 3',
  ],
  'a step under its examples': [
    'Feature: f\nScenario Outline: s\nThen score is <s>\nExamples:\nThn score is deuce\n| s |\n| 0-0 |',
    7,
    'Line 5',
  ],
  'a step after prose': [
    'Feature: f\nScenario: s\nSome prose\nwhen player 1 scores\nThen score is 0-0',
    2,
    'Line 4',
  ],
  'a title with no colon, over steps in lower case': [
    `Feature: f\nScenario lost\ngiven a new gaem\nthen teh score is deuce\n${GOOD}`,
    3,
    'given a new',
  ],
  'no space after a keyword': [
    'Feature: f\nScenario: s\nGivena new game\nThen score is 0-0',
    2,
    'Line 3',
  ],
  'no language line': [
    'Fonctionnalité: f\nScénario: a\nAlors the score is 0-0',
    1,
    '"# language: fr"',
  ],
};

const READABLE = {
  'capitals in steps':
    'Scenario: s\nGiven A NEW Tennis Game\nWhen Player 1 Wins TWO balls\nThen The score Is Not deuce\nAnd Neither player has won',
  'a tab after a keyword':
    'Scenario: s\nWhen\tplayer 1 scores\nAnd\t player 2 scores\nThen\tthe score is 15-15',
  'stars alone': 'Scenario: s\n* the score is 30-0\n* player 2 scores\n* the score is 30-15',
  'stars below a background':
    'Background:\nGiven a new game\nScenario: s\n* player 2 scores\n* the score is 0-15',
  'prose that wraps':
    'Scenario: s\nIt is deuce at three each,\nbut not at two each,\nand never\nwhen somebody has won.\nThen score is 0-0',
  'a sentence like a step':
    'Scenario: s\nThe score is love until somebody scores.\nThen score is 0-0',
  'prose above': `Context: homework\nWhen the score is deuce, the next point\ngives an advantage,\nand the score is deuce again if it is lost\nDan scores\n${GOOD}`,
};

const runAll = (files) =>
  katarefJson(['run', 'tennis', '.'], {
    cwd: folderWith(
      Object.fromEntries(Object.entries(files).map(([name, text]) => [`${name}.feature`, text])),
    ),
  });

it('never drops text that looks like steps, wherever it stands', async () => {
  const { code, scenarios } = await runAll(
    Object.fromEntries(Object.entries(LOST).map(([name, [text]]) => [name, text])),
  );
  for (const [name, [, line, cause]] of Object.entries(LOST)) {
    expect(
      scenarios.filter(({ file, verdict }) => file === `${name}.feature` && verdict !== 'passed'),
      name,
    ).toMatchObject([{ line, verdict: 'invalid', message: expect.stringContaining(cause) }]);
  }
  expect(code).toBe(2);
});

it('reads steps and prose as people type them', async () => {
  const { scenarios } = await runAll(
    Object.fromEntries(
      Object.entries(READABLE).map(([name, text]) => [name, `Feature: f\n${text}`]),
    ),
  );
  expect(scenarios.map(({ file, verdict, message }) => [file, verdict, message])).toEqual(
    Object.keys(READABLE)
      .sort()
      .map((name) => [`${name}.feature`, 'passed', undefined]),
  );
});

it('checks with a starred step, and never sets the score by it', async () => {
  const { verdicts } = await runAll({
    a: 'Feature: f\nScenario: s\n* player 1 scores\n* the score is 30-0\n* player 1 scores\n* the score is 40-0\nScenario: t\n* the score is deuce',
  });
  expect(verdicts).toEqual(['failed', 'failed']);
});
