import type { Host } from '../../execution/host';
import { Conversation, isLoss } from '../../execution/protocol';
import type { Transcript } from '../../model/run';
import type { Thrown } from '../../model/thrown';
import type { Sample } from './sample';

/** The bad index or the unset variable at which a strict build stops in this sample, if there is one. */
export async function forgivenIn({ turns }: Sample, strict: Host): Promise<Thrown | undefined> {
  const scripts = turns.flatMap((turn) => turn.scripts);
  const replies = await strict.send(new Conversation(scripts).requests);
  const endings = replies.flatMap((reply, at) => {
    const result = isLoss(reply) || scripts[at]?.[0]?.[0] !== 'run' ? undefined : reply[0];
    return result && 'value' in result ? (result.value as unknown as Transcript).ending : [];
  });
  return endings.flatMap((ending) =>
    ending.kind === 'crash' && ending.thrown.isForgiven ? ending.thrown : [],
  )[0];
}
