import { readFileSync } from 'node:fs';
import { writeClass } from './compare';
import { kataref, report } from './measure';

const SOWING = 'last = index\n';

/** A class in which five students go wrong, in the given way, on about one case in ten. */
function compareWith(name: string, statement: string) {
  const fault = `${SOWING}        if stones >= 10 or stones + index == 20:\n            ${statement}\n`;
  const { folder } = writeClass(name, 100, 20, { everyTwentieth: [SOWING, fault] });
  const { seconds } = kataref(['compare', 'mancala', folder, '--out', `${folder}-report`], 0, 1);
  const { implementations } = JSON.parse(readFileSync(`${folder}-report/results.json`, 'utf8'));
  const verdicts: string = implementations[10].verdicts;
  return { seconds, share: verdicts.replaceAll('p', '').length / verdicts.length };
}

export function benchmarkHangs(): void {
  const throwing = compareWith('throwing', 'raise ValueError()');
  const hanging = compareWith('hanging', 'while True: pass');
  report('hangs: share of the cases on which each of the five hangs', hanging.share);
  report(
    'compare, five students hanging / the same throwing',
    hanging.seconds / throwing.seconds,
    3,
  );
}
