const PREFERRED = [
  /^Spend \d/,
  /^Block|lets it stand$/,
  /^(Set out|Take it|Live with it|Resist|Draw on it)$/,
  /^(Red|Green|Blue|Purple)$/,
  /^(No magic|Pass)$/,
];

/** The button that a careless player presses next, of those on the newest card. They go by `text` to see what they can afford. */
export function nextPress(buttons: string[], text: string): string {
  // A fork's buttons are named for its two ways.
  if (text.includes('Two ways on')) return buttons[0];
  const affordable = buttons.filter((label) => !new RegExp(`can manage.*\\b0\\s${label.toLowerCase()}`).test(text));
  const [label] = PREFERRED.flatMap((pattern) => affordable.filter((one) => pattern.test(one)));
  if (!label) throw new Error(`The adventure offers no way on:\n${text}`);
  return label;
}
