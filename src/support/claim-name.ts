/** The wanted name or, where that is taken, the same with a number: `Ann (2)`. `keyOf` says which names count as one. */
export function claimName(
  wanted: string,
  taken: Set<string>,
  { ending = '', keyOf = (name: string) => name } = {},
): string {
  let name = wanted + ending;
  for (let copy = 2; taken.has(keyOf(name)); copy++) name = `${wanted} (${copy})${ending}`;
  taken.add(keyOf(name));
  return name;
}
