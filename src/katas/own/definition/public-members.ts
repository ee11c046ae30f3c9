import { namesOf } from '../../../execution/protocol';
import type { SourceFile } from '../../../languages/source/source-file';
import { looseName } from '../../../support/text';
import type { Definition } from '.';
import { NAME, type Call } from './call';
import type { KataData } from './schema';

type Reading = Extract<Call, { kind: 'member' }>;

const isReading = (call: Call): call is Reading => call.kind === 'member' && !call.args?.length;

/**
 * The members for which a private field will not do: those that are public methods in the solution.
 * Where no solution can be read, as in a handout, they are those that are written with brackets.
 */
export function publicMembersOf(
  { steps, signature }: Definition,
  solution: readonly SourceFile[],
): string[] {
  const callables = solution.flatMap(({ outline }) => outline.callables ?? []);
  const methods = new Set(
    callables.flatMap(({ name, owner, isPublic }) =>
      owner !== undefined && (isPublic || name.endsWith('__')) ? looseName(name) : [],
    ),
  );
  const isMethod = ({ name, args }: Reading): boolean =>
    callables.length === 0
      ? args !== undefined
      : namesOf(name, signature)
          .flatMap(withGetters)
          .some((one) => methods.has(looseName(one)));
  const readings = steps.flatMap(({ calls }) => calls.filter(isReading));
  return [...new Set(readings.filter(isMethod).map(({ name }) => name))];
}

export function withGetters(name: string): string[] {
  return [name, `get${name}`, `is${name}`, name.replace(/^is/, 'get')];
}

/** The file's data, written so that a handout asks for the same public members, and calls the same kept functions, with no solution to look at. */
export function withBracketsOnPublic({ file, steps, signature }: Definition): KataData {
  const { publicMembers: members = [] } = signature;
  const data = structuredClone(file.data);
  for (const { path, calls } of steps) {
    const [section, wording] = path as ['given' | 'when' | 'then', string];
    const written = data[section] ?? {};
    const texts = [written[wording] ?? []].flat().map((text, at) => {
      const call = calls[at];
      if (call?.kind === 'kept')
        return text.replace(new RegExp(`(?<=^|=)(\\s*)(${NAME})\\s*(?=\\()`, 'u'), '$1($2)');
      if (!call || !isReading(call)) return text;
      return text.replace(/\s*(\(\s*\))?;?\s*$/, members.includes(call.name) ? '()' : '');
    });
    written[wording] = texts.length === 1 ? texts.join() : texts;
  }
  return data;
}
