import type { Driver, Kata } from '../kata';

/** What every kata that comes with kataref has. Its reference is proved by kataref's own tests. */
export function builtIn<Parts>(
  name: string,
): Pick<Kata<Driver, Parts>, 'name' | 'files' | 'reference'> {
  const files = {
    features: `features/${name}`,
    starters: `starters/${name}`,
    examples: `examples/${name}`,
  };
  const reference = {
    isWithheld: false,
    secrets: [],
    mistakesAtOnce: 3,
    digest: () => name,
    mutants: () => Promise.resolve([]),
  };
  return { name, files, reference };
}
