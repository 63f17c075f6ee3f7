import { z } from 'zod';

export const changeSchema = z.object({
  /** `tables` is the table's own row: its common fields, settings and world. */
  list: z.enum(['tables', 'characters', 'nodes', 'prompts', 'secrets', 'bags']),
  id: z.string(),
  /** The row's JSON, or null where there was or is no row. */
  before: z.string().nullable(),
  after: z.string().nullable(),
});
export type Change = z.infer<typeof changeSchema>;

/** A line to each change, with tabs between its parts. JSON holds neither, so the rows need no second escaping. */
export const formatChanges = (changes: Change[]): string =>
  changes.map(({ list, id, before, after }) => [list, id, before, after].join('\t')).join('\n');

export function parseChanges(text: string): Change[] {
  return (text ? text.split('\n') : []).map((line) => {
    const [list, id, before, after] = line.split('\t');
    return changeSchema.parse({ list, id, before: before || null, after: after || null });
  });
}
