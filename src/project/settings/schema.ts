import * as z from 'zod/v4';
import { MAX_SECONDS } from '../../model/settings.ts';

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

const rule = z
  .strictObject({
    match: z.string().describe('A kind of finding, or a rule id.'),
    server: z.string().optional().describe('A glob for the server.'),
    tool: z.string().optional().describe('A glob for the tool.'),
    severity: z.enum(['error', 'warning', 'notice', 'off']),
    reason: z.string().optional().describe('Why. It is required with `off`.'),
  })
  .refine(({ severity, reason }) => severity !== 'off' || Boolean(reason?.trim()), {
    message: 'a rule that is off needs a reason',
  });

const most = z.int().min(0).optional();
const budget = z.strictObject({ tools: most, tokens: most });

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
    rules: z.array(rule).optional().describe('Severities for findings. The last match wins.'),
    budget: budget.optional().describe('The most that one client may get from all its servers.'),
  })
  .meta({ title: 'mcp-rollcall settings' });

export type SettingsFile = z.infer<typeof settingsSchema>;

/** The keys that are known at each top-level key, and at the top itself. */
export const KNOWN_KEYS: Record<string, string[]> = {
  '': Object.keys(settingsSchema.shape),
  servers: Object.keys(server.shape),
  rules: Object.keys(rule.shape),
  budget: Object.keys(budget.shape),
};
