// Narrows the list of scenarios on the page that `run --html` writes. The page is whole without it.
const input = document.querySelector<HTMLInputElement>('#filter');
input?.addEventListener('input', () => {
  const wanted = input.value.trim().toLowerCase();
  for (const group of document.querySelectorAll<HTMLDetailsElement>('.verdict')) {
    const rows = [...group.querySelectorAll<HTMLElement>('li')];
    for (const row of rows)
      row.hidden = !`${group.id} ${row.textContent}`.toLowerCase().includes(wanted);
    group.open = wanted !== '' && rows.some(({ hidden }) => !hidden);
  }
});
