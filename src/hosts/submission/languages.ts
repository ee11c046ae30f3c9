export type Language = 'python' | 'java' | 'scala' | 'class' | 'jar' | 'javascript' | 'typescript';

/** The languages that one host runs. */
export type Family = 'python' | 'jvm' | 'javascript';

const ENDINGS: [RegExp, Language, Family][] = [
  [/\.py$/i, 'python', 'python'],
  [/\.java$/i, 'java', 'jvm'],
  [/\.scala$/i, 'scala', 'jvm'],
  [/\.class$/i, 'class', 'jvm'],
  [/\.jar$/i, 'jar', 'jvm'],
  [/\.[cm]?js$/i, 'javascript', 'javascript'],
  [/(?<!\.d)\.[cm]?ts$/i, 'typescript', 'javascript'],
];

export function languageOf(file: string): Language | undefined {
  return ENDINGS.find(([ending]) => ending.test(file))?.[1];
}

export function familyOf(file: string): Family | undefined {
  return ENDINGS.find(([ending]) => ending.test(file))?.[2];
}
