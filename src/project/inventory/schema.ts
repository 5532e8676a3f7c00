import * as z from 'zod/v4';

export const FORMAT_VERSION = 2;

const names = z.array(z.string());

const items = z.array(z.object({ name: z.string() })).optional();

export const storedEntry = z.strictObject({
  name: z.string(),
  clients: names.optional().describe('The clients whose config had the server.'),
  source: z
    .string()
    .optional()
    .describe('Where it was recorded from, if that is no project file that is found by itself.'),
  dropped: z
    .record(z.string(), names)
    .optional()
    .describe('The tools that each client is known to lose.'),
  instructions: z.string().optional().describe("The server's instructions to the model."),
  release: z
    .object({ name: z.string(), version: z.string() })
    .optional()
    .describe('The release that gave this list.'),
  tools: items.describe('MCP tool objects, sorted by name. Absent if it was never listed.'),
  prompts: items.describe('If absent, nothing is expected of its prompts.'),
  resourceTemplates: items.describe('If absent, nothing is expected of its templates.'),
});

const shared = {
  $schema: z.string().optional(),
  ignore: z
    .array(z.string().min(1))
    .optional()
    .describe('Globs of the form server or server/tool.'),
};

export const fullInventory = z
  .looseObject({
    ...shared,
    version: z.literal([1, FORMAT_VERSION]),
    servers: z.array(storedEntry).optional(),
  })
  .describe('What `mcp-rollcall update` writes.');

export const namesInventory = z
  .object(shared)
  .catchall(names)
  .describe('A hand-picked list: each server, with the names of the tools that are needed.');

export type FullInventory = z.infer<typeof fullInventory>;
export type StoredEntry = z.infer<typeof storedEntry>;
