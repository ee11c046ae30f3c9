import { sameName } from '../../support/text';
import type { Callable } from './outline';
import type { SourceFile } from './source-file';

export function declaresClass({ outline }: SourceFile, name: string): boolean {
  return outline.declarations.some((one) => one.kind === 'class' && sameName(one.name, name));
}

export function declaresFunction(source: SourceFile, name: string): boolean {
  return functionsNamed(name, source).length > 0;
}

export function functionsNamed(
  name: string,
  { outline: { callables = [] } }: SourceFile,
): Callable[] {
  return callables.filter((one) => one.kind === 'function' && sameName(one.name, name));
}
