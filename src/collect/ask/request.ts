// Reads the tools in a request to the Anthropic, OpenAI or Gemini API.
import { isTool, type Tool } from '../../model/listing.ts';
import { dig, isString, listAt, stringsOf } from '../../support/json.ts';

export interface ModelRequest {
  tools: Tool[];
  /** The servers that it only refers to, so that their tools are not in it. */
  referred: string[];
  body?: unknown;
}

function toolsOf(item: unknown): unknown[] {
  const namespace = dig(item, ['type']) === 'namespace' && dig(item, ['name']);
  if (isString(namespace))
    return listAt(item, 'tools')
      .filter(isTool)
      .map((tool) => ({ ...tool, name: `${namespace.replace(/__$/, '')}__${tool.name}` }));
  return [
    dig(item, ['function']) ?? item,
    ...listAt(item, 'functionDeclarations'),
    ...listAt(item, 'function_declarations'),
  ];
}

function referredBy(item: unknown): unknown[] {
  const type = dig(item, ['type']);
  const isEmptyNamespace = type === 'namespace' && listAt(item, 'tools').length === 0;
  return [
    dig(item, ['server_label']),
    dig(item, ['mcp_server_name']),
    isEmptyNamespace && dig(item, ['name']),
    ...listAt(item, 'mcpServers').map((server) => dig(server, ['name'])),
  ];
}

/** Undefined for a request with no tools, such as one for a title. */
export function readRequest(body: unknown): ModelRequest | undefined {
  const items = [body, ...listAt(body, 'input')].flatMap((part) => listAt(part, 'tools'));
  const tools = items.flatMap(toolsOf).filter(isTool);
  const referred = stringsOf([
    ...items.flatMap(referredBy),
    ...listAt(body, 'mcp_servers').map((server) => dig(server, ['name'])),
  ]);
  return tools.length + referred.length > 0 ? { tools, referred, body } : undefined;
}
