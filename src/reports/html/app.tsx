import { readFileSync } from 'node:fs';
import path from 'node:path';
import { PACKAGE_ROOT } from '../../support/package';
import { renderPage } from './page';

/** A page that carries one of the bundled browser programs, and the JSON that it shows. */
export function renderApp(program: 'report' | 'board', title: string, json: string): string {
  const bundled = (ending: string): string =>
    readFileSync(path.join(PACKAGE_ROOT, 'dist/web', program + ending), 'utf8');
  return renderPage(
    title,
    <>
      <style dangerouslySetInnerHTML={{ __html: bundled('.css') }} />
      <div id="app">
        <noscript>This page needs JavaScript.</noscript>
      </div>
      {/* With no "<" left in it, the data cannot end its script element. */}
      <script
        id="data"
        type="application/json"
        dangerouslySetInnerHTML={{ __html: json.replaceAll('<', '\\u003c') }}
      />
      <script dangerouslySetInnerHTML={{ __html: bundled('.js') }} />
    </>,
  );
}
