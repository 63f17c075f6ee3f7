import { fold, lookUp } from '../rules/core/names.ts';
import { refuse } from '../rules/core/refusal.ts';

/** What people call their zone all year round. To the system, "EST" means one that never changes its clocks. */
const NICKNAMES: Record<string, string[]> = {
  UTC: ['utc', 'gmt'],
  'America/New_York': ['eastern', 'et', 'est', 'edt'],
  'America/Chicago': ['central', 'ct', 'cdt'],
  'America/Denver': ['mountain', 'mt', 'mst', 'mdt'],
  'America/Los_Angeles': ['pacific', 'pt', 'pst', 'pdt'],
  'Europe/London': ['uk', 'bst'],
  'Europe/Berlin': ['cet', 'cest'],
  'Europe/Kyiv': [],
  'Asia/Kolkata': ['india'],
  'Australia/Sydney': ['aest', 'aedt'],
};

export function isZone(zone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone: zone }));
  } catch {
    return false;
  }
}

/** The well-known zones first. */
export const zones = (): { id: string; name: string }[] =>
  [...new Set([...Object.keys(NICKNAMES), ...Intl.supportedValuesOf('timeZone')])].map((id) => ({
    id,
    name: id.replaceAll('_', ' '),
  }));

export function findZone(typed: string): string {
  const wanted = fold(typed)
    .replaceAll('_', ' ')
    .replace(/ time$/, '');
  const known = zones();
  const exact =
    Object.keys(NICKNAMES).find((zone) => NICKNAMES[zone]?.includes(wanted)) ??
    known.find(({ name }) => fold(name) === wanted || fold(name).endsWith(`/${wanted}`))?.id;
  if (exact) return exact;
  if (wanted.length <= 4 || /\d/.test(wanted))
    refuse(`“${typed}” could be more than one zone, or misses daylight saving. Name a big city near you.`);
  const id = wanted.replaceAll(' ', '_');
  return id.includes('/') && isZone(id)
    ? new Intl.DateTimeFormat('en', { timeZone: id }).resolvedOptions().timeZone
    : lookUp(known, wanted, 'time zone').id;
}
