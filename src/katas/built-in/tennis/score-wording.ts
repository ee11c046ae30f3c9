import { invalid } from '../../../model/verdict';
import { quote } from '../../../support/text';
import type { Sides } from '../sides';
import { CALLS } from './domain/tennis-game';

const DIGITS = ['0', '15', '30', '40'];

export interface WrittenScore {
  /** The call that `TennisGame.score` gives. */
  readonly call: string;
  /** The fewest points that make it. */
  readonly points: [number, number];
}

/** Reads a score as people write it: `thirty, love`, `30-0`, `15 all`, `advantage player 1`. */
export function readScore(text: string, players: Sides): WrittenScore | undefined {
  if (/^deuce$/i.test(text)) return { call: 'deuce', points: [3, 3] };

  const ahead = /^advantage (?:to |for )?(.+)$/i.exec(text)?.[1];
  const winner = /^(.+) won$/i.exec(text)?.[1];
  const leader = ahead ?? winner;
  if (leader !== undefined) {
    const side = players.sideOf(leader.replace(/^"(.*)"$/, '$1'));
    const name = players.nameOf(side);
    const trailing = ahead ? 3 : 0;
    return {
      call: ahead ? `advantage ${name}` : `${name} won`,
      points: side === 1 ? [4, trailing] : [trailing, 4],
    };
  }

  const [, left = '', right = ''] = /^(\w+)(?: ?[-–:,] ?| )(\w+)$/.exec(text.toLowerCase()) ?? [];
  const first = pointsCalled(left);
  const second = right === 'all' ? first : pointsCalled(right);
  if (first < 0 || second < 0) return undefined;
  const isDeuce = left === '40' && second === 3;
  return { call: isDeuce ? 'deuce' : `${CALLS[first]}, ${CALLS[second]}`, points: [first, second] };
}

export function requireScore(text: string, players: Sides): WrittenScore {
  const score = readScore(text, players);
  if (score) return score;
  throw invalid(
    `${quote(text)} is not a tennis score. Write one like "thirty, love", "30-15", "deuce" or "advantage ${players.nameOf(1)}".`,
  );
}

function pointsCalled(word: string): number {
  return Math.max(CALLS.indexOf(word), DIGITS.indexOf(word));
}
