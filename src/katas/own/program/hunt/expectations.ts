import type { Run, Transcript } from '../../../../model/run';
import type { Step } from '../../../../model/scenario';
import type { Value } from '../../../../model/value';
import { itemAt } from '../../../../support/collections';
import { safely } from '../../../../support/safely';
import { printable } from '../../../../support/text';
import type { Checked } from '../../checks/judge-by-checks';
import { FILE_WORDINGS, tidiedFile } from '../../data-files';
import type { OwnStep } from '../../definition/steps';
import { writeStep, type Move } from '../../move';
import { readCell } from '../../values/read';
import { writeValue } from '../../values/write';
import type { Check, Group, Turn } from '../plan';
import { PlayedRun, textOf, type Stretch } from '../played-run';
import { seenAt, type Seen } from '../seen';
import { checkOf, WORDINGS } from '../steps';
import { inputOf } from '../typing';
import type { Strictness } from './strictness';

/** What the hunt observes of a run. */
export interface SeenRun {
  readonly run: Run;
  readonly turns: readonly Turn[];
  readonly transcript: Transcript;
  /** Those that the kata checks, by name. */
  readonly files: Readonly<Record<string, string | null>>;
  /** What the author's checks have made of each turn that has any. */
  readonly checked: Readonly<Record<number, Checked>>;
}

/** A check of the hunt's, with the turn that it comes after. The opening comes before the first, as -1. */
interface Expectation {
  readonly turn: number;
  readonly check: Check;
  /** For a `then` wording of the kata's. */
  readonly value?: Value;
}

const then = (text: string, docString?: string): Step => ({ keyword: 'Then', text, docString });

/** What a right program must do in a run of the hunt, worked out from what the solution did. */
export class Expectations {
  readonly solution: PlayedRun;
  readonly groups: Group[] = [];
  private readonly all: Expectation[] = [];

  constructor(
    private readonly seen: SeenRun,
    steps: readonly OwnStep[],
    private readonly strictness: Strictness,
  ) {
    this.solution = new PlayedRun(seen.run, seen.transcript);
    const used = seen.turns.map(({ step }) => itemAt(steps, step));
    // Neighbours that count alike share a stretch, since a scenario may well check them together.
    const counts = used.map((step) =>
      step.keyword === 'Then' ? 'wording' : strictness.compares(step),
    );
    const isFirstTyped = (seen.turns[0]?.lines ?? 0) > 0;
    if (counts[0] === true && isFirstTyped && !strictness.comparesOpening)
      this.add(-1, { kind: 'anything' });
    for (const [turn, step] of used.entries()) {
      const next = counts[turn + 1];
      if (step.keyword === 'Then') this.addWording(turn, step, turn === 0 && isFirstTyped);
      else if (next !== counts[turn] && this.linesAt(turn) !== seen.turns[turn + 1]?.lines)
        this.add(
          turn,
          counts[turn] ? { kind: 'prints', text: this.printedBy(turn) } : { kind: 'anything' },
        );
    }
    const { ending } = seen.transcript;
    if (ending.kind === 'exit' && strictness.exitCodes.has(ending.code) && !this.solution.metEnd)
      this.add(used.length - 1, { kind: 'exits', code: ending.code });
  }

  /** Those that the solution has written. */
  get files(): [name: string, text: string][] {
    return Object.entries(this.seen.files).flatMap(([name, text]) =>
      text === null ? [] : [[name, tidiedFile(text)]],
    );
  }

  /** Whether a scenario could hold all of it. */
  get isWritable(): boolean {
    const texts = this.all.flatMap(({ check }) => ('text' in check ? check.text : []));
    return [...texts, ...this.files.map(([, text]) => text)].every(
      (text) => printable(text) === text,
    );
  }

  /** What a check of the author's is given at this turn. `solution` is how the solution has played the same run. */
  seenAfter(turn: number, solution?: PlayedRun): Seen {
    const group = this.groups.findIndex(({ lines }) => lines === this.linesAt(turn));
    return seenAt(this.groups, group, this.solution, solution);
  }

