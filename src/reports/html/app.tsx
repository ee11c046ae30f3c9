import { readFileSync } from 'node:fs';
import path from 'node:path';
import { PACKAGE_ROOT } from '../../support/package';
import { renderPage } from './page';

export function bundled(file: string): string {
  return readFileSync(path.join(PACKAGE_ROOT, 'dist/web', file), 'utf8');
}

/** A page that carries one of the bundled browser programs, and the JSON that it shows, in pieces. */
export function renderApp(program: 'report' | 'board', title: string, json: string): string[] {
  const page = renderPage(
    title,
    <>
      <style dangerouslySetInnerHTML={{ __html: bundled(`${program}.css`) }} />
      <div id="app">
        <noscript>This page needs JavaScript.</noscript>
      </div>
      <script id="data" type="application/json" />
      <script dangerouslySetInnerHTML={{ __html: bundled(`${program}.js`) }} />
    </>,
  );
  // A class's data can be tens of megabytes, so it is not copied into one string with the rest.
  const opening = 'type="application/json">';
  const cut = page.indexOf(opening) + opening.length;
  // With no "<" left in it, the data cannot end its script element.
  return [page.slice(0, cut), json.replaceAll('<', '\\u003c'), page.slice(cut)];
}
