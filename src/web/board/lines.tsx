import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';

import { splitLines } from '../../support/text';
import type { Desk } from './desk';
import { Exports } from './exports';
import { Meter } from './meter';
import { review, type Review } from './review';
import { withLine } from './work';

export function Lines({ desk, onReplay }: { desk: Desk; onReplay: (line: string) => void }) {
  const { lines: text, rules } = desk.work;
  const [{ lines, mistakes, reviewed }, setReview] = useState<Review>({
    lines: [],
    mistakes: [],
    reviewed: [],
  });
  const [edited, setEdited] = useState<{ line: number }>();
  useEffect(() => {
    let isCurrent = true;
    const timer = setTimeout(
      () => void review(text, rules).then((next) => isCurrent && setReview(next)),
    );
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [text, rules]);

  const written = splitLines(text);
  /** The list lags behind the text, so a row acts on its own line, wherever that is by now. */
  const onLine = (listed: number, act: (line: number) => void) => () => {
    const line = numberNow(listed, reviewed, written);
    if (line !== undefined) act(line);
  };
  function remove(line: number): void {
    setEdited(undefined);
    desk.act({ lines: written.toSpliced(line - 1, 1).join('\n') });
  }
  return (
    <section>
      <h2>Your lines</h2>
      <textarea
        aria-label="Your lines"
        rows={6}
        wrap="off"
        spellcheck={false}
        placeholder="Cases that you add come here. You can also type or paste lines, and replay them."
        value={text}
        onInput={(event) => desk.act({ lines: event.currentTarget.value }, 'lines')}
      />
      <ul class="lines">
        {lines.map(({ scenario: { line, name, problem }, isRight }) => (
          <li>
            <span class={isRight ? 'good' : 'bad'}>
              {isRight ? '✓' : '✗'} line {line}
            </span>{' '}
            <span class="wide">
              {problem ?? (isRight ? name : `${name} (wrong under these rules)`)}
            </span>
            {problem === undefined && (
              <button
                aria-label={`Replay line ${line}`}
                onClick={() => onReplay(reviewed[line - 1] ?? '')}
              >
                Replay
              </button>
            )}
            <button
              aria-label={`Edit line ${line}`}
              onClick={onLine(line, (now) => setEdited({ line: now }))}
            >
              Edit
            </button>
            <button
              aria-label={`Delete line ${line}`}
              onClick={({ detail: clicks }) => clicks < 2 && onLine(line, remove)()}
            >
              Delete
            </button>
          </li>
        ))}
      </ul>
      {edited && (
        <Editor key={edited} desk={desk} line={edited.line} onDone={() => setEdited(undefined)} />
      )}
      <RemovedLines desk={desk} />
      <Exports work={desk.work} scenarios={lines.map(({ scenario }) => scenario)} />
      <Meter mistakes={mistakes} />
    </section>
  );
}

/** Undefined where that line has gone, or one of several that are alike has. */
function numberNow(line: number, earlier: string[], now: string[]): number | undefined {
  const placesIn = (lines: string[]): number[] =>
    lines.flatMap((one, at) => (one === earlier[line - 1] ? at + 1 : []));
  const [before, after] = [placesIn(earlier), placesIn(now)];
  return after.length < before.length ? undefined : after[before.indexOf(line)];
}

/** Each keystroke goes straight to the lines, so there is no draft to lose. */
function Editor({
  desk: { work, act },
  line,
  onDone,
}: {
  desk: Desk;
  line: number;
  onDone: () => void;
}) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.focus(), []);
  const written = splitLines(work.lines);
  const [own, setOwn] = useState(written[line - 1]);
  // Undo, or another tab, has put some other line there.
  if (written[line - 1] !== own) return null;
  return (
    <form class="controls" onSubmit={(event) => (event.preventDefault(), onDone())}>
      <input
        ref={input}
        class="wide"
        aria-label={`Text of line ${line}`}
        value={written[line - 1]}
        onInput={({ currentTarget: { value } }) => {
          setOwn(value);
          act({ lines: written.with(line - 1, value).join('\n') }, `line ${line}`);
        }}
      />
      <button>Done</button>
    </form>
  );
}

function RemovedLines({ desk: { removedLines, work, act } }: { desk: Desk }) {
  if (removedLines.length === 0) return null;
  return (
    <details>
      <summary>Lines that were removed ({removedLines.length})</summary>
      <ul class="lines">
        {removedLines.map((line) => (
          <li>
            <code class="wide">{line}</code>
            <button onClick={() => act({ lines: withLine(work.lines, line) })}>Put it back</button>
          </li>
        ))}
      </ul>
    </details>
  );
}
