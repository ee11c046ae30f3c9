import { useMemo } from 'preact/hooks';
import {
  describeSize,
  hasClassScenarios,
  type Comparison,
} from '../../commands/compare/comparison';
import { standingsOf, type Standing } from '../../commands/compare/standings';
import { fromStored } from '../../commands/compare/stored';
import { quote } from '../../support/text';
import { mount } from '../mount';
import { Details } from './details';
import { HeatMap } from './heat-map';
import { mapKindsOf } from './map-columns';
import { Hardest, Spread } from './marks';
import { Notices } from './notices';
import { amendPlace, usePlace, type Place } from './place';
import './report.css';
import './heat-map.css';
import { hasWords, isFoundBy } from './search';
import { FaultChart, Groups, Standings, Suites } from './sections';

function Search({
  label,
  hint,
  field,
  place,
}: {
  label: string;
  hint: string;
  field: keyof Place;
  place: Place;
}) {
  return (
    <label>
      {label}{' '}
      <input
        type="search"
        placeholder={hint}
        value={place[field] ?? ''}
        onInput={(event) => amendPlace({ [field]: event.currentTarget.value })}
      />
    </label>
  );
}

interface OverviewProps extends Place {
  readonly comparison: Comparison;
  readonly standings: readonly Standing[];
  /** Those whom the search has found. */
  readonly students: readonly Standing[];
}

function Overview({ comparison, standings, students, search = '', by, against }: OverviewProps) {
  const authors = standings
    .filter(({ name, scenarios }) => scenarios.length > 0 && hasWords(name, by))
    .sort(
      (a, b) =>
        Number(a.isStudent) - Number(b.isStudent) ||
        b.exposed - a.exposed ||
        b.score.passed - a.score.passed,
    );
  if (students.length === 0)
    return <p role="status">No student's name, fault or note has {quote(search)} in it.</p>;
  return (
    <>
      {authors.length === 0 && <p role="status">No author's name has {quote(by ?? '')} in it.</p>}
      <Spread students={students} />
      <HeatMap rows={students} kinds={mapKindsOf(standings, authors)} against={against} />
      <div class="side-by-side">
        <Hardest students={students} />
        <FaultChart standings={students} isHunted={comparison.hunted} />
      </div>
      <Groups standings={students} />
      <Standings standings={students} />
      {hasClassScenarios(comparison) && (
        <Suites standings={authors} known={comparison.mistakes.length} />
      )}
    </>
  );
}

function Report({ comparison }: { comparison: Comparison }) {
  const place = usePlace();
  const { search, by, against } = place;
  const standings = useMemo(() => standingsOf(comparison), [comparison]);
  const students = useMemo(
    () => standings.filter((one) => one.isStudent && isFoundBy(one, search)),
    [standings, search],
  );
  // Opening a cell must not draw the 40,000 others again.
  const [notices, overview] = useMemo(
    () => [
      <Notices comparison={comparison} standings={standings} />,
      <Overview {...{ comparison, standings, students, search, by, against }} />,
    ],
    [comparison, standings, students, search, by, against],
  );
  const rules = Object.entries(comparison.rules).map(([name, value]) => `${name}=${value}`);
  return (
    <main>
      <h1>{comparison.kata}: class report</h1>
      <p class="faint">
        {describeSize(comparison)}
        {rules.length > 0 && ` · ${rules.join(', ')}`}
      </p>
      {notices}
      <div class="controls" role="search">
        <Search label="Find students" hint="name, fault or note" field="search" place={place} />
        {hasClassScenarios(comparison) && (
          <Search label="Scenarios by" hint="name" field="by" place={place} />
        )}
      </div>
      {overview}
      <Details {...{ comparison, standings, students, place }} />
    </main>
  );
}

mount((data) => <Report comparison={fromStored(data as object)} />);
