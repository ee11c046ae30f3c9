import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { placeOf, unreadable, type LineFormat, type Scenario } from '../model/scenario';
import { InputError, messageOf } from '../support/errors';
import { isFolder, readText, type NamedFile } from '../support/files';
import { isBuildOutput, isInReport, survey } from '../support/folders';
import { LIMITS } from '../support/limits';
import { formatNumber } from '../support/text';
import { withRowsOnOneLine } from './csv';
import type { IsStep } from './lost-steps';
import { isHalfOfPair, isInHiddenFolder, pairsAmong, readPair, type Source } from './pairs';
import { readFeature } from './read-feature';

export function isFeatureFile(file: string): boolean {
  // Notepad adds .txt to whatever name it is given.
  return /\.feature(\.txt)?$/i.test(file);
}

/** Whether a file found in a folder holds scenarios. */
export function holdsScenarios(file: string): boolean {
  return isFeatureFile(file) || /scenario.*\.(txt|csv|tsv)$/i.test(path.basename(file));
}

/** Those that hold scenarios, but for the copies that a build has made of them. */
export function scenarioFilesAmong(files: readonly NamedFile[], { pairs }: Reading = {}): Source[] {
  const all = [
    ...files.filter(({ file }) => holdsScenarios(file)),
    ...(pairs ? pairsAmong(files, pairs === 'all') : []),
  ];
  const written = new Set(
    all.flatMap(({ file }) => (isBuildOutput(file) ? [] : path.basename(file))),
  );
  return all.filter(({ file }) => !isBuildOutput(file) || !written.has(path.basename(file)));
}

/** The files that the paths name, each once. A path is taken literally, never as a glob. */
export function findSources(paths: readonly string[], base = '.', reading: Reading = {}): Source[] {
  const sources = paths.flatMap((given) => {
    const location = path.resolve(base, given);
    if (!existsSync(location)) throw new InputError(`${given}: no such file or folder.`);
    if (!isFolder(location))
      return reading.pairs ? withOtherHalf(given, location) : [{ location, file: given }];
    // A report's found.feature comes from classmates' code, so it counts only where it is named.
    const all = scenarioFilesAmong(
      survey(location).filter(({ kind }) => kind !== 'folder'),
      reading,
    );
    const files = all.filter((source) => !isInReport(source));
    if (files.length === 0 && all[0])
      throw new InputError(
        `${given} holds a report. To use its scenarios, name ${path.join(given, all[0].file)} itself.`,
      );
    const others = reading.pairs
      ? 'NAME.in beside NAME.out'
      : 'a .txt, .csv or .tsv file with "scenario" in its name';
    if (files.length === 0)
      throw new InputError(
        `${given}: nothing to run in this folder. It needs a .feature file, or ${others}.`,
      );
    return files.map((source) => ({
      ...source,
      file: path.join(given, source.file),
      isHidden: isInHiddenFolder(path.join(path.basename(location), source.file)),
    }));
  });
  return distinctSources(sources);
}

export function distinctSources(sources: readonly Source[]): Source[] {
  const identity = ({ location }: NamedFile): string =>
    existsSync(location) ? realpathSync(location) : location;
  return [...new Map(sources.map((source) => [identity(source), source])).values()];
}

/** Either half of a pair stands for both. */
function withOtherHalf(given: string, location: string): Source[] {
  if (!isHalfOfPair(given)) return [{ location, file: given }];
  const halves = ['.in', '.out', '.ans'].map((ending) => ({
    file: given.replace(/\.\w+$/, ending),
    location: location.replace(/\.\w+$/, ending),
  }));
  const isHidden = isInHiddenFolder(path.relative(path.join(location, '../..'), location));
  const found = [{ location, file: given }, ...halves.filter((half) => existsSync(half.location))];
  return pairsAmong(found, true).map((source) => ({ ...source, isHidden }));
}

/** What a reader must know of the kata. */
export interface Reading {
  readonly lines?: LineFormat;
  readonly isStep?: IsStep;
  /** Which .in files of a folder are scenarios. Among an instructor's, a lone one is too. */
  readonly pairs?: 'onlyWithAnswer' | 'all';
}

/** Reads every source. What cannot be read becomes a scenario with a problem, and stops nothing. */
export function loadScenarios(sources: readonly Source[], reading: Reading): Scenario[] {
  const scenarios: Scenario[] = [];
  for (const scenario of eachScenario(sources, reading)) {
    if (scenarios.push(scenario) > LIMITS.scenarios) {
      throw new InputError(
        `${placeOf(scenario)}: this passes the limit of ${formatNumber(LIMITS.scenarios)} scenarios. Run fewer at a time.`,
      );
    }
  }
  return scenarios;
}

export function* eachScenario(sources: readonly Source[], reading: Reading): Generator<Scenario> {
  for (const source of sources) yield* readSource(source, reading);
}

function readSource(source: Source, { lines, isStep, pairs }: Reading): Iterable<Scenario> {
  const { location, file } = source;
  if (pairs && isHalfOfPair(file)) return [readPair(source)];
  try {
    const text = readText(location);
    if (isFeatureFile(file)) return readFeature(text, file, isStep);
    if (lines) return lines.read(/\.[ct]sv$/i.test(file) ? withRowsOnOneLine(text) : text, file);
    return [unreadable(file, 1, 'This kata has no one-line format. Write a .feature file.')];
  } catch (error) {
    const cause = error instanceof InputError ? '' : 'The file cannot be read: ';
    return [unreadable(file, 1, cause + messageOf(error))];
  }
}
