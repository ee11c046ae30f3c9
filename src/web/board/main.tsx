import { parseLine } from '../../katas/built-in/mancala/lines/parse-line';
import { ruleOptions, type Rules } from '../../katas/house-rules';
import { oneLine, shorten } from '../../support/text';
import { mount } from '../mount';
import './board.css';
import { useDesk, type Desk } from './desk';
import { useFilm } from './film';
import { HouseRules } from './house-rules';
import { Lines } from './lines';
import { playOut } from './play-out';
import { Table } from './table';

function OtherGames({ desk: { otherGames, work, act } }: { desk: Desk }) {
  if (otherGames.length === 0) return null;
  return (
    <details>
      <summary>Your other games ({otherGames.length})</summary>
      <ul class="lines">
        {otherGames.map((game) => (
          <li>
            <span class="wide">
              {oneLine(game.comment)}{' '}
              <span class="faint">
                {[shorten(game.moves.join(','), 60), ...ruleOptions(game.rules, work.rules)].join(
                  ' ',
                )}
              </span>
            </span>
            <button onClick={() => act({ ...game, guess: null, claim: null })}>
              Go back to it
            </button>
          </li>
        ))}
      </ul>
    </details>
  );
}

function Page({ givenRules }: { givenRules: Rules }) {
  const desk = useDesk(givenRules);
  const film = useFilm();
  const [, showFrames] = film;

  function replay(line: string): void {
    const { moves, comment, outcome, bins } = parseLine(line);
    desk.act({ moves, comment, guess: null, claim: { by: 'The line', outcome, bins, line } });
    showFrames(playOut(moves, desk.work.rules).frames.flat());
    scrollTo({ top: 0 });
  }

  return (
    <main>
      <h1>Make Mancala scenarios by playing</h1>
      {!desk.isKept && (
        <p class="bad" role="alert">
          This browser will not keep your work. Download it before you leave.
        </p>
      )}
      <div class="columns">
        <section>
          <HouseRules desk={desk} />
          <Table desk={desk} film={film} />
          <OtherGames desk={desk} />
        </section>
        <Lines desk={desk} onReplay={replay} />
      </div>
    </main>
  );
}

mount((data) => <Page givenRules={data as Rules} />);
