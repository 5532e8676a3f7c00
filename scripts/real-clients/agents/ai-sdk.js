// An agent on Vercel's AI SDK with Anthropic. Its arguments are a variant and its server's command.
import { anthropic } from '@ai-sdk/anthropic';
import { createMCPClient } from '@ai-sdk/mcp';
import { Experimental_StdioMCPTransport as StdioTransport } from '@ai-sdk/mcp/mcp-stdio';
import { generateText } from 'ai';

const [variant, command, ...args] = process.argv.slice(2);
const docs = await createMCPClient({ transport: new StdioTransport({ command, args }) });
const model = anthropic('claude-sonnet-4-5');
// A first request with no tools, as a router makes one.
await generateText({ model, prompt: 'Is this about the docs?' });
const tools = variant === 'no-tools' ? undefined : await docs.tools();
const activeTools = variant === 'filtered' ? ['get-page'] : undefined;
await generateText({ model, tools, activeTools, prompt: 'Find the page.' });
await docs.close();
