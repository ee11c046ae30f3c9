import { count } from '../../support/text';
import type { Comparison } from './comparison';

const OPTIONS = [['case'], ['spacing'], ['case', 'spacing']];
const SEVERAL = 2;

/** For the instructor: how many more students would pass everything, if the kata ignored case or spacing. */
export function describeNearMisses({ implementations }: Comparison): string[] {
  const passingWith = (ignored: readonly string[]): number =>
    implementations.filter(({ passesIgnoring }) =>
      passesIgnoring?.every((one) => ignored.includes(one)),
    ).length;
  return OPTIONS.flatMap((ignored) => {
    const students = passingWith(ignored);
    const addsNobody = ignored.length > 1 && ignored.some((one) => passingWith([one]) === students);
    return students < SEVERAL || addsNobody
      ? []
      : `${count(students, 'student')} lose marks only for ${ignored.join(' or ')}. With "ignore: [${ignored.join(', ')}]" in kata.yaml, they would pass every marked scenario.`;
  });
}
