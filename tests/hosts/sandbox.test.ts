import { randomUUID } from 'node:crypto';
import { chmodSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import path from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { folderWith, katarefJson, startKataref } from '../support/kataref';
import { scripts, withFirst, withOldBubblewrap, withoutSandbox } from '../support/machine';
import { HAS, SLOW } from '../support/tools';

const FEATURE = 'Feature: f\nScenario: s\nThen the score is allowed\n';

/** A tennis game whose score says whether some Python statements worked. */
function attempting(statements: string) {
  return `import os, socket, subprocess, time
class Player:
    def __init__(self, name): pass
class TennisGame:
    def __init__(self, a, b): pass
    def score(self):
        ${statements}
        return "allowed"
`;
}

function setUp(statements: string) {
  const cwd = folderWith({
    'a.feature': FEATURE,
    'secret.txt': 'secret',
    'code/data.txt': '',
    'code/t.py': attempting(statements),
  });
  symlinkSync(path.join(cwd, 'secret.txt'), path.join(cwd, 'code/link.txt'));
  return { cwd, args: ['run', 'tennis', 'a.feature', '--impl', 'code'] };
}

async function attempt(statements: string, env = {}, ...options) {
  const { cwd, args } = setUp(statements);
  const { scenarios, stderr } = await katarefJson([...args, ...options], {
    cwd,
    env: { SECRET: 'secret', ...env },
  });
  return { ...scenarios[0], stderr };
}

function processesNamed(marker: string) {
  return readdirSync('/proc').filter((pid) => {
    try {
      return /^\d+$/.test(pid) && readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes(marker);
    } catch {
      return false;
    }
  });
}

describe.skipIf(!HAS.sandbox || !HAS.python).concurrent.for([
  ['this bubblewrap', () => ({})],
  ['one that lacks --size', withOldBubblewrap],
])('in the sandbox of %s, code', ([, machine]) => {
  it('changes its own files, writes to scratch, and is not root', async () => {
    const { verdict } = await attempt(
      'open("data.txt", "r+"); open("/tmp/x", "w").write("x"); assert os.getuid() != 0',
      machine(),
    );
    expect(verdict).toBe('passed');
  });

  it.each([
    ['the environment', 'os.environ["SECRET"]', 'KeyError'],
    ['a file outside its folder', `open(${JSON.stringify(__filename)})`, 'FileNotFoundError'],
    ['a link out of its folder', 'open("link.txt")', 'FileNotFoundError'],
    ['the folder above its own, to write', 'open("../../x", "w")', /Read-only|Permission/],
    [
      '50 MB in its own folder',
      '[open(f"{n}", "wb", 0).write(bytes(1_000_000)) for n in range(50)]',
      'No space left',
    ],
    [
      'a file of 20 MB',
      'open("/tmp/x", "wb", 0).writelines([bytes(1_000_000)] * 20)',
      'File too large',
    ],
    [
      '50 MB of scratch',
      '[open(f"/tmp/{n}", "wb", 0).write(bytes(1_000_000)) for n in range(50)]',
      'No space left',
    ],
    ['100 processes', '[subprocess.Popen(["sleep", "5"]) for _ in range(100)]', 'BlockingIOError'],
  ])('cannot have %s', SLOW, async (_, statements, cause) => {
    expect((await attempt(statements, machine(), '--timeout', '20')).message).toMatch(cause);
  });

  it('cannot reach a loopback server that unconfined code can', async ({ onTestFinished }) => {
    const server = createServer((socket) => socket.destroy());
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    onTestFinished(() => void server.close());
    const connect = `socket.create_connection(("127.0.0.1", ${server.address().port}), 1)`;
    expect((await attempt(connect, machine())).message).toContain('ConnectionRefusedError');
    expect((await attempt(connect, withoutSandbox())).verdict).toBe('passed');
  });
});

describe.skipIf(!HAS.python || process.platform !== 'linux')('with or without the sandbox', () => {
  it('without it, the environment is cleared, and one line says so', async () => {
    const { message, stderr } = await attempt('os.environ["SECRET"]', withoutSandbox());
    expect(message).toContain('KeyError');
    expect(stderr).toMatch(/^No sandbox[^\n]*\n$/);
  });

  it("where it cannot start, bubblewrap's own reason is shown", SLOW, async () => {
    const broken = withFirst(scripts({ bwrap: 'echo bwrap: no namespaces today >&2; exit 1' }));
    expect((await attempt('pass', broken)).stderr).toContain(
      'No sandbox (bwrap: no namespaces today)',
    );
  });

  it('--user runs the code as that user, and only root may ask', SLOW, async () => {
    const cwd = folderWith({
      'a.feature': FEATURE,
      'code/t.js':
        'class Player {}\nclass TennisGame { score() { return `user ${process.getuid()}`; } }',
    });
    const { output } = await katarefJson(
      ['run', 'tennis', 'a.feature', '--impl', 'code', '--user', '61234'],
      { cwd, env: { PATH: cwd } },
    );
    expect(output).toContain(process.getuid() === 0 ? '"user 61234"' : 'Only root can use --user');
  });

  it.each([
    ['by default', () => ({})],
    ['without the sandbox', withoutSandbox],
  ])('Ctrl-C leaves no process or temporary file behind, %s', SLOW, async (_, environment) => {
    const marker = randomUUID();
    const { cwd, args } = setUp(`subprocess.run(["sh", "-c", "sleep 60; true", "${marker}"])`);
    const TMPDIR = folderWith();
    chmodSync(TMPDIR, 0o755);
    const { child, ended } = startKataref([...args, '--timeout', '60'], {
      cwd,
      env: { TMPDIR, ...environment() },
    });
    await vi.waitFor(() => expect(processesNamed(marker)).not.toEqual([]), 60_000);
    child.kill('SIGINT');
    await ended;
    await vi.waitFor(() => expect(processesNamed(marker)).toEqual([]), 10_000);
    expect(readdirSync(TMPDIR)).toEqual([]);
  });

  it('time spent waiting for a core does not count against the deadline', SLOW, async () => {
    // Four rivals on its one core stretch half a second of work past the deadline of two.
    const crowd =
      'os.sched_setaffinity(0, [min(os.sched_getaffinity(0))]); rivals = [os.posix_spawn("/bin/sh", ["sh", "-c", "setsid timeout 4 sh -c \'while :; do :; done\' &"], os.environ) for _ in range(5)]';
    const work = 'end = time.process_time() + 0.5\n        while time.process_time() < end: pass';
    expect((await attempt(`${crowd}\n        ${work}`, withoutSandbox())).verdict).toBe('passed');
  });
});
