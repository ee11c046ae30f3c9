import { render, type ComponentChild } from 'preact';

/** Starts a page's program on the JSON that the page carries. */
export function mount(view: (data: unknown) => ComponentChild): void {
  const root = document.getElementById('app');
  root?.replaceChildren();
  if (root) render(view(JSON.parse(document.getElementById('data')?.textContent ?? 'null')), root);
}
