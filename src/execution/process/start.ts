import { itemAt, range } from '../../support/collections';
import { NOT_FOUND_BY_SHELL } from '../../support/platform';
import { indent, show } from '../../support/text';
import { isLoss, LATEST_PROTOCOL, type Request } from '../protocol';
import type { Channel } from './channel';
import { LoadError, MachineError } from './launch';
import { describeEnding, messageFor, readReply, type Message } from './messages';

const START_UP_SECONDS = 10;
const LOAD_SECONDS = 4;
const LOAD: Request = { fresh: true, script: [] };

/** A load's reply may be as long as that to a request of so many characters, since it can hold compiled code. */
const ROOM_FOR_COMPILED = 250_000;

/** What our own hosts can do beyond the protocol. docs/adding-a-language.md describes each. */
export interface Offers {
  readonly takesBatches?: boolean;
  readonly takesRenewals?: boolean;
  /** What it need not compile again, if the next process is given this. */
  readonly compiled?: unknown;
}

/** Greets a new process, and has it load the code or throws a LoadError. */
export async function greetAndLoad(
  channel: Channel,
  version: number,
  timeoutSeconds: number,
): Promise<Offers> {
  const { protocol, takesBatches } = await replyTo(
    channel,
    { fields: `"hello":${version}`, seconds: Math.max(START_UP_SECONDS, timeoutSeconds) },
    'It must answer the first line of the protocol, and flush its output.',
  );
  if (!range(version, LATEST_PROTOCOL).some((known) => known === protocol)) {
    throw new LoadError(
      `The program speaks protocol ${show(protocol)}, and this kata needs ${version}. See docs/protocol.md.`,
    );
  }
  const reply = await replyTo(
    channel,
    { ...messageFor(LOAD, Math.max(LOAD_SECONDS, timeoutSeconds)), asked: ROOM_FOR_COMPILED },
    'Loading the file must only define things. Move any game or script into a main that runs only when the file is started.',
  );
  const loaded = readReply(reply, LOAD);
  if (isLoss(loaded)) throw new LoadError(loaded.message);
  return {
    takesBatches: takesBatches === true,
    takesRenewals: reply.takesRenewals === true,
    compiled: reply.compiled,
  };
}

async function replyTo(channel: Channel, message: Message, advice: string) {
  const { replies, interruption } = await channel.exchange([message]);
  if (!interruption) return itemAt(replies, 0);
  const ended = describeEnding(interruption, message.seconds);
  if (interruption.kind === 'unstartable') {
    throw new MachineError(
      `The language's runtime ${ended}. Install it where every user can run it.`,
    );
  }
  const printed = await channel.child.takePrinted();
  if (interruption.kind === 'exit' && NOT_FOUND_BY_SHELL.includes(interruption.code ?? 0))
    throw new MachineError(
      withPrinted(
        'The program cannot be started. Check its name, and that every user can run it.',
        printed,
      ),
    );
  const cause = `The code ${ended} while it was being loaded. ${advice}`;
  throw new LoadError(withPrinted(cause, printed));
}

const PRINTED_LINES = 20;

export function withPrinted(message: string, printed: string | undefined): string {
  if (!printed) return message;
  const tail = printed.split('\n').slice(-PRINTED_LINES).join('\n');
  return `${message}\n\nThe end of what it printed:\n${indent(tail)}`;
}
