// A notebook over Streamable HTTP. With `--read-only`, it offers nothing that writes.
import { createServer } from 'node:http';
import { parseArgs } from 'node:util';
import {
  localhostHostValidation,
  localhostOriginValidation,
  toNodeHandler,
} from '@modelcontextprotocol/node';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import * as z from 'zod/v4';

const { values: flags } = parseArgs({
  options: { port: { type: 'string', default: '3101' }, 'read-only': { type: 'boolean' } },
});
const notes = [];

function notebook() {
  const server = new McpServer({ name: 'notes', version: '1.0.0' });
  server.registerTool(
    'search_notes',
    {
      description: 'Finds the notes that contain a text.',
      inputSchema: z.object({ query: z.string() }),
      annotations: { readOnlyHint: true },
    },
    ({ query }) => ({
      content: notes.filter((text) => text.includes(query)).map((text) => ({ type: 'text', text })),
    }),
  );
  server.registerPrompt(
    'summarize',
    { description: 'Sums up the notes on a topic.', argsSchema: z.object({ topic: z.string() }) },
    ({ topic }) => ({
      messages: [{ role: 'user', content: { type: 'text', text: `Sum up my notes on ${topic}.` } }],
    }),
  );
  if (flags['read-only']) return server;
  server.registerTool(
    'add_note',
    { description: 'Saves a new note.', inputSchema: z.object({ text: z.string() }) },
    ({ text }) => ({ content: [{ type: 'text', text: `Saved as note ${notes.push(text)}.` }] }),
  );
  return server;
}

const handle = toNodeHandler(createMcpHandler(notebook));
const guards = [localhostHostValidation(), localhostOriginValidation()];
createServer((request, response) => {
  if (guards.every((allows) => allows(request, response))) void handle(request, response);
}).listen(Number(flags.port), '127.0.0.1');
