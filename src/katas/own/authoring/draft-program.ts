import { stringify } from 'yaml';
import type { SourceFile } from '../../../languages/source/source-file';
import { likelyMains, mainsAmong, type Main } from '../../../submissions/find-program';
import { SCHEMA_FILE } from './draft';

/** Whether a solution is meant to be started, and not to have its functions called. */
export function seemsProgram(sources: readonly SourceFile[]): boolean {
  const hasClass = sources.some(
    ({ runtime, outline }) =>
      runtime?.launch && outline.callables?.some(({ kind }) => kind === 'method'),
  );
  const readsInput = sources.some((source) =>
    source.runtime?.programs.readsInput.test(source.text()),
  );
  return readsInput && !hasClass;
}

/** Where it starts. Of several, those in the file that the user named. */
export function programsIn(sources: readonly SourceFile[], chosen?: string): Main[] {
  const all = mainsAmong(sources);
  const named = all.filter(({ main }) => main.file === chosen);
  return named.length > 0 ? named : likelyMains(all);
}

/** The kata.yaml and the feature of a first draft. */
export function programDraftOf(
  name: string,
  programs: readonly string[],
): { kata: string; feature: string } {
  const program = stringify({ program: programs.length === 1 ? programs[0] : programs });
  const start = programs.length > 1 ? `When I run ${programs[0]}\n  #   And` : 'When';
  return {
    kata: `# yaml-language-server: $schema=${SCHEMA_FILE}
${program}# Spaces at the ends of lines never count, and nor do one-line prompts. To forgive more, keep some of these.
# ignore: [case, spacing, words]
# To hunt, give the input a wording, and each of its values a range.
# given:
#   the numbers {a} and {b}: program.type(a, b)
# hunt:
#   a: 0..20
#   b: 0..20
`,
    feature: `Feature: ${name}

  # Uncomment the scenario, and put text in place of its CAPITALS.

  # Scenario: a first case
  #   ${start} I type "INPUT"
  #   Then it prints "OUTPUT"
`,
  };
}
