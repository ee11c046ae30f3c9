import { describe, expect, it } from 'vitest';
import { BOARD, compareIn } from '../support/class';
import { folderWith, katarefJson, read } from '../support/kataref';
import { changed, example } from '../support/solutions';
import { HAS } from '../support/tools';

const TENNIS = example('tennis/python/tennis.py');
const VOLLEYBALL = example('volleyball/python/volleyball.py');
const START = '([3] * 6 + [0]) * 2';
const SHARED = 'two games are independent';
const startingFrom = (setUp, board) => `${setUp}\n${changed(BOARD, START, board)}`;

describe.skipIf(!HAS.python).concurrent('wrong code', () => {
  it.each([
    ['tennis', changed(TENNIS, 'self.players =', 'TennisGame.players ='), [SHARED]],
    [
      'volleyball',
      `${VOLLEYBALL}\n    def __eq__(a, b): return (a.home_name, a.away_name, a.home_score + b.away_score) == (b.home_name, b.away_name, b.home_score + a.away_score)`,
      ['The same lead'],
    ],
    [
      'volleyball',
      changed(VOLLEYBALL, 'random.random() < 0.5', 'False'),
      ['The coin has two sides', 'Either team can win'],
    ],
    [
      'mancala',
      changed(
        startingFrom(`KEPT = ${START}`, 'KEPT'),
        'self.reset()',
        'self.reset(); self.bins = list(KEPT)',
      ),
      ['A board can be reset again and again'],
    ],
    ...[
      [`import types\nG = types.SimpleNamespace(bins=${START})`, 'G.bins'],
      [`get = {"bins": ${START}}.get`, 'get("bins")'],
      ['def G(): pass', `vars(G).setdefault("bins", ${START})`],
    ].map(([setUp, shared]) => [
      'mancala',
      changed(startingFrom(setUp, START), 'self.reset()', `self.reset(); self.bins = ${shared}`),
      [SHARED],
    ]),
  ])('for %s fails just what it gets wrong (%#)', async (kata, source, names) => {
    const { scenarios } = await katarefJson([
      'run',
      kata,
      '--impl',
      folderWith({ 'a.py': source }),
    ]);
    expect(scenarios.filter(({ verdict }) => verdict !== 'passed').map(({ name }) => name)).toEqual(
      names,
    );
  });

  it.each([
    'self.bins[6] != self.bins[13]',
    'self.bins[6] <= self.bins[13]',
    'self.bins[6] >= self.bins[13]',
  ])('that ends a game only if %s is found by the hunt', async (condition) => {
    const source = changed(
      BOARD,
      'if self.is_over():\n            raise',
      `if self.is_over() and ${condition}:\n            raise`,
    );
    const { findings } = await katarefJson([
      'hunt',
      'mancala',
      '--impl',
      folderWith({ 'a.py': source }),
    ]);
    expect(findings[0].scenario).toContain('GameAlreadyOver');
  });

  it('is offered only scenarios that hold on the reference', async () => {
    const source = changed(example('tictactoe/python/tictactoe.py'), '1 <= int', '-5 <= int');
    const folder = folderWith({ 'a/a.py': source, 'b/b.txt': '' });
    const columnWith = async (...args) =>
      JSON.parse(read((await compareIn('tictactoe', folder, ...args)).out, 'results.json'))
        .implementations[0];
    const [{ findings }, { findings: unhunted }] = [
      await columnWith(),
      await columnWith('--no-hunt'),
    ];
    expect(Math.min(findings.length, unhunted.length)).toBeGreaterThan(0);
    const offered = [...findings, ...unhunted].map(({ scenario }) => scenario).join('\n');
    const cwd = folderWith({ 'a.feature': `Feature: f\n${offered}` });
    expect((await katarefJson(['run', 'tictactoe', '.'], { cwd })).code).toBe(0);
  });
});

it.concurrent.for([
  ['python', 'python/tictactoe.py', /(def is_valid.*\n)/, '$1        active_board.append("X")\n'],
  ['java', 'java/View.java', /(boolean isValid.*\n)/, '$1activeBoard.add("X");'],
  ['node', 'typescript/tictactoe.ts', /( {2}isValid.*\n)/, "$1activeBoard.push('X');"],
] as const)(
  'a %s validator that changes its board fails',
  async ([language, file, line, text], { skip }) => {
    skip(!HAS[language]);
    const impl = folderWith({ [file]: example(`tictactoe/${file}`).replace(line, text) });
    const { code, stdout } = await katarefJson(['run', 'tictactoe', '--impl', impl]);
    expect([code, stdout]).toEqual([1, expect.stringContaining('changes the board')]);
  },
);
