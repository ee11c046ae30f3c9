import { Option } from '@commander-js/extra-typings';
import type { Claim } from '../classroom/layouts';
import { ownersOfRows, readWorksheet, type Worksheet } from '../classroom/worksheet';
import { InputError } from '../support/errors';

export const gradebookOption = () =>
  new Option('--gradebook <file>', "Moodle's grading worksheet, to be filled in as upload.csv");

/** The worksheet that the option names, if it is this class's. */
export function worksheetFor(
  file: string | undefined,
  students: readonly Pick<Claim, 'name' | 'id' | 'gradebook'>[],
): Worksheet | undefined {
  if (file === undefined) return undefined;
  const worksheet = readWorksheet(file);
  if (ownersOfRows(worksheet, students).size > 0) return worksheet;
  throw new InputError(
    `${file}: no row has the id and the name of anyone in the class. Download the worksheet and the submissions from the same Moodle assignment.`,
  );
}
