// An agent with no servers and no SDK: it sends the tools in the file TOOLS to its model, at once.
import { readFileSync } from 'node:fs';

await fetch(`${process.env.ANTHROPIC_BASE_URL}/v1/messages`, {
  method: 'POST',
  headers: { 'content-type': 'application/json', 'x-api-key': process.env.ANTHROPIC_API_KEY },
  body: `{ "model": "any", "messages": [], "tools": ${readFileSync(process.argv[2], 'utf8')} }`,
});
