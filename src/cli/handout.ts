import { readFileSync } from 'node:fs';
import path from 'node:path';
import { answersInHunt } from '../commands/solution-answers';
import { Referee } from '../judge/referee';
import { Selection } from '../judge/selection/selection';
import { folderOf } from '../katas/kata-files';
import { GIVEN_FOLDER, type OwnKata } from '../katas/own';
import {
  casesForStudents,
  completionOf,
  copyForStudents,
  rulesOf,
} from '../katas/own/authoring/handout';
import { librariesForStudents } from '../katas/own/authoring/libraries';
import { skeletonOf } from '../katas/own/authoring/skeleton';
import { needsChecks, withheldSteps } from '../katas/own/authoring/withheld';
import type { OwnDriver } from '../katas/own/driver';
import { placeOf } from '../model/scenario';
import { HANDED_OUT_FILE, writeHandedOut } from '../scenarios/handed-out-list';
import { isHidden } from '../scenarios/hidden';
import { distinctBy, using } from '../support/collections';
import { InputError } from '../support/errors';
import { isFolder, isInside } from '../support/files';
import { ownFiles } from '../support/folders';
import { asTyped } from '../support/platform';
import { count } from '../support/text';
import { print } from './print';
import {
  describeCommands,
  editorFiles,
  workflowFile,
  type Starter,
  type Suggestion,
} from './starter';
import type { NewFiles } from './write-new';

/** What students get of a kata of one's own. It holds no answer. */
export async function handoutOf(
  kata: OwnKata,
  folder: string,
  language: string,
  source?: string,
): Promise<Starter> {
  const root = kata.files.root ?? '';
  if (isInside(folder, root))
    throw new InputError(
      `${folder} holds the kata itself, solution and all. Write the handout to a folder of its own.`,
    );
  if (isInside(root, folder))
    throw new InputError(
      `${folder} is inside the kata, where it would be taken for a part of it. Write the handout beside it.`,
    );
  const referee = await Referee.of(kata);
  const scenarios = new Selection([referee], { isForOthersCode: false }).of(referee.ownScenarios());
  // In a file that cannot be read whole, nobody can tell what is hidden.
  const broken = scenarios.find(({ problem }) => problem !== undefined);
  if (broken)
    throw new InputError(
      `${path.join(root, placeOf(broken))}: ${broken.problem}\nMend this before handing the kata out.`,
    );

  const withheld = withheldSteps(kata.definition);
  const needingChecks = scenarios.filter((one) => !isHidden(one) && needsChecks(one, withheld));
  const open = scenarios.filter((one) => !isHidden(one) && !needingChecks.includes(one));
  const starters = path.join(folderOf(kata, 'starters'), language);
  const { cases, answers } = await using(referee, async () => ({
    cases: await casesForStudents(
      kata,
      open.map((one) => [one, referee.record(one.steps).driver as OwnDriver | undefined]),
    ),
    answers: isFolder(starters) ? undefined : await answersInHunt(referee),
  }));

  const skeleton: NewFiles = answers
    ? skeletonOf(kata, language, scenarios, answers)
    : ownFiles(starters).map(({ file, location }) => [file, readFileSync(location)]);
  const copy = asTyped(`./${kata.name}`);
  const run = `kataref run ${copy} . --impl .`;
  const commands: Suggestion[] = [
    ['Run every scenario on your code, at every save', `${run} --watch`],
    ['See what a scenario can say', `kataref steps ${copy}`],
  ];
  const rules = rulesOf(kata);
  const libraries = await librariesForStudents(kata);
  const places = (kata.libraries ?? []).map((at) => `\`${kata.name}/${path.relative(root, at)}\``);
  const onLibraries = `\n\nkataref gives your code the course's libraries. To run it without kataref, put them on its path: ${places.join(', ')}.`;
  const readme = `# ${kata.name}

The scenarios in \`${kata.name}/features\` fail until you write the code. Your course may mark with more
scenarios than these. Put scenarios of your own in a new \`.feature\` file in this folder${kata.answer ? ', or in pairs of `.in` and `.out` files' : ''}.${rules.length > 0 ? ' [RULES.md](RULES.md) has the rules.' : ''}${places.length > 0 ? onLibraries : ''}

${describeCommands(commands)}
`;
  print(
    `Withheld: the solution, any mistakes, and ${count(scenarios.filter(isHidden).length, 'hidden scenario')}.`,
  );
  if (rules.length === 0)
    print(
      `Warning: the kata has no RULES.md, so the handout does not say what the code must do. Write ${path.join(root, 'RULES.md')} and make the handout again, or give students the rules yourself.`,
      process.stderr,
    );
  const given = (kata.givenFiles ?? []).map(({ file, location }): NewFiles[number] => [
    file,
    readFileSync(location),
  ]);
  if (withheld.length + kata.ranges.made.length > 0)
    print(describeChecks(withheld.length, needingChecks.length, open.length));
  if (given.length > 0)
    print(
      `Handed out: ${count(given.length, 'file')} from the kata's ${GIVEN_FOLDER} folder. Students can read all that is in there.`,
    );
  const inCopy = given.map(([file, content]): NewFiles[number] => [
    `${GIVEN_FOLDER}/${file}`,
    content,
  ]);
  return {
    commands,
    files: [
      ...distinctBy([...given, ...skeleton], ([file]) => file),
      ...[...copyForStudents(kata, needingChecks), ...cases, ...libraries, ...inCopy].map(
        ([file, content]): NewFiles[number] => [`${kata.name}/${file}`, content],
      ),
      [`${kata.name}/${HANDED_OUT_FILE}`, writeHandedOut(open)],
      ['README.md', readme],
      ...rules,
      workflowFile(
        [run, `kataref run ${copy} --impl .`].map((command) => `- run: ${JSON.stringify(command)}`),
        source,
      ),
      ...editorFiles([['steps.ts', completionOf(kata, withheld)]]),
    ],
  };
}

function describeChecks(wordings: number, scenarios: number, scenariosLeft: number): string {
  const none =
    scenariosLeft === 0
      ? ' That leaves students no scenario to run at home, so add some that need no check.'
      : '';
  return `Withheld too: the checks, which may hold the answer, and all that needs them: ${count(wordings, 'wording')}, their ranges and ${count(scenarios, 'more scenario')}.${none}`;
}
