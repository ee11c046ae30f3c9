import { stringify } from 'yaml';
import type { Callable, Outline, Parameter } from '../../../languages/source/outline';
import type { SourceFile } from '../../../languages/source/source-file';
import { distinctBy } from '../../../support/collections';
import { camelCase, wordsOf } from '../../../support/spelling';
import { capitalise, indent } from '../../../support/text';
import { WordingPattern } from '../definition/wording';
import { objectsIn, type DraftObjects } from './draft-objects';
import { rangeFor } from './draft-ranges';

export const SCHEMA_FILE = '.vscode/kata.schema.json';

interface DraftStep {
  readonly section: 'given' | 'when' | 'then';
  readonly wording: string;
  readonly call: string;
  readonly parameters: readonly Parameter[];
  /** The class that it needs an object of. */
  readonly owner?: string;
}

const PRINTS = /\bprint\(|\bconsole\.log\(|\bSystem\.out\b|\bstdout\.write\(/;
const PRINTED: DraftStep = {
  section: 'then',
  wording: 'it prints {expected}',
  call: 'printed',
  parameters: [],
};
const PRINTED_LINES: DraftStep = { ...PRINTED, wording: 'it prints:' };
const THROWS = /\b(?:raise|throw new) (?!Assertion|NotImplemented)(\w+(?:Error|Exception))\b/g;
const NOT_ASKED_FOR = /^(main|hashCode|equals|compareTo)$/;
const TAKEN = ['expected', 'printed', 'table'];

/** The kata.yaml and the feature of a first draft. Undefined where the code has nothing to call. */
export function draftOf(
  name: string,
  sources: readonly SourceFile[],
): { kata: string; feature: string } | undefined {
  const outlines = sources.flatMap(({ runtime, outline }) => (runtime?.launch ? outline : []));
  const declared = outlines.flatMap(({ declarations }) => declarations);
  const errors = declared.flatMap((one) =>
    one.bases?.some((base) => /Error$|Exception$|^Throwable$/.test(base)) ? one.name : [],
  );
  for (const one of declared)
    if (one.bases?.some((base) => errors.includes(base)) && !errors.includes(one.name))
      errors.push(one.name);
  const thrown = sources.flatMap((source) =>
    [...source.text().matchAll(THROWS)].map(([, error = '']) => error),
  );
  const objects = objectsIn(outlines, errors);
  const own = stepsOf(outlines, errors, objects);
  if (own.length === 0) return undefined;
  const prints =
    sources.some((source) => PRINTS.test(source.text())) ||
    own.every(({ section }) => section !== 'then');
  const steps = distinctBy([...own, ...(prints ? [PRINTED, PRINTED_LINES] : [])], (one) =>
    one.wording.replace(/\{\w+\}/g, ''),
  );
  return {
    kata: kataText(steps, [...new Set([...errors, ...thrown])], objects),
    feature: featureText(name, steps),
  };
}

function stepsOf(
  outlines: readonly Outline[],
  errors: readonly string[],
  objects: DraftObjects,
): DraftStep[] {
  const callables = outlines
    .flatMap((outline) => [...(outline.callables ?? []), ...attributesIn(outline, objects)])
    .filter(
      ({ isPublic, name, kind, owner = '' }) =>
        isPublic &&
        !NOT_ASKED_FOR.test(name) &&
        !errors.includes(owner) &&
        (kind === 'function' || !objects.has(owner)),
    )
    .map((one) => ({ ...one, parameters: one.parameters.map(withFreeName) }));
  const classes = [
    ...new Set(
      callables.flatMap(({ kind, owner }) =>
        kind === 'method' || kind === 'property' ? (owner ?? []) : [],
      ),
    ),
  ];
  const constructors = classes.flatMap((owner) => {
    const written = callables.filter((one) => one.kind === 'constructor' && one.owner === owner);
    return (written.length > 0 ? written : [{ parameters: [] }]).map(
      ({ parameters }): DraftStep => ({
        section: 'given',
        wording: `a new ${wordsOf(owner)}${listed(' with', parameters)}`,
        call: `${camelCase(owner)} = ${owner}(${namesOf(parameters)})`,
        parameters,
        owner,
      }),
    );
  });
  const others = callables.filter(({ kind }) => kind !== 'constructor');
  return [...constructors, ...others.map((one) => stepOf(one, classes.length > 1))];
}

/** Python's and TypeScript's public fields, in a file with one class to own them. */
function attributesIn({ members, callables = [] }: Outline, objects: DraftObjects): Callable[] {
  const ofObjects = [...objects.values()].flat().map(({ name }) => name);
  const [owner, other] = new Set(
    callables.flatMap((one) => (one.kind === 'method' ? one.owner : [])),
  );
  const names =
    other === undefined
      ? members.flatMap((member) => /^self\.([a-z]\w*)$/.exec(member)?.[1] ?? [])
      : [];
  const given = callables.flatMap((one) =>
    one.kind === 'constructor' && one.owner === owner
      ? one.parameters.map(({ keptAs }) => keptAs)
      : [],
  );
  return names
    .filter((name) => given.includes(name) || !ofObjects.includes(name))
    .map((name) => ({
      name,
      owner,
      kind: 'property',
      isPublic: owner !== undefined,
      parameters: [],
      returns: '',
    }));
}

function stepOf(
  { name, owner = '', kind, parameters, returns }: Callable,
  namesOwner: boolean,
): DraftStep {
  const isMember = kind !== 'function';
  const call = `${isMember ? `${camelCase(owner)}.` : ''}${name}${kind === 'property' ? '' : `(${namesOf(parameters)})`}`;
  const words = wordsOf(name).replace(/^get (?=.)/, '');
  const whose = isMember && namesOwner ? wordsOf(owner) : '';
  const common = { call, parameters, owner: isMember ? owner : undefined };
  if (returns === undefined && kind !== 'property')
    return {
      ...common,
      section: 'when',
      wording: `I ${words}${listed('', parameters)}${whose && ` on the ${whose}`}`,
    };
  const subject =
    /^(is|has|can) /.test(words) && isMember
      ? `whether ${whose ? `the ${whose}` : 'it'} ${words}`
      : `the ${whose && `${whose}'s `}${words}`;
  return {
    ...common,
    section: 'then',
    wording: `${subject}${listed(/ (of|to|for|in|at|from|by|with)$/.test(words) ? '' : ' of', parameters)} is {expected}`,
  };
}

function withFreeName({ name, type }: Parameter): Parameter {
  return {
    name: TAKEN.includes(name) ? `the_${name}` : name.replace(/[^\p{L}\d_]/gu, '') || 'value',
    type,
  };
}

const namesOf = (parameters: readonly Parameter[]): string =>
  parameters.map(({ name }) => name).join(', ');

function listed(lead: string, parameters: readonly Parameter[]): string {
  return parameters.length === 0
    ? ''
    : `${lead} ${parameters.map(({ name }) => `{${name}}`).join(' and ')}`;
}

function kataText(
  steps: readonly DraftStep[],
  errors: readonly string[],
  objects: DraftObjects,
): string {
  const sections = (['given', 'when', 'then'] as const).flatMap((section) => {
    const own = steps
      .filter((step) => step.section === section)
      .map(({ wording, call }) => [wording, call] as const);
    return own.length > 0
      ? stringify({ [section]: Object.fromEntries(own) }, { lineWidth: 0 })
      : [];
  });
  const ranges = new Map(
    steps
      .flatMap(({ parameters }) => parameters)
      .toSorted((a, b) => a.type.length - b.type.length)
      .map(({ name, type }) => [name, rangeFor(type, objects)]),
  );
  const hunt = [...ranges].map(([name, range]) => `#   ${name}: ${range}\n`);
  return [
    `# yaml-language-server: $schema=${SCHEMA_FILE}\n`,
    '# Reword each step, and delete those that the assignment does not ask for.\n',
    ...sections,
    ...(objects.size > 0
      ? ['# A scenario can give and expect these, with their members in this order.\nobjects:\n']
      : []),
    ...[...objects].map(
      ([name, members]) => `  ${name}: [${members.map((one) => one.name).join(', ')}]\n`,
    ),
    '# The exceptions that the assignment asks for. Any other puts a scenario outside it.\n',
    errors.length > 0 ? `errors: [${errors.join(', ')}]\n` : '# errors: [ValueError]\n',
    '# To hunt, uncomment this and fit each range to the assignment.\n',
    hunt.length > 0 ? '# hunt:\n' : '# hunt: {}\n',
    ...hunt,
  ].join('');
}

function featureText(name: string, steps: readonly DraftStep[]): string {
  const line = ({ section, wording }: DraftStep): string => {
    const parsed = new WordingPattern(wording);
    return `${capitalise(section)} ${parsed.fill(parsed.names.map((one) => one.toUpperCase()))}`;
  };
  const scenarios = steps
    .filter((step) => step.section === 'then' && step !== PRINTED_LINES)
    .map((then) => {
      const before = (['given', 'when'] as const).flatMap(
        (section) =>
          steps.find(
            (step) =>
              step.section === section &&
              (then === PRINTED || (then.owner && step.owner === then.owner)),
          ) ?? [],
      );
      return `Scenario: ${then.wording.replace(/ ?(is )?\{\w+\}/g, '')}\n${indent([...before, then].map(line).join('\n'))}`;
    });
  const commented = scenarios.map((scenario) => indent(scenario.replace(/^/gm, '# ')));
  return `Feature: ${name}\n\n  # Uncomment a scenario, and put values in place of its CAPITALS.\n\n${commented.join('\n\n')}\n`;
}
