import type { ComponentChildren } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { BOARD_STYLE } from '../../web/board-style';
import { THEME } from '../../web/theme';

/** The page may fetch nothing, so it works offline and tells nobody that it was opened. */
const POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

/** One self-contained page. Preact escapes all text, so what users wrote stays text. */
export function renderPage(title: string, body: ComponentChildren): string {
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content={POLICY} />
        <title>{title}</title>
        <style dangerouslySetInnerHTML={{ __html: THEME + BOARD_STYLE }} />
      </head>
      <body>{body}</body>
    </html>
  );
  return `<!doctype html>\n${renderToString(page)}\n`;
}
