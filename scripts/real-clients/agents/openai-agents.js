// An agent on the OpenAI Agents SDK. Its arguments are a variant and its server's command.
import { Agent, hostedMcpTool, MCPServerStdio, run } from '@openai/agents';

const [variant, command, ...args] = process.argv.slice(2);
const toolFilter = variant === 'filtered' ? { blockedToolNames: ['search'] } : undefined;
const docs = new MCPServerStdio({ name: 'docs', command, args, toolFilter });
await docs.connect();
const hosted = hostedMcpTool({ serverLabel: 'docs', serverUrl: 'https://example.com/mcp' });
const tools = variant === 'hosted' ? { tools: [hosted] } : { mcpServers: [docs] };
await run(new Agent({ name: 'Reader', ...tools }), 'Find the page.');
await docs.close();
