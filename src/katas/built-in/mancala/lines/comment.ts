/** Whatever closes the bins, then one separator. */
const LEAD_IN = /^[\])}"'”’]*[^\S\t]*([,;:|\t]?)/;

/** The comment in what follows a line's last bin. */
export function readComment(rest: string, isTableRow: boolean): string {
  const [leadIn = '', separator = ''] = LEAD_IN.exec(rest) ?? [];
  let comment = rest.slice(leadIn.length).trim();
  // Spreadsheets pad short rows with empty cells, and a table row closes with a bar.
  if (/[,;]/.test(separator) || (separator === '|' && isTableRow)) {
    let end = comment.length;
    while (comment[end - 1] === separator) end--;
    comment = comment.slice(0, end).trim();
  }
  return isQuoted(comment) ? comment.slice(1, -1).replaceAll('""', '"').trim() : comment;
}

/** Writes a comment so that `readComment` gives it back. */
export function writeComment(comment: string): string {
  return isQuoted(comment) ? `"${comment.replaceAll('"', '""')}"` : comment;
}

/** Quoted as a spreadsheet does it: any quote inside is doubled. */
function isQuoted(text: string): boolean {
  const isWrapped = text.length > 1 && text.startsWith('"') && text.endsWith('"');
  return isWrapped && !text.slice(1, -1).replaceAll('""', '').includes('"');
}
