import { randomUUID } from 'node:crypto';

export const EXIT = { held: 0, found: 1, badInput: 2 } as const;

export const isOnGitHub = process.env.GITHUB_ACTIONS === 'true';

/** Prints text that may hold users' words. */
export function print(text: string, stream: NodeJS.WriteStream = process.stdout): void {
  stream.write(`${isOnGitHub ? fenceCommands(text) : text}\n`);
}

/** Keeps a `::command` in users' text from being obeyed. */
function fenceCommands(text: string): string {
  const token = randomUUID();
  return `::stop-commands::${token}\n${text}\n::${token}::`;
}
