import * as z from 'zod/v4';
import { MAX_SECONDS } from '../model/settings.ts';

const names = z.array(z.string());
const values = z.record(z.string(), z.string());
const seconds = z.number().positive().max(MAX_SECONDS);

const server = z.strictObject({
  needs: z.enum(['login', 'local']).optional().describe('Why a runner cannot list this server.'),
  env: values.optional().describe('Values for the variables that are otherwise absent or empty.'),
  headers: values.optional().describe('Values for the headers that are otherwise absent or empty.'),
  start: z
    .string()
    .regex(/\S/)
    .optional()
    .describe('A shell command that starts the server at its URL.'),
  timeout: seconds.optional().describe('Seconds for this server.'),
});

export const settingsSchema = z
  .strictObject({
    $schema: z.string().optional(),
    config: names.optional().describe('Config files, as layers. By default, all that are found.'),
    clients: names.optional().describe('Judge the servers as these clients would, too.'),
    timeout: seconds.optional().describe('Seconds for one server, from start to last page.'),
    settle: z
      .number()
      .min(0)
      .max(MAX_SECONDS * 1000)
      .optional()
      .describe('Milliseconds for which a changing list must be quiet.'),
    passEnv: names.optional().describe('More variables for started servers, as names or globs.'),
    servers: z.record(z.string(), server).optional().describe('For that server, in every client.'),
  })
  .meta({ title: 'mcp-rollcall settings' });

export type SettingsFile = z.infer<typeof settingsSchema>;

/** The keys that are known at each top-level key, and at the top itself. */
export const KNOWN_KEYS: Record<string, string[]> = {
  '': Object.keys(settingsSchema.shape),
  servers: Object.keys(server.shape),
};
