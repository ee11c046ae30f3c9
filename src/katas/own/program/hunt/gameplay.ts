import type { Observation } from '../../../../model/outcome';
import { WrongAnswer } from '../../../../model/verdict';
import { isHidden } from '../../../../scenarios/hidden';
import { itemAt } from '../../../../support/collections';
import type { Json } from '../../../../support/json';
import { quote, shorten } from '../../../../support/text';
import type { Gameplay, Tried } from '../../../gameplay';
import type { Checked } from '../../checks/judge-by-checks';
import { wrongFile } from '../../data-files';
import type { Definition } from '../../definition';
import type { OwnStep } from '../../definition/steps';
import type { OwnDriver } from '../../driver';
import type { HuntTerms } from '../../gameplay';
import { describeLackingRanges, refuseRejected } from '../../hunt/review';
import { isWhole, writeStep, type Move } from '../../move';
import type { ProgramTerms } from '../driver';
import { PlayedRun, WHOLE } from '../played-run';
import { drawScreen } from '../screen';
import type { SolutionRuns } from '../solution-runs';
import { inputOf } from '../typing';
import { verdictOn } from '../verdict';
import { checkTurns, errorByChecks } from './checked-turns';
import { Expectations, type SeenRun } from './expectations';
import { isHuntedByRuns, RunGenerator } from './generator';
import { kindsOf, traitsOfRun } from './kinds';
import { Strictness } from './strictness';

/** A whole run is one move, since a program is given all its input at once. */
export type RunMove = { commands: Move[] };

/** Below this share, a clean hunt would mean next to nothing. */
const LEAST_SHARE_INSIDE = 0.1;
/** A kind of run tells a fault if this share of such runs go wrong, and this share of the wrong ones are such. */
const TELLING_SHARE = 0.8;
const LEAST_RUNS = 5;

const seenIn = (value: Json | undefined) => value as unknown as SeenRun;