  /** The run as a scenario. */
  write(commands: readonly Move[], steps: readonly OwnStep[]): Step[] {
    const checksAfter = (turn: number): Step[] =>
      this.all.flatMap(({ check, ...one }) =>
        one.turn === turn && one.value === undefined ? writeCheck(check) : [],
      );
    const writeTurn = ([index, ...inputs]: Move, turn: number): Step[] => {
      const step = itemAt(steps, index);
      const value = this.all.find((one) => one.turn === turn && one.value !== undefined)?.value;
      if (step.keyword !== 'Then' || value !== undefined) return [writeStep(step, inputs, value)];
      return inputOf(step, inputs).lines.map((line) => ({
        keyword: 'When',
        text: `I type ${writeValue(line)}`,
      }));
    };
    return [
      ...checksAfter(-1),
      ...commands.flatMap((move, turn) => [...writeTurn(move, turn), ...checksAfter(turn)]),
      ...this.files.map(([name, text]) =>
        then(FILE_WORDINGS.holds.replace('{name}', writeValue(name)), text),
      ),
    ];
  }

  private linesAt(turn: number): number {
    return this.seen.turns[turn]?.lines ?? 0;
  }

  private addWording(turn: number, step: OwnStep, followsOpening: boolean): void {
    if (followsOpening && this.solution.answersIn({ first: 0, last: 0 }).trim() !== '')
      this.add(-1, { kind: 'anything' });
    if (step.checks.length > 0)
      return this.add(turn, { kind: 'anything' }, this.seen.checked[turn]?.answer ?? null);
    const { ending } = this.seen.transcript;
    const text = this.printedBy(turn);
    const answers = this.strictness.uses(step) ? undefined : this.withoutMenu(text);
    if (answers && step.programCalls.at(-1)?.name === 'output') {
      this.add(turn, { kind: 'anything' });
      return answers.forEach((line) => this.add(turn, { kind: 'has', text: line }));
    }
    const words = this.strictness.expectsValues(step)
      ? safely(() =>
          text
            .trim()
            .split(/\s+/)
            .map((word) => readCell(word)),
        )
      : undefined;
    const printed = words?.length === 1 ? itemAt(words, 0) : (words ?? text);
    const isAboutExit = step.programCalls.at(-1)?.name === 'exit_code';
    const value = isAboutExit ? (ending.kind === 'exit' ? ending.code : 0) : printed;
    this.add(turn, checkOf(step, value), value);
  }

  /** A menu that is shown again may be in any words. Undefined where the text has no line of the opening. */
  private withoutMenu(text: string): string[] | undefined {
    const linesOf = (some: string) => some.split('\n').flatMap((line) => line.trim() || []);
    const menu = linesOf(this.solution.answersIn({ first: 0, last: 0 }));
    const answers = linesOf(text).filter((line) => !menu.includes(line));
    return answers.length < linesOf(text).length && this.seen.run.lines.length > 0
      ? answers
      : undefined;
  }

  /** The solution's answers in the stretch that ends with this turn. */
  private printedBy(turn: number): string {
    return tidiedFile(this.solution.answersIn(this.stretchTo(turn))).replace(/^\n+/, '');
  }

  private stretchTo(turn: number): Stretch {
    const lines = this.linesAt(turn);
    const before = this.groups.findLast((group) => group.lines < lines)?.lines ?? -1;
    const isToEnd =
      lines === this.seen.run.lines.length &&
      this.solution.hasExited &&
      this.strictness.comparesAfterEnd;
    return { first: before + 1, last: isToEnd ? Infinity : lines };
  }

  private add(turn: number, check: Check, value?: Value): void {
    const lines = this.linesAt(turn);
    if (this.groups.at(-1)?.lines !== lines) this.groups.push({ lines, checks: [] });
    // As in a .out file, the solution's prompts are there and optional. A written scenario does without them.
    const isWhole = check.kind === 'prints' && value === undefined;
    const text = textOf(this.solution.piecesIn(this.stretchTo(turn)));
    itemAt(this.groups, -1).checks.push(isWhole ? { ...check, text } : check);
    this.all.push({ turn, check, value });
  }
}

function writeCheck(check: Check): Step {
  if (check.kind === 'exits') return then(WORDINGS.exits.replace('{code}', `${check.code}`));
  if (check.kind === 'has') return then(`the output has ${writeValue(check.text)}`);
  if (check.kind !== 'prints') return then(WORDINGS.anything);
  if (check.text === '') return then(WORDINGS.printsNothing);
  const fitsOnLine = !check.text.includes('\n') && check.text.length < 200;
  return fitsOnLine
    ? then(`it prints ${writeValue(check.text)}`)
    : then(WORDINGS.prints, check.text);
}
