export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1);
  return middle.reduce((sum, value) => sum + value, 0) / middle.length;
}

/** The median of one field over the rounds. */
export const typical = <Key extends string>(rounds: Record<Key, number>[], key: Key): number =>
  median(rounds.map((round) => round[key]));

/** The median of the rounds' own ratios, since what disturbs a round disturbs both of its sides. */
export const ratio = <Key extends string>(
  ours: Record<Key, number>[],
  theirs: Record<Key, number>[],
  key: Key,
): number => median(ours.map((round, index) => round[key] / (theirs[index]?.[key] ?? Number.NaN)));

export const figure = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 });

export const megabytes = (bytes: number): string => `${figure(bytes / 1e6)} MB`;

/** One line of the table. */
export interface Row {
  measure: string;
  ours: string;
  against?: string;
  result?: string;
  target?: string;
  met?: boolean;
}

export function tableOf(rows: Row[]): string {
  const cells = rows.map(({ measure, ours, against, result, target, met }) => {
    const verdict = met === undefined ? '' : met ? 'met' : '**missed**';
    return [measure, ours, against, result, target, verdict];
  });
  const head = ['Measure', 'Demiurge', 'Against', 'Result', 'Target', 'Verdict'];
  return [head, head.map(() => '---'), ...cells].map((line) => `| ${line.join(' | ')} |`).join('\n');
}
