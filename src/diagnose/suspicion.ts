/** Ochiai's measure: 1 for what comes with every wrong move and with no right one, and 0 for no wrong one. */
export function suspicion(inWrong: number, allWrong: number, inRight: number): number {
  return inWrong && inWrong / Math.sqrt(allWrong * (inWrong + inRight));
}
