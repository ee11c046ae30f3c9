import { expect, it } from 'vitest';
import { kataref } from '../support/kataref';

it('simulate prints the table, the same for the same seed', async () => {
  const [first, again, other] = await Promise.all(
    ['7', '7', '8'].map((seed) => kataref(['simulate', '--seed', seed])),
  );
  expect(again.stdout).toBe(first.stdout);
  const rowsOf = ({ stdout }) =>
    stdout
      .trim()
      .split('\n')
      .slice(-5)
      .map((row) => row.replaceAll(',', '').trim().split(/ +/).map(Number));
  expect(rowsOf(other)).not.toEqual(rowsOf(first));
  expect(rowsOf(first).map(([n]) => n)).toEqual([10, 100, 1_000, 10_000, 100_000]);
  for (const [n, fraction, distance, typical] of rowsOf(first)) {
    expect(distance).toBeCloseTo(Math.abs(fraction - 0.5), 4);
    expect(typical).toBeCloseTo(0.4 / Math.sqrt(n), 4);
    expect(distance).toBeLessThan(5 * typical);
  }
});

it('play asks again after a bad answer, and beats careless play', async () => {
  const { code, stdout } = await kataref(['play'], { input: 'x\n1\n2\n3\n4\n5\n6\n7\n8\n9\n' });
  expect(stdout).toContain('Invalid move\nSelect an open space from 1 to 9: ');
  expect(stdout).toMatch(/O wins\n$/);
  expect(code).toBe(0);
});

it('play stops with a message when the input ends', async () => {
  expect(await kataref(['play'], { input: '1\n' })).toMatchObject({
    code: 2,
    stderr: 'kataref: The input ended before the game did.\n',
  });
});
