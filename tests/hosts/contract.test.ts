import { afterAll, describe, expect, it } from 'vitest';
import { Counter, Greeter } from '../fixtures/contract/node/contract';
import { folderWith, fromBuild, inRepo } from '../support/kataref';
import { HAS } from '../support/tools';

const { LocalHost } = fromBuild('execution/local-host');
const { Conversation } = fromBuild('execution/protocol');
const { openCode } = fromBuild('submissions/open');
const { unconfined } = fromBuild('execution/sandbox/confinement');
const { findSandbox } = fromBuild('execution/sandbox/sandbox');
const { Toolchains } = fromBuild('submissions/toolchains');

const toolchains = new Toolchains('whyNot' in findSandbox() ? unconfined() : findSandbox());
const options = {
  signature: { classes: { Counter: ['add'], Greeter: ['greet'] } },
  toolchains,
  timeoutSeconds: 10,
};

describe.for(['in-process', 'python', 'java', 'scala', 'node'])('the %s host', (language) => {
  const test = it.skipIf(HAS[language] === false);
  const host =
    language === 'in-process'
      ? new LocalHost({ Counter, Greeter })
      : openCode({ path: inRepo('tests/fixtures/contract', language) }, options);
  afterAll(() => host.close());

  const NEW = ['new', 'c', 'Counter', ['Zoë "\\\n🎾']];
  const perform = async (...script) =>
    (await host.send([{ fresh: true, script: [NEW, ...script] }]))[0].slice(1);
  const values = async (...script) => (await perform(...script)).map((result) => result.value);

  test('reads fields and getters, and calls methods, in any spelling', async () => {
    expect(
      await values(
        ['call', 'c', 'add', [2]],
        ['get', 'c', 'runningTotal'],
        ['get', 'c', 'label'],
        ['get', 'c', 'isEmpty'],
      ),
    ).toEqual([null, 2, 'Zoë "\\\n🎾', false]);
  });

  test('gives a list as it was when it was read', async () => {
    expect(
      await values(
        ['each', 'c', 'add', [1, 2]],
        ['get', 'c', 'added'],
        ['call', 'c', 'add', [3]],
        ['get', 'c', 'added'],
      ),
    ).toEqual([null, [1, 2], null, [1, 2, 3]]);
  });

  test('assigns', async () => {
    expect(await values(['set', 'c', 'added', [4, 5]], ['get', 'c', 'runningTotal'])).toEqual([
      null,
      9,
    ]);
  });

  test('stops an each at the first throw, names its ancestors, and goes on', async () => {
    const [each, total] = await perform(
      ['each', 'c', 'add', [1, 2, -1, 9]],
      ['get', 'c', 'runningTotal'],
    );
    expect(each).toMatchObject({ after: 2, threw: { message: 'below zero' } });
    expect(each.threw.types.slice(0, 2)).toEqual(['NegativeError', 'CounterError']);
    expect(total).toEqual({ value: 3 });
  });

  test('passes objects by reference', async () => {
    const compare = ['call', 'c', 'equals', [{ ref: 'd' }]];
    expect(
      await values(['new', 'd', 'Counter', ['d']], compare, ['call', 'd', 'add', [1]], compare),
    ).toEqual([null, true, null, false]);
  });

  test('scripts a double, records its calls, and throws when it runs out', async () => {
    const greet = ['call', 'g', 'greet', []];
    const [, , first, second, calls] = await perform(
      ['double', 'io', { askName: ['Ana'], say: null }],
      ['new', 'g', 'Greeter', [{ ref: 'io' }]],
      greet,
      greet,
      ['calls', 'io'],
    );
    expect([first.value, second.threw.types[0]]).toEqual(['Ana', 'OutOfAnswers']);
    expect(calls.value).toEqual([
      ['askName', 'Who?'],
      ['say', 'Hello Ana'],
      ['askName', 'Who?'],
    ]);
  });

  test('says what is missing, and what is there instead', async () => {
    expect(await perform(['get', 'c', 'nothing'], ['new', 'x', 'Nobody', []])).toEqual([
      { missing: 'Counter has no nothing.', advice: expect.stringMatching(/It has: .*add/) },
      expect.objectContaining({ missing: 'There is no class Nobody.' }),
    ]);
  });

  test('keeps objects within a scenario, and forgets them at the next', async () => {
    const total = ['get', 'c', 'runningTotal'];
    const replies = await host.send([
      { fresh: true, script: [NEW, ['call', 'c', 'add', [7]]] },
      { fresh: false, script: [total] },
      { fresh: true, script: [total] },
    ]);
    expect(replies.slice(1)).toMatchObject([[{ value: 7 }], [{ missing: expect.any(String) }]]);
  });

  if (language === 'in-process') return;

  describe('in a batch', () => {
    const lastOfEach = async (scripts) =>
      (await host.converse(scripts.map((script) => new Conversation([script])))).map((answers) =>
        answers.read()[0].at(-1),
      );

    test("gives each scenario its own list and a double's own answers", async () => {
      const adding = [
        NEW,
        ['set', 'c', 'added', [4, 5]],
        ['call', 'c', 'add', [1]],
        ['get', 'c', 'runningTotal'],
      ];
      const greeting = [
        ['double', 'io', { askName: ['Ana'], say: null }],
        ['new', 'g', 'Greeter', [{ ref: 'io' }]],
        ['call', 'g', 'greet', []],
      ];
      const results = await lastOfEach([adding, adding, greeting, greeting]);
      expect(results.map(({ value }) => value)).toEqual([10, 10, 'Ana', 'Ana']);
    });

    test('counts the calls before the same exception anew', async () => {
      const lists = [[-1], [1, 2, -1], [-1]];
      const results = await lastOfEach(lists.map((list) => [NEW, ['each', 'c', 'add', list]]));
      expect(results.map(({ after }) => after)).toEqual([0, 2, 0]);
    });
  });
});

describe.skipIf(!HAS.python)('the python host', () => {
  async function replyTo(source, ...script) {
    const host = openCode({ path: folderWith({ 'counter.py': source }) }, options);
    const requests = [{ fresh: true, script: [['new', 'c', 'Counter', []], ...script] }];
    return (await host.send(requests).finally(() => host.close()))[0];
  }

  it('tells apart two exceptions of one name, from one line', async () => {
    const [, ...results] = await replyTo(
      'class Counter:\n  def add(self, n): raise type("Refused", ([KeyError, OSError][n],), {})()',
      ['call', 'c', 'add', [0]],
      ['call', 'c', 'add', [1]],
    );
    expect(results.map(({ threw }) => threw.types[1])).toEqual(['KeyError', 'OSError']);
  });

  it('gives the exit code of code that has a timer of its own', async () => {
    const source = `import signal, sys
signal.signal(signal.SIGALRM, lambda *_: None)
signal.setitimer(signal.ITIMER_REAL, 0.0002, 0.0002)
class Counter:
  def add(self): sys.exit(3)`;
    expect((await replyTo(source, ['call', 'c', 'add', []])).message).toContain('exit code 3');
  });
});
