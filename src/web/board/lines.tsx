import { useEffect, useState } from 'preact/hooks';
import type { MistakeResult } from '../../judge/catching';
import { ruleOptions, rulesOf } from '../../katas/house-rules';
import { mancala } from '../../katas/mancala';
import type { LineCase } from '../../katas/mancala/outcomes';
import { parseLine } from '../../katas/mancala/lines/parse-line';
import { writeFeature } from '../../scenarios/write-gherkin';
import { messageOf } from '../../support/errors';
import { splitLines } from '../../support/text';
import { review, type Review } from './review';
import type { Update, Work } from './work';

interface Props {
  readonly work: Work;
  readonly update: Update;
  readonly onReplay: (line: LineCase) => void;
}

export function Lines({ work: { lines: text, rules }, update, onReplay }: Props) {
  const [{ lines, mistakes }, setReview] = useState<Review>({ lines: [], mistakes: [] });
  useEffect(() => {
    let isCurrent = true;
    void review(text, rules).then((reviewed) => isCurrent && setReview(reviewed));
    return () => void (isCurrent = false);
  }, [text, rules]);

  const readable = lines.map(({ scenario }) => scenario).filter((scenario) => scenario.isLine);
  const withCommand = (file: string, content: string): string =>
    `# ${['kataref run mancala', file, ...ruleOptions(rules, rulesOf(mancala))].join(' ')}\n${content}`;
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
        onInput={(event) => update({ lines: event.currentTarget.value })}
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
                onClick={() => onReplay(parseLine(splitLines(text)[line - 1] ?? ''))}
              >
                Replay
              </button>
            )}
          </li>
        ))}
      </ul>
      {readable.length > 0 && (
        <>
          <Export
            what="the lines"
            file="scenarios.txt"
            content={withCommand('scenarios.txt', text)}
          />
          <Export
            what="the Gherkin"
            file="mancala.feature"
            content={withCommand('mancala.feature', writeFeature('My Mancala cases', readable))}
          />
        </>
      )}
      <Meter mistakes={mistakes} />
    </section>
  );
}

function Export({ what, file, content }: { what: string; file: string; content: string }) {
  const [news, setNews] = useState('');
  useEffect(() => setNews(''), [content]);

  function download(): void {
    const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
    Object.assign(document.createElement('a'), { href, download: file }).click();
    URL.revokeObjectURL(href);
  }

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(content);
      setNews('Copied.');
    } catch (error) {
      setNews(`This browser would not copy (${messageOf(error)}). Download it instead.`);
    }
  }

  return (
    <div class="controls">
      <button onClick={download}>Download {what}</button>
      <button onClick={() => void copy()}>Copy {what}</button>
      <span aria-live="polite">{news}</span>
    </div>
  );
}

function Meter({ mistakes }: { mistakes: MistakeResult[] }) {
  const caught = mistakes.filter((mistake) => mistake.caught);
  return (
    <>
      <h2 id="meter">
        Your lines catch {caught.length} of {mistakes.length} known mistakes
      </h2>
      <progress aria-labelledby="meter" value={caught.length} max={mistakes.length || 1} />
      <details>
        <summary>Caught: code that…</summary>
        <ul>
          {caught.map(({ name }) => (
            <li>{name}</li>
          ))}
        </ul>
      </details>
      <details>
        <summary>Still missed: code that…</summary>
        <ul>
          {mistakes
            .filter((mistake) => !mistake.caught)
            .map(({ name, hint }) => (
              <li>
                {name}. <span class="faint">{hint}</span>
              </li>
            ))}
        </ul>
      </details>
    </>
  );
}
