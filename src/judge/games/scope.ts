import { stepOf, type Gameplay, type Phrase } from '../../katas/gameplay';
import type { Observation } from '../../model/outcome';
import type { Scenario } from '../../model/scenario';
import type { Json } from '../../support/json';
import type { Wording, Wordings } from '../cucumber/wordings';

/**
 * What `--tags` leaves of an assignment. A step is not asked for if its own tags are left out, or if
 * every scenario of the kata that has its wording is.
 */
export class Scope {
  /** Wordings, and the texts of Then steps. */
  private readonly unasked: Set<Wording | string | undefined>;

  constructor(
    private readonly gameplay: Gameplay<never>,
    private readonly wordings: Wordings,
    scenarios: readonly Scenario[],
    private readonly matches: (tags: readonly string[]) => boolean,
  ) {
    const wordingsIn = (some: readonly Scenario[]) =>
      some.flatMap(({ steps }) =>
        steps.flatMap(({ text, keyword }) => [
          wordings.of(text)[0],
          ...(keyword === 'Then' ? [text] : []),
        ]),
      );
    const asked = new Set(wordingsIn(scenarios.filter(({ tags }) => matches(tags))));
    this.unasked = new Set(wordingsIn(scenarios).filter((wording) => !asked.has(wording)));
  }

  allows(move: Json): boolean {
    return this.gameplay
      .play([move])
      .every((phrase) => stepOf(phrase, 'When').isOptional ?? this.asksFor(phrase));
  }

  /** Without what is not asked for. Undefined for a refusal that is not, since the code may play on. */
  narrow(observation: Observation, moves: readonly Json[]): Observation | undefined {
    const narrowed = { ...observation };
    for (const [at, [name, observable]] of Object.entries(this.gameplay.observables).entries()) {
      const phrase =
        observation[name] === undefined ? undefined : observable.check?.(observation[name], moves);
      if (phrase === undefined) continue;
      const isRefusal = at === 0 && this.gameplay.isRefusal?.(observation);
      if (isRefusal && (!this.asksFor(phrase) || this.unasked.has(stepOf(phrase, 'Then').text)))
        return undefined;
      if (observable.isOptional && !this.asksFor(phrase)) Reflect.deleteProperty(narrowed, name);
    }
    return narrowed;
  }

  private asksFor(phrase: Phrase): boolean {
    const { text, tags = [] } = stepOf(phrase, 'When');
    return tags.length > 0 ? this.matches(tags) : !this.unasked.has(this.wordings.of(text)[0]);
  }
}
