import { useState } from 'preact/hooks';
import type { Rules } from '../../katas/house-rules';
import { mancala } from '../../katas/mancala';
import type { LineCase } from '../../katas/mancala/outcomes';
import { mount } from '../mount';
import './board.css';
import { useFilm } from './film';
import { playOut } from './game';
import { Lines } from './lines';
import type { Claim } from './prediction';
import { Table } from './table';
import { useWork, type Update } from './work';

function HouseRules({ rules, update }: { rules: Rules; update: Update }) {
  return (
    <details>
      <summary>
        House rules:{' '}
        {Object.entries(rules)
          .map(([name, value]) => `${name}=${value}`)
          .join(', ')}
      </summary>
      <div class="controls">
        {Object.entries(mancala.houseRules).map(([name, { choices }]) => (
          <label>
            {name}{' '}
            <select
              onChange={({ currentTarget }) =>
                update({
                  rules: { ...rules, [name]: choices[currentTarget.selectedIndex] ?? '' },
                  guess: undefined,
                })
              }
            >
              {choices.map((choice) => (
                <option selected={choice === rules[name]}>{String(choice)}</option>
              ))}
            </select>
          </label>
        ))}
      </div>
    </details>
  );
}

function Page({ givenRules }: { givenRules: Rules }) {
  const { work, update, isKept } = useWork(givenRules);
  const [claim, setClaim] = useState<Claim>();
  const film = useFilm();
  const [, showFrames] = film;

  function replay(line: LineCase): void {
    update({ moves: line.moves, comment: line.comment, guess: undefined });
    setClaim({ ...line, by: 'The line' });
    showFrames(playOut(line.moves, work.rules).frames.flat());
    scrollTo({ top: 0 });
  }

  return (
    <main>
      <h1>Make Mancala scenarios by playing</h1>
      {!isKept && (
        <p class="bad" role="alert">
          This browser will not keep your work. Download it before you leave.
        </p>
      )}
      <div class="columns">
        <section>
          <HouseRules rules={work.rules} update={update} />
          <Table work={work} update={update} film={film} claim={claim} setClaim={setClaim} />
        </section>
        <Lines work={work} update={update} onReplay={replay} />
      </div>
    </main>
  );
}

mount((data) => <Page givenRules={data as Rules} />);
