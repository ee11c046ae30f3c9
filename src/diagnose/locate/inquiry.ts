import type { Host } from '../../execution/host';
import { preferred } from '../../languages/source/ranking';
import { remember } from '../../support/collections';
import type { Clues } from './clues';
import type { EditedCopy } from './edits/edited-copy';
import type { Edit } from './edits/editor';
import { RANK_OF_COPY } from './edits/values';
import {
  handsOn,
  isOverflow,
  ofException,
  ofFixedAnswer,
  ofHang,
  ofReturn,
  type Evidence,
} from './evidence';
import { forgivenIn } from './forgiven';
import type { Instrumenter } from './instrument';
import type { Covered, Instrumented } from './instrumented';
import type { Sample } from './sample';
import { ofChangedList, ofMissingReturn } from './slips';
import { ONE_CHANGE, WrongAnswers } from './wrong-answers';

interface Found {
  readonly evidence?: Evidence;
  readonly isShared: boolean;
}

/** Weighs the evidence for the faults of one program, the strongest kind first. */
export class Inquiry {
  private readonly known: Evidence[] = [];
  private readonly answers = new Map<Clues, Promise<WrongAnswers | undefined>>();
  private readonly wrong = new Map<Clues, Promise<Covered[]>>();
  private faultsSoFar = 0;

  constructor(
    private readonly code: Instrumented,
    private readonly instrumenter: Instrumenter,
    private readonly mayChangeValues: boolean,
    private readonly strict: Host | undefined,
    private readonly edited: () => Promise<EditedCopy | undefined>,
  ) {}

  async into(faults: readonly Clues[]): Promise<(Found | undefined)[]> {
    const found = new Map<Clues, Found>();
    const seek = async (clues: Clues, find: () => Promise<Evidence | undefined>): Promise<void> => {
      const shared = await this.accountFor(clues);
      const evidence = shared ?? (await find());
      if (evidence) found.set(clues, { evidence, isShared: evidence === shared });
      if (evidence && !shared) this.known.push(evidence);
    };
    // A fix for a later fault may account for an earlier one.
    for (const clues of faults)
      await seek(clues, () => this.sureEvidence(clues, faults[0] ?? clues));
    for (const clues of faults) {
      const isFirst = this.faultsSoFar++ === 0;
      if (!found.has(clues))
        await seek(clues, () => this.otherEvidence(clues, isFirst, faults.length === 1));
    }
    return faults.map((clues) => found.get(clues));
  }

  async accountsForEach(evidence: Evidence, wrong: readonly Sample[]): Promise<boolean[]> {
    await this.code.cover(wrong);
    const answers: boolean[] = [];
    for (const sample of wrong) {
      const covered = await this.stillWrongAmong([sample]);
      answers.push(covered.length > 0 && (await evidence.accountsFor?.(covered)) === true);
    }
    return answers;
  }

  private async accountFor(clues: Clues): Promise<Evidence | undefined> {
    const wrong = clues.isHalt || this.known.length === 0 ? [] : await this.stillWrong(clues);
    for (const evidence of wrong.length > 0 ? this.known : [])
      if (await evidence.accountsFor?.(wrong)) return evidence;
    return undefined;
  }

  /** A slip that has a name, or one change that mends the fault for good. */
  private async sureEvidence(clues: Clues, first: Clues): Promise<Evidence | undefined> {
    if (!clues.mayEdit) return this.lastingFix(clues, first);
    const { sites } = this.instrumenter;
    const wrong = await this.stillWrong(
      clues.isHalt ? { ...clues, wrong: clues.wrong.slice(0, 1) } : clues,
    );
    const missing =
      clues.lacksValue &&
      wrong[0] &&
      ofMissingReturn(
        wrong[0],
        await this.code.cover(clues.right),
        sites,
        clues.isValueKept === true,
      );
    // Where other samples get a wrong value, the return may be there, but in the wrong place.
    if (missing && (await missing.accountsFor?.(wrong))) return missing;
    const changedList = ofChangedList(wrong, sites);
    const fix = changedList ? undefined : await this.lastingFix(clues, first);
    const edits = (fix && !fix.isTurn) || wrong.length === 0 ? [] : await this.editsFor(clues);
    const isCopyEnough = edits.some(({ rank }) => rank === RANK_OF_COPY);
    // To add to a list of work while going through it can be just what is meant.
    if (changedList && (isCopyEnough || (edits.length === 0 && !changedList.isAdding)))
      return changedList;
    // The missing return explains the example, but it cannot be the title of all the failures.
    return (
      this.byEdits(edits, clues) ?? fix ?? (missing ? { ...missing, slip: undefined } : undefined)
    );
  }

