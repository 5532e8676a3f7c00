import { hasDefinition, type Tool } from './listing.ts';

// The usual rule of thumb. Each model's tokenizer differs from it, and from the others.
const CHARACTERS_PER_TOKEN = 4;

/** About what a server's definitions and instructions cost in a model's context. */
export function estimateTokens({
  tools,
  instructions = '',
}: {
  tools: Tool[];
  instructions?: string;
}): number | undefined {
  if (!tools.some(hasDefinition)) return;
  const sent = tools.map(({ name, description, inputSchema }) => ({
    name,
    description,
    inputSchema,
  }));
  return Math.ceil((JSON.stringify(sent).length + instructions.length) / CHARACTERS_PER_TOKEN);
}
