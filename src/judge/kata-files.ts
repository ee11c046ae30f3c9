import path from 'node:path';
import type { Kata } from '../katas/kata';
import { findSources, loadScenarios } from '../scenarios/load';
import type { IsStep } from '../scenarios/lost-steps';
import type { Scenario } from '../scenarios/scenario';
import { PACKAGE_ROOT } from '../support/package';

export function locate({ files }: Kata, part: 'features' | 'starters' | 'rules'): string {
  return path.resolve(files.root ?? PACKAGE_ROOT, files[part]);
}

export function ownScenarios({ files, lines }: Kata, isStep?: IsStep): Scenario[] {
  return loadScenarios(findSources([files.features], files.root ?? PACKAGE_ROOT), {
    lines,
    isStep,
  });
}
