/** The look that every page shares. Colours follow the system's light or dark setting. */
export const THEME = `
:root {
  color-scheme: light dark;
  --paper: #fdfcfa; --panel: #f2efe9; --ink: #1f2328; --faint: #59636e; --line: #cfcac0;
  --good: #16692f; --bad: #b3261e; --accent: #0b57d0; --marked: #fdf0c8;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --paper: #15171a; --panel: #22262b; --ink: #e8eaed; --faint: #a3abb5; --line: #444b54;
    --good: #6fdd8b; --bad: #ff968c; --accent: #8ab4f8; --marked: #3d3413;
  }
}
* { box-sizing: border-box; }
body {
  margin: 0 auto; padding: 1rem; max-width: 72rem; overflow-wrap: break-word;
  font: 1rem/1.5 system-ui, sans-serif; background: var(--paper); color: var(--ink);
}
h1 { font-size: 1.6rem; margin: .5rem 0; }
h2 { font-size: 1.2rem; margin: 1.75rem 0 .5rem; }
h3 { font-size: 1rem; margin: 1rem 0 .25rem; }
h4 { font-size: 1rem; margin: .5rem 0 .25rem; }
a { color: var(--accent); }
pre {
  background: var(--panel); padding: .75rem; border-radius: 6px; margin: .25rem 0;
  white-space: pre-wrap; overflow-wrap: anywhere; font-size: min(.85rem, 3.4vw);
}
.listing { padding: 0; }
.listing mark { display: block; padding: 0 .5rem 0 3.5em; text-indent: -3.25em; background: var(--marked); color: inherit; }
.listing u { font-weight: bold; text-decoration: underline wavy; text-underline-offset: .25em; }
.listing mark::before { content: attr(data-line); display: inline-block; width: 2.5em; margin-right: .75em; text-align: right; text-indent: 0; color: var(--faint); }
details { margin: .35rem 0; }
table { border-collapse: collapse; }
th, td { text-align: left; padding: .25rem .75rem .25rem 0; vertical-align: top; }
th:first-child, td:first-child { overflow-wrap: anywhere; }
tbody tr { border-top: 1px solid var(--line); }
button, input, select, textarea {
  font: inherit; color: inherit; background: var(--panel);
  border: 1px solid var(--line); border-radius: 6px; padding: .3rem .7rem;
}
button, summary { cursor: pointer; }
button:disabled, [aria-disabled='true'] { opacity: .5; cursor: default; }
:focus-visible { outline: 3px solid var(--accent); outline-offset: 1px; }
.controls { display: flex; flex-wrap: wrap; align-items: center; gap: .5rem .75rem; margin: .5rem 0; }
.side-by-side { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr)); gap: 0 2rem; }
.choices { padding: 0; list-style: none; }
.choices > li { padding: .15rem 0; }
.choices > li > a { color: inherit; text-decoration-color: var(--line); }
@media (pointer: coarse) { .choices > li, summary { padding: .5rem 0; } }
@media print {
  :root { color-scheme: light; print-color-adjust: exact; --paper: #fff; }
  ::details-content { content-visibility: visible; }
  tr, .board { break-inside: avoid; }
}
.label { margin: 0 .35em; padding: 0 .4em; border: 1px solid var(--faint); border-radius: 4px; font-size: .8em; font-weight: normal; color: var(--faint); }
.figure { white-space: nowrap; }
.good { color: var(--good); }
.bad { color: var(--bad); }
.faint { color: var(--faint); }
`;
