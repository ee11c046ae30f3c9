import { useEffect, useState } from 'preact/hooks';
import { mancala } from '../../katas/built-in/mancala';
import { ruleOptions, rulesOf } from '../../katas/house-rules';
import type { Scenario } from '../../model/scenario';
import { writeFeature } from '../../scenarios/write-gherkin';
import { messageOf } from '../../support/errors';
import { count, oneLine, splitLines } from '../../support/text';
import { withLine, type Work } from './work';

export function Exports({
  work: { lines, rules },
  scenarios,
}: {
  work: Work;
  scenarios: Scenario[];
}) {
  const readable = scenarios.filter(({ isLine }) => isLine);
  const written = splitLines(lines);
  const unreadable = scenarios.flatMap(({ isLine, line }) =>
    isLine ? [] : `# Line ${line} cannot be read: ${oneLine(written[line - 1] ?? '')}\n`,
  );
  const commandFor = (file: string): string =>
    `# ${['kataref run mancala', file, ...ruleOptions(rules, rulesOf(mancala))].join(' ')}`;
  // It comes last, so that each line has the same number in the file as here.
  const command = commandFor('scenarios.txt');
  const text = written.includes(command) ? lines : withLine(lines, command);
  const gherkin = `${commandFor('mancala.feature')}\n${unreadable.join('')}${writeFeature('My Mancala cases', readable)}`;
  return (
    <>
      {lines.trim() !== '' && <Export what="the lines" file="scenarios.txt" content={text} />}
      {readable.length > 0 && (
        <Export what="the Gherkin" file="mancala.feature" content={gherkin} />
      )}
      {readable.length > 0 && unreadable.length > 0 && (
        <p class="bad">
          The Gherkin has {count(unreadable.length, 'unreadable line')} only in a comment.
        </p>
      )}
    </>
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
