import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { BIN_0, BOARD, CAPTURE, compareIn, NEVER_CAPTURES } from '../support/class';
import { folderWith, kataref, read } from '../support/kataref';
import { HAS } from '../support/tools';

const HEADINGS =
  'Identifier,Full name,Group,Grade,Maximum grade,Grade can be changed,Last modified (grade),Feedback comments';

describe.skipIf(!HAS.python).concurrent('the upload', () => {
  // Code that never captures passes two of the three.
  const suite = folderWith({ 'scenarios.txt': [BIN_0, BIN_0, CAPTURE].join('\n') });
  const marking = ['--no-hunt', '--no-bundled', '--scenarios', suite];
  const compare = (files, ...args) => compareIn('mancala', folderWith(files), ...marking, ...args);
  const worksheet = (...lines) => path.join(folderWith({ 'w.csv': lines.join('\r\n') }), 'w.csv');

  it('for Canvas has a blank for work that could not be judged, and a 0 for code that is broken', async () => {
    const { out, grades, output } = await compare({
      'zoë_LATE_11_501_m.py': BOARD,
      'al_12_502_essay.pdf': '',
      'bo_13_link.html': '',
      'cy_14_503_m.py': 'class MancalaBoard(',
    });
    expect(read(out, 'upload.csv')).toBe(
      'Student,ID,Section,mancala\nPoints Possible,,,100\nal,12,,\nbo,13,,\ncy,14,,0\nzoë,11,,100\n',
    );
    expect([read(out, 'grades.csv')[0], grades.zoë, grades.al]).toMatchObject([
      '\ufeff',
      { id: '11', late: 'true' },
      { score: '', marks: '' },
    ]);
    expect(output).toMatch(/^Could not be judged.*\n +al: .*\n +bo: /);
    expect(read(out, 'feedback/al.html')).toContain('so it has no mark');
  });

  const MOODLE = {
    'Zoë OBrien_7_assignsubmission_file/m.py': NEVER_CAPTURES,
    'Red team_8_assignsubmission_file/m.py': BOARD,
    'Al_9_assignsubmission_file/essay.pdf': '',
    'Bo_10_assignsubmission_file/m.py': BOARD,
    'Cy_11_assignsubmission_file/m.py': BOARD,
  };

  it("for Moodle is the instructor's worksheet, filled in by id and name", async () => {
    const rows = (zoe, red) => [
      `Participant 7,Zoë O'Brien,,${zoe},20.00,Yes,"Monday, 2 March 2026, 9:15 PM","- good\nwork"`,
      'Participant 8,A Stranger,Blue team,,20.00,Yes,-,',
      `Participant 21,Di,Red team,${red},20.00,Yes,-,`,
      `Participant 22,Ed,Red team,${red},20.00,Yes,-,`,
      'Participant 9,Al,,11.00,20.00,Yes,-,',
      'Participant 10,Bo,,3.00,20.00,No,-,',
    ];
    const file = worksheet(`\ufeff${HEADINGS}`, ...rows('5.00', ''));
    const { out, output } = await compare(MOODLE, '--gradebook', file);
    expect(read(out, 'upload.csv')).toBe(
      `\ufeff${[HEADINGS, ...rows('13.33', '20.00')].join('\n')}\n`,
    );
    expect(output).toMatch(/Not in upload.csv.*\n +Bo\n +Cy\n/);
  });

  it('for Moodle is not written without a worksheet, and merge can add one', async () => {
    const { out, output } = await compare(MOODLE);
    expect(() => read(out, 'upload.csv')).toThrow();
    expect(output).toContain('Download grading worksheet');
    const file = worksheet(HEADINGS.replaceAll(',', ';'), '  \nParticipant 10;Bo;;;7,50;Yes;-;');
    await kataref(['merge', out, '--out', out, '--gradebook', file]);
    expect(read(out, 'upload.csv')).toContain('Participant 10,Bo,,"7,50","7,50",Yes,-,');
  });

  it.for([
    [[HEADINGS, 'Participant 7,Somebody Else,,,20.00,Yes,-,'], 'no row has the id and the name'],
    [['ID,Vollständiger Name,Bewertung'], 'w.csv:1: There is no column "Identifier"'],
    [[HEADINGS, 'Participant 7,Bo,,,lots,Yes,-,'], 'w.csv:2: "lots" is not a maximum grade'],
    [['Identifier,Grade,Scale'], 'graded on a scale'],
  ])('refuses a worksheet that does not fit (%#)', async ([lines, cause]) => {
    const args = [folderWith(MOODLE), '--trust', '--gradebook', worksheet(...lines)];
    const { code, stderr } = await kataref(['compare', 'mancala', ...args], { cwd: folderWith() });
    expect([code, stderr]).toEqual([2, expect.stringContaining(cause)]);
  });
});
