import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { readClass } from '../../src/classroom/read-class';
import { filesAmong } from '../../src/support/folders';
import { BIN_0, BOARD, compareIn, zip } from '../support/class';
import { folderWith, kataref, read, startKataref } from '../support/kataref';
import { changed } from '../support/solutions';
import { HAS } from '../support/tools';

async function filesByStudent(location) {
  const { students } = await readClass(location, folderWith());
  return Object.fromEntries(
    students.map(({ name, entries }) => [name, filesAmong(entries).map(({ file }) => file)]),
  );
}

const LAYOUTS = {
  folders: [
    {
      'Lab 4/class/Zoe\u0308/src/m.py': '',
      'Lab 4/class/b/m.py': '',
      'Lab 4/class/notes.txt': '',
      'Lab 4/readme.txt': '',
      '__MACOSX/b/._m.py': '',
    },
    { Zoë: ['src/m.py'], b: ['m.py'] },
  ],
  'a class of one': [{ 'a/src/m.py': '', 'a/test/t.py': '' }, { a: ['src/m.py', 'test/t.py'] }],
  Canvas: [
    {
      'leeann_11_501_mancala-2.py': '',
      'leeann_11_502_my_scenarios.txt': '',
      'leeann_12_503_mancala.py': '',
      'leeann_12_505_board-1.model.ts': '',
      'x_14_link.html': '',
      'müller_LATE_13_504_work.zip': zip({ 'lab/m.py': '' }),
    },
    {
      'leeann (11)': ['mancala.py', 'my_scenarios.txt'],
      'leeann (12)': ['mancala.py', 'board.model.ts'],
      müller: ['work/lab/m.py'],
      x: ['link.html'],
    },
  ],
  Moodle: [
    {
      'José Núñez_7_assignsubmission_file_/m.py': '',
      'B C_8_assignsubmission_file/m.py': '',
      'D_9_assignsubmission_file_my_m.py': '',
    },
    { 'B C': ['m.py'], D: ['my_m.py'], 'José Núñez': ['m.py'] },
  ],
  'Canvas, with groups and anonymous grading': [
    {
      'group_4_21_5001_m.py': '',
      'group_5_LATE_22_5002_m.py': '',
      'ann_7_5003_1_m.py': '',
      'anon_Xy3z_5004_m.py': '',
      'LATE_anon_12345_5005_m.py': '',
    },
    {
      group_4: ['m.py'],
      group_5: ['m.py'],
      ann: ['1_m.py'],
      anon_Xy3z: ['m.py'],
      anon_12345: ['m.py'],
    },
  ],
  "Moodle's default group": [
    { 'Default group_assignsubmission_file/m.py': '' },
    { 'Default group': ['m.py'] },
  ],
  Blackboard: [
    {
      'Lab_4_alee_attempt_2026-03-02-09-00-00_old.py': '',
      'Lab_4_alee_attempt_2026-03-02-21-15-00_my_m.py': '',
      'Lab_4_alee_attempt_2026-03-02-21-15-00.txt': '',
      'Lab_4_bo_attempt_2026-03-02-21-15-00_w.zip': zip({ 'inner.zip': zip({ 'm.py': '' }) }),
      'Lab_4_cy_alee_attempt_2026-03-02-21-15-00.txt': '',
    },
    { alee: ['my_m.py'], bo: ['w/inner/m.py'], cy_alee: [] },
  ],
  Brightspace: [
    {
      '11-900 - Ann Lee - Mar 2, 2026 1105 AM/old.py': '',
      '11-900 - Ann Lee - Mar 2, 2026 915 PM/m.py': '',
      '11-900 - Ann Lee - Feb 28, 2026 1159 PM/older.py': '',
      '12-900 - Bo-Ra Kim - Mar 2, 2026 1215 AM - my - m.py': '',
      'index.html': '',
    },
    { 'Ann Lee': ['m.py'], 'Bo-Ra Kim': ['my - m.py'] },
  ],
  'Brightspace, with the day first': [
    {
      '11-900 - Ann - 3 March, 2026 915 PM/m.py': '',
      '11-900 - Ann - 28 February, 2026 1159 PM/old.py': '',
      '12-900 - Bo - 3 févr. 2026 21h15 - old.py': '',
      '12-900 - Bo - 2 mars 2026 0915 - m.py': '',
    },
    { Ann: ['m.py'], Bo: ['m.py'] },
  ],
  'a name with a dot in front': [
    { '.ana/m.py': '', 'b/m.py': '', '.git/config': '' },
    { '.ana': ['m.py'], b: ['m.py'] },
  ],
  Gradescope: [
    {
      'assignment_1_export/submission_5/m.py': '',
      'assignment_1_export/submission_6/m.py': '',
      'assignment_1_export/submission_metadata.yml':
        '---\nsubmission_5:\n  :submitters:\n  - :name: Zoë A\n    :sid: 1\n  - :name: B\n  :created_at: 2026-01-01 10:00:00.0 Z\nsubmission_7:\n  :submitters:\n  - :name: Absent\n',
    },
    { 'Zoë A & B': ['m.py'], submission_6: ['m.py'], Absent: [] },
  ],
};

