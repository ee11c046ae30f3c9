import { HAS } from './tools';

export default function nameMissingTools() {
  const missing = Object.entries(HAS).flatMap(([tool, isThere]) => (isThere ? [] : [tool]));
  if (missing.length === 0) return undefined;
  const notice = `Skipped, for want of the tool: the tests that need ${missing.join(', ')}.`;
  if (process.env.KATAREF_SKIP_NOTHING) throw new Error(notice);
  return () => console.warn(notice);
}
