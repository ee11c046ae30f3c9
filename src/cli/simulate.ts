import { randomInt } from 'node:crypto';
import { Command } from '@commander-js/extra-typings';
import { byVowels, fairCoin } from '../katas/built-in/volleyball/domain/odds';
import { simulationTable } from '../katas/built-in/volleyball/domain/simulation';
import { VolleyballGame } from '../katas/built-in/volleyball/domain/volleyball-game';
import { renderTable } from '../reports/terminal/table';
import { seededRandom } from '../support/random';
import { formatNumber, oneLine } from '../support/text';
import { seedOption } from './options';
import { print } from './print';

export const simulateCommand = () =>
  new Command('simulate')
    .description('play many volleyball games, and show how often the first team wins')
    .addOption(seedOption())
    .option('--home <name>', 'the first team', 'beachfront boppers')
    .option('--away <name>', 'the second team', 'valley volleyers')
    .option('--vowels', "a team's chance of a point is its share of the vowels in the two names")
    .action(({ home, away, vowels, seed = randomInt(1_000_000) }) => {
      const options = { odds: vowels ? byVowels : fairCoin, random: seededRandom(seed) };
      const rows = simulationTable(() => new VolleyballGame(home, away, options)).map((row) => [
        formatNumber(row.games),
        ...[row.homeFraction, row.distanceFromHalf, row.typicalDistance].map((n) => n.toFixed(5)),
      ]);
      const table = renderTable([['n', 'first-team wins', 'distance from 0.5', '0.4/√n'], ...rows]);
      print(`${oneLine(`${home} against ${away}`)} (--seed ${seed})\n\n${table}`);
    });
