import type { Comparison } from '../../commands/compare/comparison';
import { describeNearMisses } from '../../commands/compare/near-misses';
import { describeQuestion, questionsOf } from '../../commands/compare/questions';
import {
  describeDispute,
  disputesOf,
  hasRun,
  isJudged,
  NOT_JUDGED,
  notesOf,
  unjudgedAmong,
  type Standing,
} from '../../commands/compare/standings';
import { count, oneLine, printable, shorten } from '../../support/text';
import { linkTo } from './place';

function NeedingPerson({ heading, students }: { heading: string; students: readonly Standing[] }) {
  if (students.length === 0) return null;
  return (
    <details class="notice" open>
      <summary>{heading}</summary>
      <ul>
        {students.map((student) => (
          <li>
            <a href={linkTo({ code: student.name })}>{student.name}</a>:{' '}
            {shorten(oneLine(notesOf(student)[0] ?? ''), 300)}
          </li>
        ))}
      </ul>
    </details>
  );
}

/** What needs a person. */
export function Notices({
  comparison,
  standings,
}: {
  comparison: Comparison;
  standings: Standing[];
}) {
  const disputes = disputesOf(comparison);
  const unrun = standings.filter((one) => isJudged(one) && one.column && !hasRun(one.column));
  return (
    <>
      <NeedingPerson heading={NOT_JUDGED} students={unjudgedAmong(standings)} />
      <NeedingPerson heading="None of their code could be run, so they have 0%" students={unrun} />
      {disputes.length > 0 && (
        <details class="notice" open={disputes.length <= 3}>
          <summary>
            Much of the class disagrees with the reference on {count(disputes.length, 'scenario')}
          </summary>
          <ul>
            {disputes.map((dispute, at) => (
              <li>
                <a href={linkTo({ dispute: `${at + 1}` })}>{oneLine(describeDispute(dispute))}</a>
              </li>
            ))}
          </ul>
        </details>
      )}
      {describeNearMisses(comparison).map((text) => (
        <p class="notice">{text}</p>
      ))}
      {questionsOf(comparison).map((question) => (
        <pre class="notice">{printable(describeQuestion(question))}</pre>
      ))}
    </>
  );
}
