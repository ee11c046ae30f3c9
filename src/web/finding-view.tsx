import type { ComponentChildren } from 'preact';
import type { Comparison, StoredFinding } from '../commands/compare/comparison';
import type { Feedback, Lost } from '../commands/compare/feedback';
import { rounded } from '../judge/marks';
import type { Diagnosis } from '../model/cause';
import { count, oneLine, printable } from '../support/text';
import { describePasting, describeRule, describeWhere, numberedLines } from './cause-text';
import { ObservationView } from './observation-view';

/** Two drawings side by side are taken apart, so that a narrow screen can show one below the other. */
export function MessageView({ text }: { text: string }) {
  const parts = printable(text).split(/(?:^|\n\n)(expected +actual\n.*?)(?:\n\n|$)/s);
  return (
    <>
      {parts.map((part, at) => {
        if (at % 2 === 0) return part !== '' && <pre>{part}</pre>;
        const middle = part.indexOf('actual');
        const half = (from: number, to?: number) =>
          part.replace(/.+/g, (line) => line.slice(from, to).trimEnd());
        return (
          <div class="side-by-side">
            <pre>{half(0, middle)}</pre>
            <pre>{half(middle)}</pre>
          </div>
        );
      })}
    </>
  );
}

/** The rule, and the student's own lines. */
export function DiagnosisView({ diagnosis }: { diagnosis: Partial<Diagnosis> }) {
  const [rule, where] = [describeRule(diagnosis), describeWhere(diagnosis)];
  const [lines, { mark }] = [numberedLines(diagnosis), diagnosis];
  return (
    <>
      {rule && <p>{oneLine(rule)}</p>}
      {where && <p>{oneLine(where)}</p>}
      {lines.length > 0 && (
        <pre class="listing">
          {lines.map(([number, line]) => (
            <mark data-line={number}>
              {printable(line.slice(0, mark?.from))}
              {mark && <u>{printable(line.slice(mark.from, mark.to))}</u>}
              {mark && printable(line.slice(mark.to))}
            </mark>
          ))}
        </pre>
      )}
    </>
  );
}

interface Props {
  readonly feedback: Feedback;
  readonly expected: Comparison['expected'];
  /** For a page that can step through a finding's game. */
  readonly replayOf?: (finding: StoredFinding, at: number) => ComponentChildren;
}

/** One block a cause. */
export function CausesView({ feedback: { findings, untold }, expected, replayOf }: Props) {
  const others = untold.map((lost) => (
    <section>
      <h3 class="bad">✗ {titleOf(lost)}</h3>
      <MessageView text={lost.message ?? ''} />
    </section>
  ));
  return (
    <>
      {(findings.length || untold.length) > 1 && (
        <p>Start with the first fault, since it may bring about the others.</p>
      )}
      {findings.map((finding, at) => (
        <FindingView finding={finding} isDrawn={expected?.picture !== undefined}>
          {replayOf?.(finding, at) ?? <WrongMove finding={finding} expected={expected} />}
        </FindingView>
      ))}
      {findings.length > 0 && untold.length > 0 ? (
        <details>
          <summary>Other failures, perhaps with the same cause</summary>
          {others}
        </details>
      ) : (
        others
      )}
    </>
  );
}

function FindingView(props: {
  finding: Feedback['findings'][number];
  isDrawn: boolean;
  children: ComponentChildren;
}) {
  const { title, lost, mistake, hint, scenario, difference, replay } = props.finding;
  const marks = lost.reduce((sum, { scenario: one }) => sum + (one.marks ?? 1), 0);
  // There is nothing to paste where the student has the scenario already, or could not run it.
  const isOnlyShown = (!replay && lost.length > 0) || props.finding.needsCheck;
  return (
    <section>
      <h3 class="bad">
        ✗ {oneLine(title)}
        {lost.length > 0 &&
          ` (${count(lost.length, 'marked scenario')}, ${count(rounded(marks), 'mark')})`}
      </h3>
      {props.children}
      {mistake !== null && (
        <p>
          It behaves like: <strong>{mistake}</strong>. {hint}
        </p>
      )}
      <DiagnosisView diagnosis={props.finding} />
      <details open={!props.isDrawn}>
        <summary>
          {isOnlyShown ? 'The scenario that shows it:' : describePasting(scenario, props.finding)}
        </summary>
        <pre>{printable(scenario)}</pre>
      </details>
      {lost.length > 0 && <LostView lost={lost} shown={difference} isOpen={!props.isDrawn} />}
    </section>
  );
}

const LOST_LISTED = 20;

const titleOf = ({ scenario: { file, line, name }, verdict }: Lost): string =>
  oneLine(`${file}:${line} ${name} (${verdict})`);

/** The marked scenarios of one cause, and the message of the shortest unless that is shown already. */
function LostView({
  lost,
  shown,
  isOpen,
}: {
  lost: readonly Lost[];
  shown: string;
  isOpen: boolean;
}) {
  return (
    <details open={isOpen}>
      <summary>The marked scenarios that it fails</summary>
      <ul>
        {lost.slice(0, LOST_LISTED).map((one, at) => (
          <li>
            {titleOf(one)}
            {at === 0 && one.message && one.message !== shown && <MessageView text={one.message} />}
          </li>
        ))}
        {lost.length > LOST_LISTED && <li>… and {lost.length - LOST_LISTED} more</li>}
      </ul>
    </details>
  );
}

function WrongMove({ finding, expected }: Pick<Props, 'expected'> & { finding: StoredFinding }) {
  const { picture } = expected ?? {};
  const { labels = [], trace = [], at = 0, answers: [seen] = [] } = finding.replay ?? {};
  const [before, wanted] = [trace[at - 1], trace[at]];
  if (!picture || !wanted || !seen) return <MessageView text={finding.difference} />;
  return (
    <div class="side-by-side">
      {before && (
        <ObservationView
          label={`before move ${at} (${labels[at - 1]})`}
          picture={picture}
          seen={before}
        />
      )}
      <ObservationView label="expected" picture={picture} seen={wanted} other={seen} />
      <ObservationView label="actual" picture={picture} seen={seen} other={wanted} />
    </div>
  );
}
