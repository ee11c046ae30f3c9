// Narrows the list of scenarios on the page that `run --html` writes. The page is whole without it.
const input = document.querySelector<HTMLInputElement>('#filter');

function narrow(typed: string): void {
  const wanted = typed.trim().toLowerCase();
  for (const group of document.querySelectorAll<HTMLDetailsElement>('.verdict')) {
    const rows = [...group.querySelectorAll<HTMLElement>('li')];
    for (const row of rows)
      row.hidden = !`${group.id} ${row.textContent}`.toLowerCase().includes(wanted);
    group.open = wanted !== '' && rows.some(({ hidden }) => !hidden);
  }
}

input?.addEventListener('input', () => {
  history.replaceState(input.value, '');
  narrow(input.value);
});
if (input && typeof history.state === 'string') narrow((input.value = history.state));
