// Compiles src/ and steps/, and gathers the code that runs elsewhere: the hosts and the pages.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  chmodSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { build } from 'esbuild';

const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
execFileSync(process.execPath, [tsc], { stdio: 'inherit' });
chmodSync('dist/src/cli/main.js', 0o755);

// What is cached between commands is keyed by this.
const digest = createHash('sha256');
for (const entry of readdirSync('src', { recursive: true, withFileTypes: true }))
  if (entry.isFile()) digest.update(readFileSync(`${entry.parentPath}/${entry.name}`));
writeFileSync('dist/build-id', digest.digest('hex'));

rmSync('dist/hosts', { recursive: true, force: true });
for (const runtime of readdirSync('src/languages')) {
  const [host, built] = [`src/languages/${runtime}/host`, `dist/hosts/${runtime}`];
  if (existsSync(`${host}/main.ts`)) {
    // One file each, so that the sandbox need not show kataref's own modules.
    await build({
      entryPoints: ['main', 'program', 'supervisor'].map((name) => `${host}/${name}.ts`),
      outdir: built,
      outExtension: { '.js': '.cjs' },
      platform: 'node',
      bundle: true,
      external: ['pidtree', 'pidusage'],
    });
  } else if (existsSync(host)) {
    cpSync(host, built, { recursive: true, filter: (file) => !file.includes('__pycache__') });
  }
}

await build({
  entryPoints: {
    report: 'src/web/report/main.tsx',
    board: 'src/web/board/main.tsx',
    'run-filter': 'src/web/run-filter.ts',
  },
  outdir: 'dist/web',
  bundle: true,
  minify: true,
  // Errors are told apart by the names of their classes.
  keepNames: true,
});
