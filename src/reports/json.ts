export const FORMAT_VERSION = 1;

export function renderJson(fields: object): string {
  return `${JSON.stringify({ formatVersion: FORMAT_VERSION, ...fields }, null, 2)}\n`;
}
