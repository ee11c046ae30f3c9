// Compiles src/ and steps/, and gathers the code that runs elsewhere: the hosts and the pages.
import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { build } from 'esbuild';

const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
execFileSync(process.execPath, [tsc], { stdio: 'inherit' });
chmodSync('dist/src/cli/main.js', 0o755);

rmSync('dist/hosts', { recursive: true, force: true });
const isNotTypeScript = (file) => !/\.ts$|__pycache__/.test(file);
for (const host of ['python', 'jvm']) {
  cpSync(`src/hosts/${host}`, `dist/hosts/${host}`, { recursive: true, filter: isNotTypeScript });
}

// One file, so that the sandbox need not show kataref's own modules.
await build({
  entryPoints: ['src/hosts/node/main.ts'],
  outfile: 'dist/hosts/node/main.cjs',
  platform: 'node',
  bundle: true,
});

/** The pages carry the katas, and never open a socket. */
const withoutNetworking = {
  name: 'without-networking',
  setup(bundle) {
    bundle.onResolve({ filter: /^(undici|hono|@hono\/)/ }, ({ path }) => ({
      path,
      namespace: 'empty',
    }));
    bundle.onLoad({ filter: /./, namespace: 'empty' }, () => ({ contents: 'module.exports = {}' }));
  },
};

await build({
  entryPoints: { report: 'src/web/report/main.tsx', board: 'src/web/board/main.tsx' },
  outdir: 'dist/web',
  bundle: true,
  minify: true,
  // Errors are told apart by the names of their classes.
  keepNames: true,
  plugins: [withoutNetworking],
});
