import { areScenariosExpected, verdictAt } from '../../commands/compare/comparison';
import {
  isJudged,
  scoreOf,
  type MarkedScenario,
  type Standing,
} from '../../commands/compare/standings';
import { byRule, describeScore, totalOf, type Score } from '../../judge/marks';
import { placeOf } from '../../model/scenario';
import { itemAt } from '../../support/collections';
import { oneLine } from '../../support/text';
import type { Place } from './place';

/** One column of the heat map: somebody's scenarios, a Rule, or a single marked scenario. */
export interface MapColumn {
  readonly name: string;
  readonly isHidden?: boolean;
  /** Undefined where none of it ran on their code. */
  scoreOf(student: Standing): Score | undefined;
  describe(student: Standing, score: Score): string;
  /** What a click opens: on a student's cell, or without one on the heading. */
  view(student?: Standing): Place;
}

export interface MapKind {
  readonly title: string;
  /** What its link says. */
  readonly label: string;
  /** What a number in a cell counts. */
  readonly unit: string;
  readonly columns: MapColumn[];
}

/** The maps that are worth drawing for this class, by name. The first is the one to open with. */
export function mapKindsOf(
  standings: readonly Standing[],
  authors: readonly Standing[],
): Map<string, MapKind> {
  const suite = (standings[0]?.marked ?? [])
    .map((scenario, index) => ({ ...scenario, index }))
    .filter(({ marks }) => marks !== 0);
  const rules = [...byRule(suite)];
  const students = standings.filter(({ isStudent }) => isStudent);
  const writers = students.filter(({ scenarios }) => scenarios.length > 0);
  const byAuthor: [string, MapKind] = [
    'authors',
    {
      title: "Everyone's code against everyone's scenarios",
      label: 'by author',
      unit: 'cases not passed',
      columns: authors.map(authorColumn),
    },
  ];
  const marked: [string, MapKind][] = [
    [
      'rules',
      {
        title: 'Students against Rules',
        label: 'by Rule',
        unit: 'marks lost',
        columns: rules.map(([name, inside]) => markedColumn(name, inside, { rule: name })),
      },
    ],
    [
      'scenarios',
      {
        title: 'Students against scenarios',
        label: 'by marked scenario',
        unit: 'marks lost',
        columns: suite.map((one) =>
          markedColumn(one.name || placeOf(one), [one], { marked: `${one.index + 1}` }),
        ),
      },
    ],
  ];
  const ofMarks = marked.slice(rules.length > 1 ? 0 : 1);
  if (writers.length === 0) return new Map(ofMarks);
  return new Map(
    areScenariosExpected(writers.length, students.length)
      ? [byAuthor, ...ofMarks]
      : [...ofMarks, byAuthor],
  );
}

function authorColumn({ name, cases }: Standing): MapColumn {
  return {
    name,
    scoreOf: ({ column }) =>
      column && cases.some((index) => verdictAt(column, index) !== 'not-run')
        ? scoreOf(column, cases)
        : undefined,
    describe: (student, { passed, of }) =>
      `${student.name} passes ${passed} of ${name}'s ${of} cases`,
    view: (student) => ({ code: student?.name, author: name }),
  };
}

function markedColumn(
  name: string,
  scenarios: readonly (MarkedScenario & { index: number })[],
  heading: Place,
): MapColumn {
  return {
    name: oneLine(name),
    isHidden: scenarios.every(({ isHidden }) => isHidden),
    scoreOf: (student) =>
      isJudged(student)
        ? totalOf(scenarios.map(({ index }) => itemAt(student.marked, index)))
        : undefined,
    describe: (student, score) =>
      `${student.name} has ${describeScore(score)} marks for ${oneLine(name)}`,
    view: (student) => (student ? { code: student.name } : heading),
  };
}
