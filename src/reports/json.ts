import type { HuntResult } from '../commands/hunt';

export const FORMAT_VERSION = 1;

export function renderJson(fields: object): string {
  return `${JSON.stringify({ formatVersion: FORMAT_VERSION, ...fields }, null, 2)}\n`;
}

export function renderHuntJson({ findings, ...rest }: HuntResult): string {
  const notKept = {
    gherkin: undefined,
    replay: undefined,
    earlier: undefined,
    isHunted: undefined,
  };
  const listed = findings.map((finding) => ({
    ...finding,
    ...notKept,
    scenarios: finding.scenarios.map(({ file, line, name }) => ({ file, line, name })),
  }));
  return renderJson({ findings: listed, ...rest });
}
