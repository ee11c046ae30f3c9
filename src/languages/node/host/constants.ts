import { namesOf } from '../../../execution/protocol';
import { membersNamed, Missing, type Instance } from '../../../execution/workbench/members';
import { sameName } from '../../../support/text';
import type { HostConfig } from '../../hosting/host-config';

/** One language keeps in a class what another keeps in a module, so either will do. */
export function findConstant(
  topLevel: readonly (readonly [string, unknown])[],
  name: string,
  className: string | null,
  config: HostConfig,
): unknown {
  const isOwner = (key: string): boolean =>
    className !== null && namesOf(className, config).some((one) => sameName(one, key));
  const owners = topLevel.filter(([key, value]) => isOwner(key) && Object(value) === value);
  const classes = topLevel.filter(([, value]) => typeof value === 'function');
  const holders = [
    ...owners.map(([, one]) => one),
    Object.fromEntries(topLevel),
    ...classes.map(([, one]) => one),
  ] as Instance[];
  for (const holder of holders) {
    const own = { ...holder };
    const found = membersNamed(own, namesOf(name, config)).find(
      (one) => typeof own[one] !== 'function',
    );
    if (found !== undefined) return own[found];
  }
  throw new Missing(`There is no constant ${name}.`);
}
