import type { Comparison, StoredFinding } from '../../commands/compare/comparison';
import { feedbackOn } from '../../commands/compare/feedback';
import { feedbackFilesOf } from '../../commands/compare/feedback-files';
import { isJudged, notesOf, type Standing } from '../../commands/compare/standings';
import { describeScore } from '../../judge/marks';
import { printable } from '../../support/text';
import { CausesView } from '../finding-view';
import { MarksView } from '../parts';
import { LostMarks } from './marks';
import { amendPlace, linkTo, type Place } from './place';
import { GameReplay } from './replay';

interface Props {
  readonly comparison: Comparison;
  readonly code: Standing;
  readonly standings: readonly Standing[];
  readonly place: Place;
}

/** Their marks, and the same causes as their feedback has. */
export function StudentView({ comparison, code, standings, place }: Props) {
  const { name, score, marked, classmates, column } = code;
  const { expected } = comparison;
  const file = feedbackFilesOf(comparison).get(name) ?? '';
  const suites = standings.filter(
    (one) => one.scenarios.length > 0 && (!one.isStudent || one === code),
  );

  function replayOf(finding: StoredFinding & { case?: number }, at: number) {
    // The first release kept a replay only with a case.
    const played = expected?.games[finding.case ?? NaN];
    const game =
      finding.replay ?? (played && { ...played, ...column?.replays[finding.case ?? NaN] });
    const cause = `${at + 1}`;
    // A call in the code's own language says more than a replay does.
    return finding.call === undefined && game ? (
      <div class={place.cause === cause ? 'current' : ''}>
        <GameReplay
          game={game}
          expected={expected}
          move={place.cause === cause ? place.move : undefined}
          onMove={(move) => amendPlace({ cause, move })}
        />
      </div>
    ) : undefined;
  }

  return (
    <>
      <p class="controls">
        <a href={file.split('/').map(encodeURIComponent).join('/')}>Their feedback page</a>
        {(column ? suites : []).map((author) => (
          <a href={linkTo({ code: name, author: author.name })}>
            {author === code ? 'Their own' : `${author.name}'s`} scenarios
          </a>
        ))}
      </p>
      {notesOf(code).map((note) => (
        <pre>{printable(note)}</pre>
      ))}
      <p>
        {isJudged(code)
          ? `It earns ${describeScore(score)} marks.`
          : 'It could not be judged, so it has no mark.'}
        {classmates.of > 0 && ` It passes ${describeScore(classmates)} of classmates' cases.`}
      </p>
      {isJudged(code) && <MarksView marked={marked} />}
      {isJudged(code) && <LostMarks student={code} standings={standings} />}
      {column && (
        <CausesView
          feedback={feedbackOn(column, comparison)}
          expected={expected}
          replayOf={replayOf}
        />
      )}
    </>
  );
}
