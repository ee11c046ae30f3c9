/** Lines up rows of text under the first. Columns of numbers are set flush right. */
export function renderTable(rows: readonly (readonly string[])[]): string {
  const columns = (rows[0] ?? []).map((_, column) => ({
    width: Math.max(...rows.map((row) => row[column]?.length ?? 0)),
    isNumeric: rows.slice(1).every((row) => /^([\d.,/%-]*|no mark)$/.test(row[column] ?? '')),
  }));
  const renderRow = (row: readonly string[]): string =>
    columns
      .map(({ width, isNumeric }, column) =>
        isNumeric ? (row[column] ?? '').padStart(width) : (row[column] ?? '').padEnd(width),
      )
      .join('  ')
      .trimEnd();
  return rows.map(renderRow).join('\n');
}
