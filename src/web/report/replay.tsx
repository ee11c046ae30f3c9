import { verdictAt, type Column, type Comparison } from '../../commands/compare/comparison';
import type { ShownGame } from '../../model/cause';
import type { Observation } from '../../model/outcome';
import { printable } from '../../support/text';
import { MessageView } from '../finding-view';
import { ObservationView } from '../observation-view';

interface Stepping {
  /** The move that the reader is at, if they have moved. */
  readonly move?: string;
  readonly onMove: (move: string) => void;
}

interface Props extends Stepping {
  readonly game: Pick<ShownGame, 'labels' | 'trace'> & Partial<ShownGame>;
  readonly expected: Comparison['expected'];
  /** The code's answer to each move, where that is known without `answers`. */
  readonly answerAt?: (move: number) => Observation | undefined;
}

export function GameReplay({ game, expected, answerAt, move, onMove }: Props) {
  const { picture, unit = 'move' } = expected ?? {};
  const { labels, trace, at: firstWrong, answers = [] } = game;
  const at = trace[Number(move)] ? Number(move) : (firstWrong ?? labels.length);
  const wanted = trace[at] ?? {};
  const seen =
    firstWrong === undefined ? answerAt?.(at) : at < firstWrong ? wanted : answers[at - firstWrong];
  const goTo = (next: number) => trace[next] && onMove(`${next}`);
  return (
    <>
      <div class="controls">
        <button aria-disabled={at === 0} onClick={() => goTo(at - 1)}>
          ← Back
        </button>
        <input
          type="range"
          aria-label="Move"
          min={0}
          max={labels.length}
          value={at}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
        <button aria-disabled={at === labels.length} onClick={() => goTo(at + 1)}>
          Next →
        </button>
        <span role="status">
          {at === 0 ? 'At the start' : `After ${unit} ${at} (${labels[at - 1]})`}
          {at === firstWrong && <strong class="bad">: the first that is wrong</strong>}
        </span>
      </div>
      <div class="side-by-side">
        <ObservationView label="expected" picture={picture} seen={wanted} other={seen} />
        {seen ? (
          <ObservationView label="actual" picture={picture} seen={seen} other={wanted} />
        ) : (
          <p class="faint">
            The code's answer to this {unit} was not recorded. "kataref run --impl" plays any
            scenario in full.
          </p>
        )}
      </div>
    </>
  );
}

export function CaseReplay({
  comparison,
  column,
  index,
  ...stepping
}: Stepping & { comparison: Comparison; column: Column; index: number }) {
  const { expected } = comparison;
  const { steps = '', names = [] } = comparison.cases[index] ?? {};
  const failure = column.failures[index];
  const ending = typeof failure === 'object' ? failure : undefined;
  const played = expected?.games[index];
  const game =
    played && renamed({ ...played, ...column.replays[index] }, expected.names ?? [], names);
  const answerAt = (move: number) =>
    move === game?.labels.length
      ? verdictAt(column, index) === 'passed'
        ? game.trace[move]
        : ending
      : undefined;
  return (
    <div class="replay">
      {game && <GameReplay game={game} expected={expected} answerAt={answerAt} {...stepping} />}
      {!game && ending && (
        <ObservationView label="actual" picture={expected?.picture} seen={ending} />
      )}
      {typeof failure === 'string' && <MessageView text={failure} />}
      <details open={!game || expected?.unit !== undefined}>
        <summary>The steps</summary>
        <pre>{printable(steps)}</pre>
      </details>
    </div>
  );
}

/** A replay is played under kataref's own names, and is shown under the scenario's. */
function renamed(
  game: Props['game'],
  ours: readonly string[],
  theirs: readonly string[],
): Props['game'] {
  const rename = (_: string, value: unknown): unknown =>
    typeof value === 'string'
      ? value.replace(/\p{L}+/gu, (word) => theirs[ours.indexOf(word)] ?? word)
      : value;
  return JSON.parse(JSON.stringify(game), rename) as Props['game'];
}
