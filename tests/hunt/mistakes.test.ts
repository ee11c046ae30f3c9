import { describe, expect, it } from 'vitest';
import { ROWS } from '../../src/katas/built-in/mancala/domain/layout';
import { writeFeature } from '../../src/scenarios/write-gherkin';
import { remember } from '../../src/support/collections';
import { folderWith, fromBuild, katarefJson } from '../support/kataref';
import { SLOW } from '../support/tools';

const { LocalHost } = fromBuild('execution/local-host');
const { Hunter } = fromBuild('diagnose/hunt/hunter');
const { Referee } = fromBuild('judge/referee');
const { probeScenarios } = fromBuild('judge/selection/selection');
const { KATAS } = fromBuild('katas/built-in/index');
const { mancala } = fromBuild('katas/built-in/mancala/index');
const { MancalaBoard } = fromBuild('katas/built-in/mancala/domain/mancala-board');

const flat = ({ faults, summary }) => ({
  ...summary,
  findings: faults.map(({ finding }) => finding),
});

async function huntsOf(kata) {
  const referee = await Referee.of(kata);
  const hunter = new Hunter(referee);
  const done = new Map();
  const huntIn = (mistakes) =>
    remember(done, mistakes.map(({ id }) => id).join(), () =>
      hunter.hunt(kata.open(referee.rules, mistakes)).then(flat),
    );
  return { referee, hunter, huntIn };
}
const HUNTS = new Map();
for (const kata of KATAS) HUNTS.set(kata, await huntsOf(kata));

const shownByMoves = ({ mistakes }) => mistakes.filter(({ isBeyondMoves }) => !isBeyondMoves);
const namesIn = ({ findings }) => findings.map((finding) => finding.mistake);

describe.for(KATAS)('$name', (kata) => {
  const { referee, hunter, huntIn } = HUNTS.get(kata);

  it('has enough known mistakes, and the bundled suite catches each', async () => {
    const { code, mistakes } = await katarefJson(['check', kata.name, '--bundled']);
    expect(mistakes.length).toBeGreaterThanOrEqual(kata === mancala ? 20 : 6);
    expect(mistakes.filter((mistake) => !mistake.caught)).toEqual([]);
    expect(code).toBe(0);
  });

  it('hunt plays every planned game on the reference, and finds nothing', async () => {
    const { findings, tried, notCompared } = await huntIn([]);
    expect([findings, notCompared, tried.games]).toEqual([[], [], tried.planned]);
    expect(tried.games).toBeGreaterThan(20);
    expect(tried.moves).toBeGreaterThanOrEqual(tried.games);
  });

  it('hunt finds no fault in code that lacks the members, and says what it lacks', async () => {
    const empty = new Proxy({}, { get: () => Object });
    expect(flat(await hunter.hunt(new LocalHost(empty)))).toMatchObject({
      findings: [],
      whyNotRun: expect.stringContaining('has no'),
    });
  });

  it('every probe, written as a scenario, holds on the reference', async () => {
    const text = writeFeature('probes', await probeScenarios(referee));
    expect(
      (await katarefJson(['run', kata.name, '.'], { cwd: folderWith({ 'a.feature': text }) })).code,
    ).toBe(0);
  });

  it.for(shownByMoves(kata))('hunt finds and names $id', SLOW, async (mistake) => {
    expect(namesIn(await huntIn([mistake]))).toEqual([mistake.name]);
  });

  it("hunt's findings are right scenarios, and catch their mistakes", SLOW, async () => {
    const findings = [];
    for (const mistake of shownByMoves(kata)) findings.push(...(await huntIn([mistake])).findings);
    const cwd = folderWith({
      'found.feature': writeFeature(
        'found',
        findings.map((f) => f.gherkin),
      ),
    });
    const { code, mistakes } = await katarefJson(['check', kata.name, '.'], { cwd });
    const caught = mistakes.filter((mistake) => mistake.caught).map(({ id }) => id);
    expect([code, shownByMoves(kata).filter(({ id }) => !caught.includes(id))]).toEqual([0, []]);
  });
});

it.concurrent.each([
  ['mancala', 'stones=4'],
  ['mancala', 'stones=6', 'emptyCapture=true', 'sweep=false', 'opponentStore=store'],
  ['kalaha', 'stones=4', 'emptyCapture=false'],
])(
  'under other house rules, the stand-ins catch every mistake: %s %s',
  SLOW,
  async (kata, ...rules) => {
    const { code, mistakes } = await katarefJson([
      'check',
      kata,
      '--bundled',
      ...rules.flatMap((rule) => ['--rule', rule]),
    ]);
    expect([code, mistakes.filter((mistake) => !mistake.caught)]).toEqual([0, []]);
  },
);

describe('in Mancala', () => {
  const { huntIn } = HUNTS.get(mancala);
  const byId = (id) => mancala.mistakes.find((mistake) => mistake.id === id);

  it.each([
    ['never-captures', 'no-extra-turn'],
    ['wrong-opposite', 'leftovers-to-mover'],
    ['sows-opponents-store', 'plays-empty-bin'],
    ['skips-origin', 'misses-end-by-capture', 'plays-store'],
  ])('hunt names %s together with %s', async (...ids) => {
    const mistakes = ids.map(byId);
    expect(namesIn(await huntIn(mistakes)).sort()).toEqual(mistakes.map(({ name }) => name).sort());
  });

  const ILLEGAL_TRIED_UP_TO = 5;
  const EVERY_BIN = Array.from({ length: 29 }, (_, n) => n - 14);

  function after(board, bin) {
    const next = Object.assign(Object.create(Object.getPrototypeOf(board)), board);
    next.bins = board.bins.slice();
    try {
      next.move(bin);
    } catch (error) {
      next.refusal = error.name;
    }
    return next;
  }

  /** Searches every legal game of up to `most` moves. Illegal moves are tried early, and after the end. */
  function differsWithin(most, reference, variant, played = 0) {
    const isOver = reference.isGameOver();
    const isSame =
      reference.refusal === variant.refusal &&
      reference.bins.every((stones, bin) => stones === variant.bins[bin]) &&
      (isOver || reference.isFirstPlayerTurn === variant.isFirstPlayerTurn);
    if (!isSame || played >= most || reference.refusal) return !isSame;
    const legal = ROWS[reference.mover].filter((bin) => reference.bins[bin] > 0);
    return (isOver || played < ILLEGAL_TRIED_UP_TO ? EVERY_BIN : legal).some((bin) =>
      differsWithin(most, after(reference, bin), after(variant, bin), played + 1),
    );
  }

  it.for(shownByMoves(mancala))(
    'hunt is within two moves of a shortest game of up to 9 for $id',
    SLOW,
    async (mistake) => {
      const found = (await huntIn([mistake])).findings[0].moves.length;
      const differs = (most) =>
        differsWithin(most, new MancalaBoard(), new (mistake.apply(MancalaBoard))());
      expect(differs(Math.min(9, found - 3))).toBe(false);
      if (found <= 4) expect(differs(found)).toBe(true);
    },
  );
});
