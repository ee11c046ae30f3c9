import { z } from 'zod';
import { IGNORABLE } from '../program/plan';
import { NAME } from './call';

const calls = z
  .union([z.string(), z.array(z.string()).min(1)], {
    error: 'Write a call, such as account.deposit(amount), or a list of calls.',
  })
  .describe('A call, such as account.deposit(amount), or a list of calls');

const steps = z.record(z.string(), calls, {
  error: 'Write each step on a line, as WORDING: CALL.',
});

const name = z
  .string({ error: 'Write a name.' })
  .regex(new RegExp(`^${NAME}$`, 'u'), 'Write a name, with no dots or spaces.');
const names = z.union([name, z.array(name)], {
  error: 'Write a list of names, such as [one, other].',
});

/** Ranges are told apart where they are read, which gives better messages than a union does. */
const range = z.unknown().meta({
  description: 'What the hunt may use for this {name}',
  examples: [
    '1..500',
    '0.0..1.0',
    ['Ana', 'Ben'],
    { text: '[a-z]{0,6}' },
    { list: '0..9', length: '0..8' },
    { tuple: ['0..9', '0..9'] },
    { tuple: '0..9', length: '0..8' },
    { set: '0..9', length: '0..8' },
    { map: ['0..9', '0..9'], length: '0..8' },
    { make: 'a_function_in_the_checks' },
  ],
});

const piece = z.union([z.string(), z.number(), z.boolean()]);

const mistake = z.strictObject(
  {
    hint: z
      .string({ error: 'Write the hint as text.' })
      .nullish()
      .describe('A hint that points at the rule, without giving a test away'),
    replace: z
      .tuple([piece, piece], { error: 'Write it as ["right text", "wrong text"].' })
      .optional()
      .describe('Text that occurs exactly once in the solution, and the text that replaces it'),
    solution: z
      .string({ error: 'Write the path of a file or a folder.' })
      .optional()
      .describe('A wrong solution: a file or a folder'),
  },
  { error: 'Give the mistake a replace or a solution, on the lines below its name.' },
);

const WRITE_A_PROGRAM = 'Write the name of the program, such as average, or a list of names.';
const programName = z.string().regex(/^[\p{L}\d_][\p{L}\d_ .-]*$/u, WRITE_A_PROGRAM);
const ignorable = z.enum(IGNORABLE);

export const WRITE_A_TOLERANCE =
  'Write the tolerance as a size, such as 0.01, or as a share, such as 1%. It cannot be negative.';

/** A section whose lines are all commented out is empty, and counts as absent. */
export const KATA_FILE = z
  .strictObject(
    {
      program: z
        .union([programName, z.array(programName).min(1)], { error: WRITE_A_PROGRAM })
        .optional()
        .describe(
          'The whole program: its file without the ending, or the class with its main. Or a list of them',
        ),
      ignore: z
        .union([ignorable, z.array(ignorable)], {
          error: 'Write some of case, spacing and words in brackets, such as [case, spacing].',
        })
        .nullish()
        .describe("What need not be right in a program's output"),
      flags: z
        .union([z.string(), z.array(z.string())], {
          error: 'Write a list of options, such as [-std=c99, -Wall].',
        })
        .nullish()
        .describe("The course's options for the C or C++ compiler"),
      given: steps.nullish().describe('Steps that set a scenario up'),
      when: steps.nullish().describe('Steps that act. What they return is not judged'),
      then: z
        .record(z.string(), calls, {
          error: 'Write each step on a line, such as: the balance is {expected}: account.balance',
        })
        .nullish()
        .describe(
          'Steps that compare what their last call gives with {expected}, or that end with a call to checks',
        ),
      objects: z
        .record(z.string(), names, { error: 'Write each on a line, such as: Book: [title, year]' })
        .nullish()
        .describe(
          "Classes whose objects are values, each with its members in the order of its constructor's parameters",
        ),
      errors: names.nullish().describe('The exceptions that the assignment asks for'),
      names: z
        .record(z.string(), names, { error: 'Write each on a line, as NAME: [OTHER NAME].' })
        .nullish()
        .describe('Other names for a class, a function, a member or an error'),
      tolerance: z
        .union([z.number(), z.string()], { error: WRITE_A_TOLERANCE })
        .nullish()
        .describe('How far a number may be off: a size such as 0.01, or a share such as 1%'),
      libraries: z
        .array(z.string(), { error: 'Write a list of paths, such as [lib/course.jar].' })
        .nullish()
        .describe("Jars and folders inside the kata's folder, which all code is given"),
      hunt: z
        .record(z.string(), range, { error: 'Write each on a line, as NAME: RANGE.' })
        .nullish()
        .describe('A range for each {name}'),
      mistakes: z
        .record(z.string(), mistake, { error: 'Write the name of each mistake as a key.' })
        .nullish()
        .describe('Known mistakes, named to complete "code that..."'),
    },
    {
      error:
        'The file needs a "program:" line, or sections such as "when:" and "then:". See docs/adding-a-kata.md.',
    },
  )
  .meta({ title: 'kata.yaml' });

export type KataData = z.infer<typeof KATA_FILE>;

export const KEYS = { top: Object.keys(KATA_FILE.shape), mistake: Object.keys(mistake.shape) };
