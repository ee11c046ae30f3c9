import type { Editing } from '../language';

/** How the languages that descend from C hold an edit. */
export const EDITING_WITH_BRACES: Editing = {
  isTyped: true,
  valueIf: (condition, otherwise) => [`(${condition} ? (`, `) : (${otherwise}))`],
  statementIf: (condition, statement) => `if (${condition}) ${statement}`,
};
