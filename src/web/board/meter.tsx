import type { MistakeResult } from '../../proof/catching';

export function Meter({ mistakes }: { mistakes: MistakeResult[] }) {
  const caught = mistakes.filter((mistake) => mistake.caught);
  return (
    <>
      <h2 id="meter">
        Your lines catch {caught.length} of {mistakes.length} known mistakes
      </h2>
      <progress aria-labelledby="meter" value={caught.length} max={mistakes.length || 1} />
      <details>
        <summary>Caught: code that…</summary>
        <ul>
          {caught.map(({ name }) => (
            <li>{name}</li>
          ))}
        </ul>
      </details>
      <details>
        <summary>Still missed: code that…</summary>
        <ul>
          {mistakes
            .filter((mistake) => !mistake.caught)
            .map(({ name, hint }) => (
              <li>
                {name}. <span class="faint">{hint}</span>
              </li>
            ))}
        </ul>
      </details>
    </>
  );
}
