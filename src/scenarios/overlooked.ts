import { statSync } from 'node:fs';
import type { LineFormat } from '../model/scenario';
import { readText, type NamedFile } from '../support/files';
import { holdsScenarios } from './load';

const TEXT_FILE = /(^|[\\/])[^.\\/]+$|\.(txt|csv|tsv|feat\w*|gherkin)$/i;
const DOCUMENT = /\.(docx?|rtf|pdf|xlsx?|od[ts])$/i;
const NAMED_FOR_SCENARIOS = /scenario|feature|test|case/i;
const DOCUMENTS_NAMED = 3;
const LARGEST_GLANCE = 100_000;

/** Says which files seem to hold scenarios, though their names keep them from being read. */
export function describeOverlooked(
  files: readonly NamedFile[],
  lines: LineFormat | undefined,
): string[] {
  const seemsToHoldScenarios = ({ file, location }: NamedFile): boolean => {
    try {
      const text = statSync(location).size <= LARGEST_GLANCE ? readText(location) : '';
      return (
        /^[ \t]*Scenario( Outline)?:/m.test(text) ||
        [...(lines?.read(text, file) ?? [])].some(({ isLine }) => isLine)
      );
    } catch {
      return false;
    }
  };
  const hasOthers = files.some(({ file }) => holdsScenarios(file));
  const documents = files
    .filter(({ file }) => DOCUMENT.test(file) && (!hasOthers || NAMED_FOR_SCENARIOS.test(file)))
    .map(
      ({ file }) =>
        `Not read: ${file}. If it holds scenarios, save it as plain text named like ${lines ? 'scenarios.txt' : 'my.feature'}.`,
    );
  const texts = files
    .filter(({ file }) => TEXT_FILE.test(file) && !holdsScenarios(file))
    .filter(seemsToHoldScenarios)
    .map(
      ({ file }) =>
        `Not read: ${file}. Name it like scenarios.txt, or like my.feature if it is Gherkin.`,
    );
  return [...texts, ...documents.slice(0, DOCUMENTS_NAMED)];
}