/** The hunt in a whole program. After each run it observes what was printed, and the files that the kata checks. */
export function programGameplayOf(
  definition: Definition,
  terms: ProgramTerms,
  solutionRuns: SolutionRuns,
  { ranges, prepare }: HuntTerms,
): Gameplay<OwnDriver, RunMove> {
  const { steps, file } = definition;
  const generator = new RunGenerator(steps, ranges.byName);
  let strictness = new Strictness([], steps, terms, solutionRuns);
  let setUps: OwnStep[][] = [];
  const stepOf = ([index]: Move): OwnStep => itemAt(steps, index);
  const written = ({ commands }: RunMove) =>
    commands.map((move) => writeStep(stepOf(move), move.slice(1)));
  const label = ({ commands }: RunMove): string => {
    const given = commands.map((move) => inputOf(stepOf(move), move.slice(1)));
    return given
      .flatMap(({ args, lines }) => [...(args ? [args.join(' ')] : []), ...lines])
      .join(' ⏎ ');
  };
  const expectationsOf = (seen: SeenRun) => new Expectations(seen, steps, strictness);

  function errorIn(actual: SeenRun, ofSolution: SeenRun) {
    const { groups, solution, files } = expectationsOf(ofSolution);
    return (
      verdictOn(new PlayedRun(actual.run, actual.transcript), groups, solution, terms)?.error ??
      files
        .map(([name, text]) => wrongFile(name, text, actual.files[name] ?? null))
        .find(Boolean) ??
      errorByChecks(actual, ofSolution, definition)
    );
  }

  async function read(driver: OwnDriver): Promise<Json> {
    const { run, turns } = itemAt(driver.program.runs, -1);
    const [{ played, solution }, ...texts] = await Promise.all([
      driver.program.play(),
      ...strictness.files.map((name) => driver.textOfFile(name)),
    ]);
    const files = Object.fromEntries(strictness.files.map((name, at) => [name, texts[at] ?? null]));
    const raw: SeenRun = { run, turns, transcript: played.transcript, files, checked: {} };
    const seen = {
      ...raw,
      checked: await checkTurns(turns, steps, driver, (turn) =>
        expectationsOf(raw).seenAfter(turn, solution),
      ),
    };
    const output = seen as unknown as Json;
    // A crash or a hang is a fault of its own kind, and not just a wrong output.
    const mayHaveStopped = solution && !played.hasExited && !played.transcript.isOfSolution;
    const error = mayHaveStopped
      ? errorIn(seen, { ...seen, transcript: solution.transcript })
      : undefined;
    if (error && !(error instanceof WrongAnswer)) throw error;
    if (error?.outcome.thrown)
      throw new WrongAnswer(error.message, { ...error.outcome, observed: { output } });
    return output;
  }

  function whyNoHunt(): string | undefined {
    const place = file.placeOf(['hunt']);
    if (!steps.some(({ programCalls }) => programCalls.length > 0))
      return `${place}: The hunt needs a wording for the program's input, and a range for each of its values. For example:\n\ngiven:\n  the numbers {a} and {b}: program.type(a, b)\nhunt:\n  a: 0..9\n  b: 0..9`;
    if (!file.data.hunt || generator.usable.length === 0)
      return describeLackingRanges(definition, generator);
    const hasThen = generator.usable.some(({ keyword }) => keyword === 'Then');
    return hasThen ||
      generator.usable.some((step) => strictness.compares(step)) ||
      strictness.files.length > 0
      ? undefined
      : `${place}: The hunt has nothing to compare. It checks only what your scenarios check, and they check only parts of the output. Check whole output with "it prints", or add a "then" wording that ends with program.output.`;
  }

  return {
    prepare,
    learnFrom(own) {
      strictness = new Strictness(
        own.flatMap(({ driver }) => driver?.program ?? []),
        steps,
        terms,
        solutionRuns,
      );
      setUps = own
        .flatMap(({ scenario, driver }) => (isHidden(scenario) ? [] : (driver?.program.runs ?? [])))
        .map(({ turns }) =>
          turns.map(({ step }) => itemAt(steps, step)).filter(({ keyword }) => keyword === 'Given'),
        );
    },
    get whyNoHunt() {
      return whyNoHunt();
    },
    leftOut: steps.flatMap((step) =>
      isHuntedByRuns(step) && !generator.usable.includes(step) ? step.wording.withBlanks : [],
    ),
    randomGames: (_rules, random) =>
      whyNoHunt() === undefined
        ? generator.runs(random, setUps).map((commands) => [{ commands }])
        : [],
    play: (moves) => moves.flatMap(written),
    observables: {
      output: {
        read: (driver) => (driver.program.runs.length > 0 ? read(driver) : undefined),
        show: (value) =>
          drawScreen(new PlayedRun(seenIn(value).run, seenIn(value).transcript), WHOLE),
        difference(expected, actual) {
          const error = errorIn(seenIn(actual), seenIn(expected));
          return error && (() => error.message);
        },
        isToldWhole: true,
      },
    },
    canPlay: (move) =>
      written(move).every((step, at) => isWhole(stepOf(itemAt(move.commands, at)), step)),
    trimmed: ({ commands }, { output }) => {
      const { turns, transcript } = seenIn(output);
      // What is typed after the solution has ended asks nothing of anybody.
      const reads = transcript.parts.length - 1;
      const unread = turns.findIndex(
        ({ lines }, at) => at > 0 && lines > reads && (turns[at - 1]?.lines ?? 0) >= reads,
      );
      return unread > 0 && transcript.reading === 'byLine'
        ? { commands: commands.slice(0, unread) }
        : undefined;
    },
    whyUnwritable: (_move, { output }) =>
      Object.values(seenIn(output).checked).some(({ rejection }) => rejection)
        ? 'The solution fails its check.'
        : whyOutside(expectationsOf(seenIn(output)), generator.usable),
    review(tried) {
      for (const { move, unwritable } of tried)
        for (const [turn, { rejection }] of Object.entries<Checked>(
          unwritable?.output ? seenIn(unwritable.output).checked : {},
        ))
          refuseRejected(
            definition,
            stepOf(itemAt(move.commands, Number(turn))),
            itemAt(written(move), Number(turn)),
            rejection,
          );
      reviewRuns(definition, tried);
    },
    simpler: (moves) =>
      moves.flatMap(({ commands }) =>
        generator.simpler(commands).map((some) => [{ commands: some }]),
      ),
    terms: { move: 'run', game: 'run' },
    label: (move) => shorten(label(move), 120),
    situation: (moves) => `the input ${quote(moves.map(label).join(' ⏎ '))}`,
    write: (moves, trace: readonly Observation[]) => ({
      tags: [],
      steps: moves.flatMap(({ commands }, at) =>
        expectationsOf(seenIn(trace[at + 1]?.output)).write(commands, steps),
      ),
    }),
    listMoves: (_moves, all) => all.map(({ text }) => text),
    events: (moves) => moves.map(({ commands }) => kindsOf(commands, steps)),
    traitsAt: (moves, expected, at) =>
      traitsOfRun(itemAt(moves, at - 1).commands, expected[at]?.output, steps),
    standsOut: ({ wrong, right, allWrong, allRight }) =>
      Math.min(wrong, allRight - right) >= LEAST_RUNS &&
      wrong >= TELLING_SHARE * allWrong &&
      (wrong >= TELLING_SHARE * (wrong + right) || (wrong === allWrong && 2 * right < allRight)),
    hidesState: false,
    isToldByScenarios: false,
    hasSlowGames: true,
    needsCheck: ({ commands }) => commands.some((command) => stepOf(command).checks.length > 0),
    wordingOf: ({ commands }) => stepOf(itemAt(commands, -1)).wording.withBlanks,
  };
}

function whyOutside(
  { solution, isWritable, files }: Expectations,
  usable: readonly OwnStep[],
): string | undefined {
  if (!isWritable) return 'The solution prints characters that no scenario could expect.';
  const isMenu = usable.some(({ keyword }) => keyword === 'When');
  const hasAnswered =
    solution.answersIn({ first: solution.run.lines.length, last: Infinity }).trim() !== '';
  return solution.metEnd && !solution.hasExited && !hasAnswered && !isMenu && files.length === 0
    ? 'The solution asks for more input than the wording types.'
    : undefined;
}

/** Refuses wordings and ranges that the solution turns down nearly every time. */
function reviewRuns({ file }: Definition, tried: readonly Tried<RunMove>[]): void {
  const outside = tried.filter(({ observation }) => !observation);
  if (outside.length > (1 - LEAST_SHARE_INSIDE) * tried.length)
    file.refuse(
      ['hunt'],
      `The solution turns down ${outside.length} of ${tried.length} runs that the hunt makes. ${outside[0]?.whyNot}\nFit the wordings and their ranges to the assignment.`,
    );
}
