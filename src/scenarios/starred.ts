interface WrittenStep {
  readonly isThen: boolean;
  readonly isStarred: boolean;
  canCheck(): boolean;
}

/** With no Then to go by, a `*` step checks if its wording can, unless it sets the scene for a move. */
export function keywordsOfStarred(steps: readonly WrittenStep[]): ('When' | 'Then' | undefined)[] {
  if (steps.some(({ isThen }) => isThen)) return [];
  const firstAction = steps.findIndex((step) => !step.canCheck());
  return steps.map((step, at) => {
    if (!step.isStarred || at < firstAction) return undefined;
    return step.canCheck() ? 'Then' : 'When';
  });
}
