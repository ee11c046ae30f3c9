import type { Kata } from '../katas/kata';
import { findSources, loadScenarios } from '../scenarios/load';
import type { Scenario } from '../scenarios/scenario';
import { PACKAGE_ROOT } from '../support/package';

export function bundledScenarios(kata: Kata): Scenario[] {
  return loadScenarios(findSources([`features/${kata.name}`], PACKAGE_ROOT), kata);
}
