/** The first team's chance of winning a point. */
export type Odds = (homeName: string, awayName: string) => number;

export const fairCoin: Odds = () => 0.5;

/** A team's chance is its share of the vowels in the two names. */
export const byVowels: Odds = (homeName, awayName) => {
  const home = countVowels(homeName);
  const total = home + countVowels(awayName);
  return total === 0 ? fairCoin(homeName, awayName) : home / total;
};

function countVowels(name: string): number {
  // Decomposing splits é into e and its accent.
  return name.normalize('NFD').match(/[aeiou]/gi)?.length ?? 0;
}
