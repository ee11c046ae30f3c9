import { existsSync } from 'node:fs';
import { appendFileSync } from 'node:fs';
import path from 'node:path';
import { blocksOf } from '../reports/blocks';
import {
  annotationOf,
  renderAnnotations,
  renderStepSummary,
  type Annotation,
} from '../reports/github';
import { isInside } from '../support/files';
import { isOnGitHub } from './print';

export function annotate(annotations: readonly Annotation[]): void {
  const root = process.env.GITHUB_WORKSPACE ?? '.';
  const inRepository = (file: string): string | undefined =>
    existsSync(file) && isInside(root, file)
      ? path.relative(root, file).replaceAll(path.sep, '/')
      : undefined;
  for (const line of isOnGitHub ? renderAnnotations(annotations, inRepository) : [])
    console.log(line);
}

export function reportToGitHub(result: Parameters<typeof blocksOf>[0]): void {
  if (!isOnGitHub) return;
  const blocks = blocksOf(result);
  annotate(blocks.map((block) => annotationOf(block, result.implementation)));
  const summary = process.env.GITHUB_STEP_SUMMARY;
  if (summary) appendFileSync(summary, renderStepSummary(result, blocks));
}
