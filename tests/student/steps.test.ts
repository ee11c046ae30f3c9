import { expect, it } from 'vitest';
import { KATAS } from '../../src/katas/built-in';
import { ownScenarios } from '../../src/katas/kata-files';
import { inRepo, kataref, read } from '../support/kataref';

it.concurrent.for(KATAS)(
  'every wording of $name is listed, with an example that the bundled suite runs',
  async (kata) => {
    const { stdout } = await kataref(['steps', kata.name]);
    const blocks = stdout.split('\n\n').filter((block) => /^ {2}# /m.test(block));
    expect(blocks).toHaveLength(
      read(inRepo('steps', `${kata.name}.steps.ts`)).match(/^(Given|When|Then)\(/gm).length,
    );
    // In `a/b( c)`, Cucumber would allow the c only after the b.
    expect(stdout).not.toMatch(/^ {2}# .*\/[\w()]+\( /m);
    const bundled = ownScenarios(kata).flatMap(({ steps }) =>
      steps.map(({ keyword, text }) => `${keyword} ${text}`),
    );
    expect(blocks.filter((block) => !bundled.includes(block.split('\n')[0]))).toEqual([]);
  },
);