it.for(Object.entries(LAYOUTS))('reads %s, zipped or not', async ([, [files, expected]]) => {
  expect(await filesByStudent(folderWith(files))).toEqual(expected);
  expect(await filesByStudent(path.join(folderWith({ 'c.zip': zip(files) }), 'c.zip'))).toEqual(
    expected,
  );
});

describe('an archive is refused', () => {
  const refusalOf = (archive) =>
    readClass(path.join(folderWith({ 'c.zip': archive }), 'c.zip'), folderWith());

  it.each(['../a/m.py', '/a/m.py', 'a\\..\\..\\m.py'])(
    'when %s points outside it',
    async (name) => {
      await expect(refusalOf(zip({ [name]: '' }))).rejects.toThrow('points outside the archive');
    },
  );

  it('when it says that it is too large', async () => {
    const archive = Buffer.from(zip({ 'a/m.py': 'x'.repeat(100) }));
    archive.writeUInt32LE(2_000_000_000, archive.indexOf('PK\x01\x02') + 24);
    await expect(refusalOf(archive)).rejects.toThrow('over the limit');
  });
});

describe.skipIf(!HAS.python)('compare', () => {
  it("gives everyone a row with its cause, and one student's trouble is nobody else's", async () => {
    const folder = folderWith({
      'fine/m.py': BOARD,
      'fine/scenarios.txt': BIN_0,
      'fine/steps.js': 'require("fs").writeFileSync(__dirname + "/loaded", "")',
      'cases only/scenarios.txt': BIN_0,
      'two/a.py': BOARD,
      'two/b.py': changed(BOARD, '[3]', '[4]'),
      'huge/m.py': BOARD,
      'huge/scenarios.txt': '#'.repeat(11_000_000),
      'many/scenarios.txt': `${BIN_0}\n`.repeat(2_001),
      'bad zip/work.zip': 'not a zip',
    });
    mkdirSync(path.join(folder, 'nothing'));
    mkdirSync(path.join(folder, 'linked'));
    symlinkSync(path.join(folder, 'fine/scenarios.txt'), path.join(folder, 'linked/scenarios.txt'));
    const before = readdirSync(folder, { recursive: true });

    const { grades } = await compareIn('mancala', folder, '--no-hunt');
    const noting = (text) => ({ notes: expect.stringContaining(text) });
    expect(grades).toMatchObject({
      fine: { score: '100', notes: expect.stringMatching(/^The code is a copy[^|]*$/) },
      'cases only': { ...noting('No code'), distinct_valid_scenarios: '1' },
      two: noting('MancalaBoard is in a.py, b.py'),
      huge: { score: '100', invalid_scenarios: '1' },
      many: { ...noting('from scenarios.txt:2001 on'), scenarios: '2000', invalid_scenarios: '0' },
      'bad zip': noting('work.zip cannot be unpacked'),
      nothing: noting('nothing was handed in'),
      linked: { scenarios: '0' },
    });
    expect(readdirSync(folder, { recursive: true })).toEqual(before);
  });

  it('stops where there is no sandbox, and says how to get one', async () => {
    const cwd = folderWith({ 'class/a/m.py': BOARD });
    const { code, stderr } = await kataref(['compare', 'mancala', 'class'], {
      cwd,
      env: { PATH: cwd },
    });
    expect([code, stderr]).toEqual([2, expect.stringMatching(/Install bubblewrap.*--trust/)]);
  });

  it('replaces only its own untouched output, and an interrupted run leaves that whole', async () => {
    const cwd = folderWith({
      'class/a/m.py': BOARD,
      'class/b/m.py': BOARD,
      'slow/a/m.py': `${BOARD}\nwhile True: pass`,
      'mine/report.html': 'mine',
    });
    const args = (folder, out) => [
      'compare',
      'mancala',
      folder,
      '--out',
      out,
      '--no-hunt',
      '--trust',
    ];
    const codeOf = async (out) => (await kataref(args('class', out), { cwd })).code;
    expect([
      await codeOf('mine'),
      await codeOf('class/out'),
      await codeOf('out'),
      await codeOf('out'),
    ]).toEqual([2, 2, 0, 0]);
    expect(read(cwd, 'mine/report.html')).toBe('mine');

    const report = read(cwd, 'out/report.html');
    const TMPDIR = folderWith();
    const { child, ended } = startKataref([...args('slow', 'out'), '--timeout', '60'], {
      cwd,
      env: { TMPDIR },
    });
    await vi.waitFor(
      () => expect(readdirSync(TMPDIR, { recursive: true }).join()).toContain('m.py'),
      60_000,
    );
    child.kill('SIGINT');
    await ended;
    expect([read(cwd, 'out/report.html') === report, readdirSync(TMPDIR)]).toEqual([true, []]);

    writeFileSync(path.join(cwd, 'out/grades.csv'), 'marked by hand');
    expect([await codeOf('out'), read(cwd, 'out/grades.csv')]).toEqual([2, 'marked by hand']);
  });
});
