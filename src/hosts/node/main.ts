// Answers kataref's protocol for JavaScript and TypeScript code. It knows no kata.
import { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { setImmediate } from 'node:timers/promises';
import { Workbench } from '../javascript/workbench';
import { PROTOCOL_VERSION, type Script } from '../protocol';
import { describeThrown } from '../session';
import { watchForInput } from './console';
import { Submission, type NodeConfig } from './submission';

interface Request {
  readonly id: number;
  readonly hello?: number;
  readonly fresh: boolean;
  readonly do: Script;
}

const READS_AT_IMPORT =
  'The code reads input while it is being imported. Move the game to a file of its own, or under: if (require.main === module)';

async function serve(config: NodeConfig): Promise<void> {
  const channel = new Socket({ fd: 3 });
  const submission = new Submission(config);
  const newWorkbench = () =>
    new Workbench(
      (name) => submission.findClass(name),
      (error) => submission.describe(error),
    );
  let workbench = newWorkbench();
  let loadingFor: number | undefined;

  // Waiting for the write keeps a reply from being lost when the next request hangs.
  const reply = (id: number, fields: object) =>
    new Promise((resolve) => channel.write(`${JSON.stringify({ id, ...fields })}\n`, resolve));

  watchForInput(() => {
    if (loadingFor === undefined) return;
    void reply(loadingFor, { error: READS_AT_IMPORT });
    process.exit(1);
  });

  async function answer(request: Request): Promise<object> {
    if (request.hello !== undefined) return { protocol: PROTOCOL_VERSION };
    if (request.fresh) {
      try {
        loadingFor = request.id;
        await submission.load();
        // A stream begins to read only on the next turn of the loop.
        if (request.do.length === 0) await setImmediate();
      } catch (error) {
        return {
          error: `The code cannot be imported. ${describeThrown(submission.describe(error))}`,
        };
      } finally {
        loadingFor = undefined;
      }
      workbench = newWorkbench();
    }
    return { results: await workbench.perform(request.do) };
  }

  for await (const line of createInterface({ input: channel })) {
    const request = JSON.parse(line) as Request;
    await reply(request.id, await answer(request));
  }
  process.exit();
}

void serve(JSON.parse(process.argv.pop() ?? '') as NodeConfig);
