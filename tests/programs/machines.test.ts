// @module-tag slow
import { describe, expect, it } from 'vitest';
import { inRepo, katarefJson } from '../support/kataref';
import { scripts, withFirst, withOldBubblewrap, withOnly } from '../support/machine';
import { ADDS, inC, inCpp, inMain, programKata, SUM } from '../support/programs';
import { HAS, pathOf } from '../support/tools';

const RIGHT = {
  'python/a.py': SUM.replace('First', 'One'),
  'c/a.c': inC(
    'int a, b; printf("One: "); scanf("%d %d", &a, &b); printf("The sum is %d", a + b);',
  ),
  'cpp/a.cpp': inCpp('int a, b; cout << "One: "; cin >> a >> b; cout << "The sum is " << a + b;'),
  'java/Main.java': inMain(
    'Scanner in = new Scanner(System.in); System.out.print("The sum is " + (in.nextInt() + in.nextInt()));',
  ),
  'node/a.js':
    'const [a, , b] = require("fs").readFileSync(0, "utf8"); console.log("The sum is", +a + +b);',
};
const ZEROS = 'When I type "0"; And I type "0"; Then it prints "The sum is 0"; And it exits with 0';
// Another user cannot reach a Python that is installed in root's home.
const noSandbox = () =>
  withFirst(scripts({ bwrap: 'exit 1', python3: 'exec /usr/bin/python3 "$@"' }));
const posingAs = (system: string) => ({
  NODE_OPTIONS: `--require ${inRepo('tests/support/pose-as-system.cjs')}`,
  POSE_AS_SYSTEM: system,
});

describe.skipIf(!HAS.python || !HAS.java || !HAS.c)('programs get the same verdicts', () => {
  it.for([
    ['with no sandbox', noSandbox, []],
    ['as another user, as on Gradescope', noSandbox, ['--user', '65534']],
    ['with an old bubblewrap', withOldBubblewrap, []],
    ['on a system that is not Linux', () => posingAs('darwin'), []],
  ] as const)('%s', async ([, envOf, options], { skip }) => {
    if (options.length > 0 && process.getuid?.() !== 0) skip();
    const env = envOf();
    const { cwd } = programKata(SUM, [ADDS, ZEROS], {
      ...RIGHT,
      'wrong/a.py': SUM.replace('a + b', 'a * b'),
    });
    const verdictsOf = async (code: string) => {
      const { verdicts, output } = await katarefJson(['run', 'k', '--impl', code, ...options], {
        cwd,
        env,
      });
      return verdicts ?? output;
    };
    for (const file of Object.keys(RIGHT))
      expect([file, await verdictsOf(file.split('/')[0])]).toEqual([file, ['passed', 'passed']]);
    expect(await verdictsOf('wrong')).toEqual(['failed', 'passed']);
  });

  it('with a cc that is too old, through a newer one beside it, or else none is given', async () => {
    const old = `case "$*" in *trivial-auto-var-init*) exit 1;; esac\nexec ${pathOf('cc')} "$@"`;
    const { cwd } = programKata(SUM, [ADDS], RIGHT);
    const judge = (env) => katarefJson(['run', 'k', '--impl', 'c'], { cwd, env });
    const both = scripts({ cc: old, 'gcc-14': `exec ${pathOf('cc')} "$@"` });
    expect((await judge(withFirst(both))).verdicts).toEqual(['passed']);
    const { code, stderr } = await judge({
      PATH: `${scripts({ cc: old })}:${withOnly('python3').PATH}`,
    });
    expect([code, stderr]).toEqual([2, expect.stringContaining('Install gcc 12')]);
  });
});
