import type { Values } from '../../../execution/workbench/values';
import { is, type Form, type Value } from '../../../model/value';
import { typeKeyOf } from '../declared-types';
import type { NodeConfig } from './submission';
import { fromValue, toValue, withEnumNames } from './values';

/** The values of version 2, each in the type that the code declares for it. */
export function declaredValues(config: NodeConfig): Values {
  const { types, isModel: needsOwnSpelling } = config;
  return {
    write: (result, readMember) => toValue(result, config, readMember),
    read: (value, held) =>
      is('ref', value as Value)
        ? held((value as Form<'ref'>).ref)
        : fromValue(value as Value, { object: held }),
    async invoke(callable, args, held, paths) {
      const declared = paths()
        .map((one) => types[typeKeyOf(one)])
        .find(Boolean);
      const passed = (args as Value[]).map((arg, at) =>
        fromValue(
          arg,
          { object: held, needsOwnSpelling },
          declared?.parameters?.[at] ?? declared?.rest,
        ),
      );
      return withEnumNames(await callable(...passed), declared?.returns);
    },
  };
}
