import type { Dialect } from '../model/dialect';
import type { Answers, Conversation, Reply, Request } from './protocol';

/** An implementation of a kata: the reference classes, a process or a server. */
export interface Host {
  /** Answers the requests in order, one reply each. */
  send(requests: readonly Request[]): Promise<Reply[]>;
  /** A quicker way, for as many of the first conversations as go without trouble. */
  converse?(conversations: readonly Conversation[]): Promise<Answers[]>;
  /** For one whose replies can be large: how many scenarios' replies to hold at once. */
  readonly scenariosAtATime?: number;
  /** Offered where a scenario might leave a trace that `fresh` does not undo. */
  readonly isolation?: Isolation;
  /** The end of what the code has printed since this was last asked. */
  takePrinted?(): Promise<string>;
  /** What this machine lacks, once that has kept the code from running. */
  readonly machineFault?: string;
  /** Which files were judged, where there was a choice. */
  readonly remarks?: readonly string[];
  /** How the code writes its calls, once it has been found. */
  readonly dialect?: Dialect;
  /** There is no code to judge, or no telling which code. */
  readonly isUnjudged?: boolean;
  close(): Promise<void>;
}

/** Runs each scenario as if it were the only one: in a clean process, with its whole deadline. */
export interface Isolation {
  readonly send: Host['send'];
  /** From now on, the host runs every scenario in this way. */
  readonly enforce: () => void;
}

/** The host as marked scenarios meet it. */
export function alone(host: Host): Host {
  const { isolation } = host;
  if (!isolation) return host;
  return {
    send: isolation.send,
    scenariosAtATime: host.scenariosAtATime,
    takePrinted: host.takePrinted?.bind(host),
    close: () => host.close(),
  };
}

/** For a host that wraps another, and looks over its replies. */
export function isolationWith(
  { isolation }: Host,
  review: (replies: Reply[], requests: readonly Request[]) => Reply[],
): Isolation | undefined {
  return (
    isolation && {
      ...isolation,
      send: async (requests) => review(await isolation.send(requests), requests),
    }
  );
}
