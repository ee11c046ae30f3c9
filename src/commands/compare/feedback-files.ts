import filenamify from 'filenamify/browser';
import { claimName } from '../../support/claim-name';
import type { Comparison } from './comparison';

/** By student. Some file systems ignore letter case, and one student's page must never replace another's. */
export function feedbackFilesOf({ participants }: Comparison): Map<string, string> {
  const taken = new Set<string>();
  const students = participants.filter(({ isStudent }) => isStudent);
  return new Map(
    students.map(({ name }) => {
      const stem = filenamify(name, { replacement: '_', maxLength: 60 }).replace(/^\./, '_');
      const fileName = claimName(stem, taken, { keyOf: (one) => one.toLowerCase() });
      return [name, `feedback/${fileName}.html`];
    }),
  );
}
