/** Lines of the judged code, both ends included. */
export interface Place {
  readonly file: string;
  readonly from: number;
  readonly to: number;
}

/** Where to look for a fault, and why. */
export interface Pointer {
  /** Likeliest first. */
  readonly where: Place[];
  /** The text of the first. */
  readonly lines?: string[];
  /** The columns of the expression at fault, counted from 0, where the first place is one line. */
  readonly mark?: { readonly from: number; readonly to: number };
  /** What that expression is, such as "the comparison". */
  readonly what?: string;
  /** A slip that can be named outright, such as "total ends without a return". */
  readonly slip?: string;
  /** Why to look there or, with no place, why there is none. */
  readonly evidence?: string;
}

export const NOWHERE: Pointer = { where: [] };

export function describePlace({ file, from, to }: Place): string {
  return `${file}:${from}${to > from ? `-${to}` : ''}`;
}

/** Whether two faults seem to be one, by their likeliest places. */
export function pointAlike({ where: [one] }: Pointer, { where: [other] }: Pointer): boolean {
  return (
    one !== undefined && one.file === other?.file && one.from <= other.to && other.from <= one.to
  );
}
