import dotenv from 'dotenv';
import { z } from 'zod';

/** Something that whoever hosts the bot can mend. It is printed as one sentence, with no stack. */
export class HostFault extends Error {}

const schema = z.object({
  // People paste it as it appears in a header.
  DISCORD_TOKEN: z
    .string()
    .overwrite((token) => token.replace(/^Bot\s+/i, ''))
    .optional(),
  DATABASE_PATH: z.string().default('data/demiurge.db'),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: 'must be an address such as http://127.0.0.1:8080/api' })
    .overwrite((url) => url.replace(/\/+$/, ''))
    .optional(),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(
      z.enum(
        ['trace', 'debug', 'info', 'warn', 'error', 'silent'],
        'must be trace, debug, info, warn, error or silent',
      ),
    )
    .default('info'),
  PORT: z.coerce
    .number('must be a port number')
    .int('must be a port number')
    .min(0)
    .max(65_535, 'must be at most 65535')
    .optional(),
});

export type Config = z.infer<typeof schema>;

/** The environment, over the `.env` of the working folder. An empty value counts as unset. */
export function readConfig(): Config {
  dotenv.config({ quiet: true });
  const given = Object.entries(process.env).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  const { data, error } = schema.safeParse(Object.fromEntries(given));
  if (data) return data;
  throw new HostFault(error.issues.map(({ path, message }) => `${path.join('.')} ${message}.`).join(' '));
}