  private async editsFor(clues: Clues): Promise<Edit[]> {
    // A name that does not exist is wrong where it stands.
    const isInPlace = /^(Name|Syntax|Reference|Import)Error$/.test(clues.thrown?.types[0] ?? '');
    // One wrong sample may be mended by luck.
    const isTelling = clues.wrong.length + clues.right.length > 3;
    return (
      (this.mayChangeValues &&
        isTelling &&
        !isInPlace &&
        (await (await this.edited())?.fixesFor(clues))) ||
      []
    );
  }

  private byEdits(edits: readonly Edit[], { thrown }: Clues): Evidence | undefined {
    const [thrownAt] = (thrown && ofException(thrown, this.instrumenter)?.spans) ?? [];
    const spans = preferred(edits, [({ from }) => Number(from === thrownAt?.from)]);
    if (spans.length === 0) return undefined;
    const onward =
      thrownAt && thrownAt.from !== spans[0]?.from
        ? ` The exception in line ${thrownAt.from} follows from it.`
        : '';
    const [first] = spans;
    const { slip, why = ONE_CHANGE } = first?.lesson ?? {};
    return {
      spans,
      slip: slip && `${first?.ownerName || 'The code'} ${slip}`,
      why: `${why}${onward}`,
      accountsFor: async (wrong) =>
        ((await (await this.edited())?.holdingFor(wrong, spans)) ?? []).length > 0,
    };
  }

  private async lastingFix(clues: Clues, first: Clues) {
    if (
      clues.isHalt ||
      clues.thrown !== undefined ||
      clues.wrongKind !== undefined ||
      !this.mayChangeValues
    )
      return undefined;
    const fix = await (await this.answersOf(clues))?.byLastingFix();
    // Where the first fault may have spoilt the state, a fix that leaves it standing may only make up for it.
    const isSuspect = clues.hidesState && clues !== first && this.known.length === 0;
    return isSuspect && !(await fix?.accountsFor?.(await this.stillWrong(first))) ? undefined : fix;
  }

  private async otherEvidence(clues: Clues, isFirst: boolean, isOnly: boolean) {
    const { code } = this;
    const { sites } = this.instrumenter;
    // Endless recursion is stopped wherever it happens to be.
    if (clues.thrown)
      return clues.mayEdit && isOverflow(clues.thrown)
        ? undefined
        : ofException(clues.thrown, this.instrumenter);
    const [shortest] = await code.cover(clues.wrong.slice(0, 1));
    if (!shortest || clues.isHalt) return shortest && ofHang(shortest, sites);
    const forgiven = this.strict && (await forgivenIn(shortest, this.strict));
    if (forgiven?.where) return ofException(forgiven, this.instrumenter);
    const behind =
      clues.wrongKind === undefined ? [] : await code.countsBehind(shortest, clues.wrongKind);
    const [returned] = behind.flatMap((counts) => ofReturn(counts, sites) ?? []);
    if (returned && !(clues.mayEdit && returned.spans.every(handsOn))) return returned;
    const fixedAnswer = clues.isReturned && ofFixedAnswer(shortest, sites);
    if (fixedAnswer) return fixedAnswer;
    const answers = await this.answersOf(clues);
    const fix =
      this.mayChangeValues && !clues.isYesOrNo ? await answers?.byPassingFix() : undefined;
    if (!clues.hidesState) return fix ?? answers?.byCoverage(isOnly);
    // State that one fault has spoilt makes right lines look wrong, each in its own way.
    // A constant has no state to spoil. Any other condition is trusted only for the first fault.
    const isTrusted = fix?.isConstant || (isFirst && (isOnly || fix?.goesBothWays));
    if (fix && isTrusted) return fix;
    const byCoverage = isFirst ? answers?.byCoverage(isOnly) : undefined;
    const byOwnLines = clues.areWritten ? answers?.byOwnLines() : undefined;
    return (
      byCoverage ??
      byOwnLines ??
      (isOnly ? answers?.byLastAction() : undefined) ??
      answers?.byOnlyLine()
    );
  }

  private answersOf(clues: Clues): Promise<WrongAnswers | undefined> {
    return remember(this.answers, clues, async () => {
      const wrong = await this.stillWrong(clues);
      if (wrong.length === 0) return undefined;
      const right = await this.code.cover(clues.right);
      return new WrongAnswers(this.code, this.instrumenter.sites, wrong, right, clues);
    });
  }

  /** A copy that does not go wrong where the code does says nothing about it. */
  private stillWrong(clues: Clues): Promise<Covered[]> {
    return remember(this.wrong, clues, () => this.stillWrongAmong(clues.wrong));
  }

  private async stillWrongAmong(wrong: readonly Sample[]): Promise<Covered[]> {
    const samples = await this.code.cover(wrong);
    const holds = await Promise.all(samples.map((sample) => sample.holds(sample.replies)));
    return samples.filter((_, at) => !holds[at]);
  }
}
