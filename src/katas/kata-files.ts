import path from 'node:path';
import type { Scenario } from '../model/scenario';
import { findSources, loadScenarios, scenarioFilesAmong, type Reading } from '../scenarios/load';
import type { IsStep } from '../scenarios/lost-steps';
import { isFolder } from '../support/files';
import { ownFiles } from '../support/folders';
import { PACKAGE_ROOT } from '../support/package';
import type { Kata } from './kata';

export function folderOf({ files }: Kata, part: 'features' | 'starters'): string {
  return path.resolve(files.root ?? PACKAGE_ROOT, files[part]);
}

export function ownScenarios(kata: Kata, isStep?: IsStep): Scenario[] {
  const { files, lines, answer } = kata;
  const folder = folderOf(kata, 'features');
  const reading: Reading = { lines, isStep, pairs: answer && 'all' };
  if (!isFolder(folder) || scenarioFilesAmong(ownFiles(folder), reading).length === 0) return [];
  return loadScenarios(findSources([files.features], files.root ?? PACKAGE_ROOT, reading), reading);
}
