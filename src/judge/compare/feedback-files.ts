import filenamify from 'filenamify/browser';
import type { Comparison } from './comparison';

/** By student. Some file systems ignore letter case, and one student's page must never replace another's. */
export function feedbackFilesOf({ participants }: Comparison): Map<string, string> {
  const taken = new Set<string>();
  const students = participants.filter(({ isStudent }) => isStudent);
  return new Map(
    students.map(({ name }) => {
      const stem = filenamify(name, { replacement: '_', maxLength: 60 }).replace(/^\./, '_');
      let fileName = stem;
      for (let copy = 2; taken.has(fileName.toLowerCase()); copy++) fileName = `${stem} (${copy})`;
      taken.add(fileName.toLowerCase());
      return [name, `feedback/${fileName}.html`];
    }),
  );
}
