import { itemAt } from '../../support/collections';
import type { Conversation, Instruction } from '../protocol';
import type { Message } from './messages';

const CHARACTERS_AT_A_TIME = 100_000;

/** One request for many scenarios. Most instructions recur, so each is written once, and then named by its number. */
export interface Batch extends Required<Pick<Message, 'fields' | 'asked'>> {
  readonly conversations: readonly Conversation[];
  /** Of each conversation, the characters that it would take if it were written out. */
  readonly lengths: readonly number[];
}

/** By their first conversation, since a whole class is sent the same ones. */
const written = new WeakMap<Conversation, Batch>();

export function batchesOf(conversations: readonly Conversation[]): Batch[] {
  const batches: Batch[] = [];
  let left = conversations;
  while (left.length > 0) {
    const first = itemAt(left, 0);
    const known = written.get(first);
    const batch = known && isFirstBatchOf(left, known) ? known : firstBatchOf(left);
    written.set(first, batch);
    batches.push(batch);
    left = left.slice(batch.conversations.length);
  }
  return batches;
}

function isFirstBatchOf(all: readonly Conversation[], { conversations, asked }: Batch): boolean {
  const isFull = asked > CHARACTERS_AT_A_TIME || conversations.length === all.length;
  return isFull && conversations.every((one, at) => one === all[at]);
}

function firstBatchOf(conversations: readonly Conversation[]): Batch {
  const instructions: string[] = [];
  const numbers = new Map<string, number>();
  const scenarios: number[][] = [];
  const lengths: number[] = [];
  let asked = 0;
  for (const { scripts } of conversations) {
    const scenario: number[] = [];
    let length = 0;
    for (const script of scripts)
      for (const instruction of script) {
        const text = JSON.stringify(instruction);
        let number = numbers.get(text);
        if (number === undefined) {
          number = instructions.push(text) - 1;
          if (!holdsChangeable(instruction)) numbers.set(text, number);
        }
        scenario.push(number);
        length += text.length;
      }
    scenarios.push(scenario);
    lengths.push(length);
    if ((asked += length) > CHARACTERS_AT_A_TIME) break;
  }
  return {
    fields: `"scenarios":${JSON.stringify(scenarios)},"instructions":[${instructions.join()}]`,
    asked,
    conversations: conversations.slice(0, scenarios.length),
    lengths,
  };
}

/** A host may hand a list or a double's answers to the code as they are, so those serve only once. */
function holdsChangeable(instruction: Instruction): boolean {
  const operands: readonly unknown[] = instruction[0] === 'set' ? instruction : instruction.flat();
  return operands.some((operand) => typeof operand === 'object' && operand !== null);
}
