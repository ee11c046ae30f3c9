import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { beforeAll, expect, it } from 'vitest';
import { folderWith, kataref, read, runSteps, START } from '../support/kataref';

const COMMENT = '<b>&</b> \x1b[31m ``` ::error::100%';
const cwd = folderWith({
  'a,b.txt': `: NoError : ${START} : fine\n3,0 : NoError : 0,4,4,1,4,4,1,3,3,3,3,3,3,0 : ${COMMENT}\noops\n`,
});
let stdout;

beforeAll(async () => {
  const env = { GITHUB_ACTIONS: 'true', GITHUB_STEP_SUMMARY: 'summary.md' };
  const args = ['run', 'mancala', 'a,b.txt', '--junit', 'out/r.xml', '--html', 'out/r.html'];
  ({ stdout } = await kataref(args, { cwd, env }));
});

it('shows both boards whole, with the differing bins marked', () => {
  expect(stdout).toContain(`
  After 3,0 these bins differ: 3, 6, 9

  expected                              actual
  bin  12  11  10   9   8   7           bin  12  11  10   9   8   7
        3   3   3  [3]  3   3                 3   3   3  [0]  3   3
    0                          [1]        0                          [5]
        0   4   4  [1]  4   4                 0   4   4  [0]  4   4
  bin   0   1   2   3   4   5           bin   0   1   2   3   4   5
`);
  expect(stdout).not.toContain('\x1b');
});

it('labels expected and actual values', async () => {
  const { scenarios } = await runSteps('tennis', 'Then score is deuce');
  expect(scenarios[0].message).toBe(
    'Line 3: Then score is deuce\nWrong: the score\n  expected: "deuce"\n  actual:   "love, love"',
  );
});

it('writes JUnit in which an invalid scenario is an error', () => {
  const xml = read(cwd, 'out/r.xml');
  expect(XMLValidator.validate(xml)).toBe(true);
  const { testsuite } = new XMLParser({ ignoreAttributes: false, attributeNamePrefix: '' }).parse(
    xml,
  ).testsuites;
  expect(testsuite).toMatchObject({ tests: '3', failures: '1', errors: '1' });
  expect(testsuite.testcase[1].name).toBe('a,b.txt:2  <b>&</b> \\u001b[31m ``` ::error::100%');
});

it('keeps markup as text in the page', () => {
  expect(read(cwd, 'out/r.html')).toContain('&lt;b>&amp;&lt;/b>');
  expect(read(cwd, 'out/r.html')).not.toContain('<b>');
});

it("annotates under GitHub Actions, and fences users' text", () => {
  const unfenced = stdout
    .replace(/^::stop-commands::(\S+)\n.*\n::\1::\n/s, '')
    .trimEnd()
    .split('\n');
  expect(unfenced).toEqual([
    expect.stringMatching(
      /^::error file=a%2Cb\.txt,line=2,title=.*%3A%3Aerror%3A%3A100%25::After 3,0.*%0A/,
    ),
    expect.stringMatching(/^::error file=a%2Cb\.txt,line=3,title=invalid::This is not a case/),
  ]);
  expect(read(cwd, 'summary.md')).toContain('1 passed, 1 failed, 1 invalid\n\n````text\n');
});

it('reads a step as a word processor leaves it, and says that a move was refused', async () => {
  const { scenarios } = await runSteps(
    'mancala',
    'When player 2 plays bin 7.\nThen it is player 2’s turn',
  );
  expect(scenarios[0].message).toContain('Wrong: the turn (a move was refused with WrongPlayer)');
});

it('shows the first ten wrong scenarios, counts the rest, and shows each with --all', async () => {
  const cwd = folderWith({ 'a.txt': `0 : NoError : ${START}\n`.repeat(12) });
  const { output } = await kataref(['run', 'mancala', 'a.txt'], { cwd });
  expect(output.match(/^✗ a\.txt:/gm)).toHaveLength(10);
  expect(output).toContain('2 more scenarios');
  const all = await kataref(['run', 'mancala', 'a.txt', '--all'], { cwd });
  expect(all.output.match(/bins differ/g)).toHaveLength(12);
});

it("says in GitHub's summary when no code was judged", () => {
  expect(read(cwd, 'summary.md')).toContain('This ran on the reference solution');
});

it.each(['src', 'src/t.ts'])(
  'annotates a syntax error at its line, with --impl %s',
  async (impl) => {
    const { stdout } = await kataref(['run', 'tennis', '--impl', impl], {
      cwd: folderWith({
        'src/t.ts': 'export class Player {}\nexport class TennisGame {}\nconst = 1;',
      }),
      env: { GITHUB_ACTIONS: 'true', GITHUB_WORKSPACE: '.' },
    });
    expect(stdout).toContain('::error file=src/t.ts,line=3,title=not-run::');
  },
);
