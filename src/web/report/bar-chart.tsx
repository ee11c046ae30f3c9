import type { ComponentChildren } from 'preact';

interface Props {
  readonly kind: string;
  readonly bars: readonly { label: ComponentChildren; amount: number }[];
}

export function BarChart({ kind, bars }: Props) {
  const most = Math.max(1, ...bars.map(({ amount }) => amount));
  return (
    <table class={`chart ${kind}`}>
      <tbody>
        {bars.map(({ label, amount }) => (
          <tr>
            <th scope="row">{label}</th>
            <td>
              <span class="bar" style={{ width: `${(70 * amount) / most}%` }} /> {amount}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
