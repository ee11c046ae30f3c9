import { z } from 'zod';
import type { Comparison } from '../../commands/compare/comparison';
import type { Observation } from '../../model/outcome';

const text = z.string();
const texts = z.array(text);
const observation = z.record(text, z.json());

/** The format keeps a replay's answers under an older name. */
function withAnswers<T extends { sights: Observation[] }>({ sights, ...rest }: T) {
  return { ...rest, answers: sights };
}

const finding = z.object({
  moves: z.array(z.json()),
  scenario: text,
  mistake: text.nullable(),
  hint: text.nullable(),
  title: text,
  difference: text,
  wording: text.optional(),
  rule: text.nullable().optional(),
  where: z.array(z.object({ file: text, from: z.int(), to: z.int() })).optional(),
  lines: texts.optional(),
  evidence: text.optional(),
  mark: z.object({ from: z.int(), to: z.int() }).optional(),
  what: text.optional(),
  slip: text.optional(),
  call: text.optional(),
  isDescribed: z.boolean().optional(),
  isForgiven: z.boolean().optional(),
  needsCheck: z.boolean().optional(),
  signature: text.optional(),
  generalTitle: text.optional(),
  steps: text.optional(),
  replay: z
    .object({
      labels: texts,
      trace: z.array(observation),
      at: z.int(),
      sights: z.array(observation),
    })
    .transform(withAnswers)
    .optional(),
  cases: z.array(z.int()).optional(),
});

const column = z.object({
  name: text,
  verdicts: text.regex(/^[pftcni]*$/),
  whyNotRun: texts,
  remarks: texts.optional(),
  isUnjudged: z.boolean().optional(),
  passesIgnoring: texts.optional(),
  failures: z.record(text, z.union([text, observation])),
  replays: z.record(
    text,
    z.object({ at: z.int(), sights: z.array(observation) }).transform(withAnswers),
  ),
  shortest: z.array(finding.extend({ case: z.int() })),
  findings: z.array(finding),
  houseRules: texts,
});

/** Format version 1 of results.json. Whatever a release wrote, every later one must read. */
export const COMPARISON: z.ZodType<Comparison> = z.object({
  kata: text,
  rules: z.record(text, z.union([z.boolean(), z.number(), text])),
  fingerprint: text,
  shard: z.object({ index: z.int().min(1), count: z.int().min(1).max(1_000) }).nullable(),
  hunted: z.boolean(),
  mistakes: z.array(z.object({ id: text, name: text, hint: text })),
  participants: z.array(
    z.object({
      name: text,
      isStudent: z.boolean(),
      hasCode: z.boolean(),
      notes: texts,
      caught: texts,
      caughtBy: z.array(z.int()).optional(),
      id: text.optional(),
      isLate: z.boolean().optional(),
      gradebook: z.enum(['canvas', 'moodle']).optional(),
    }),
  ),
  scenarios: z.array(
    z.object({
      author: text,
      file: text,
      line: z.int(),
      name: text,
      valid: z.boolean(),
      marks: z.number().optional(),
      rule: text.optional(),
      isHidden: z.boolean().optional(),
      message: text.optional(),
      case: z.int().nullable(),
    }),
  ),
  cases: z.array(
    z.object({
      valid: z.boolean(),
      steps: text,
      moves: z.array(z.json()).nullable(),
      names: texts.optional(),
      houseRules: texts.optional(),
    }),
  ),
  implementations: z.array(column),
  expected: z
    .object({
      picture: z
        .object({
          observable: text,
          unit: text,
          cells: z.array(z.object({ name: text, area: text })),
        })
        .optional(),
      unit: text.optional(),
      names: texts.optional(),
      games: z.record(text, z.object({ labels: texts, trace: z.array(observation) })),
    })
    .optional(),
});
