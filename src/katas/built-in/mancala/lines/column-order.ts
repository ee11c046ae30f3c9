const COLUMNS: [string, RegExp][] = [
  ['moves', /\bmoves?\b/i],
  ['outcome', /\b(outcome|error|exception)s?\b/i],
  ['bins', /\b(bins?|board)\b/i],
  ['comment', /\b(comment|name|description|note)s?\b/i],
];

export const COLUMN_ADVICE = 'Put the columns in this order: moves, outcome, bins, comment.';

/** Says so, if the line is a header that names the columns in another order. */
export function misorderedHeader(line: string): string | undefined {
  const cells = line.split(/[,;:|\t]/).filter((cell) => cell.trim().split(/\s+/).length <= 3);
  const named = cells.flatMap(
    (cell) => COLUMNS.find(([, pattern]) => pattern.test(cell))?.[0] ?? [],
  );
  const found = [...new Set(named)];
  const wanted = COLUMNS.map(([name]) => name).filter((name) => found.includes(name));
  const isHeader = ['moves', 'outcome', 'bins'].every((name) => found.includes(name));
  if (isHeader && /^\W*(id|no|nr|number)\W*$/i.test(cells[0] ?? ''))
    return `The first column would be read as a move. Delete it. ${COLUMN_ADVICE}`;
  return isHeader && found.join() !== wanted.join()
    ? `The columns are in another order: ${found.join(', ')}. ${COLUMN_ADVICE}`
    : undefined;
}
