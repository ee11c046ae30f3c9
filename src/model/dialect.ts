/** The words in which a language writes values. */
export interface Literals {
  readonly nothing: string;
  readonly yes: string;
  readonly no: string;
  /** What stands before the name of a class, to make an object of it. */
  readonly makes: string;
  /** What code does with an exception. */
  readonly raise: 'raise' | 'throw';
}

/** How some code would itself write a call, so that its author can read it. */
export interface Dialect extends Literals {
  /** The code's own spelling of a name in the kata, and whether it has that as a field. */
  spell(name: string): { readonly name: string; readonly isField?: boolean };
}

/** As scenarios are written. It serves where the language is not known. */
export const PLAIN_DIALECT: Dialect = {
  ...{ nothing: 'null', yes: 'true', no: 'false', makes: '', raise: 'throw' },
  spell: (name) => ({ name }),
};
