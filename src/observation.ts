import type { Loss, Observation, Tool } from './model.ts';
import { canonical } from './support/json.ts';
import { byName, byText } from './support/text.ts';

/** Sorted, each name once. Of two with one name, the choice does not depend on their order. */
export function distinctTools(tools: readonly Tool[]): Tool[] {
  return tools
    .toSorted((a, b) => byName(a, b) || byText(canonical(a), canonical(b)))
    .filter((tool, i, sorted) => sorted[i - 1]?.name !== tool.name);
}

export function newObservation(name: string, fields: Partial<Observation>): Observation {
  return {
    name,
    clients: [],
    status: fields.failure ? 'failed' : 'listed',
    tools: [],
    losses: [],
    findings: [],
    servers: [],
    ...fields,
  };
}

/** A tool from a list of names has nothing else to compare. */
export function hasDefinition(tool: Tool): boolean {
  for (const field in tool) if (field !== 'name') return true;
  return false;
}

/** A loss that does not rest on timing or on docs alone. */
export function isCertain({ basis }: Partial<Pick<Loss, 'basis'>>): boolean {
  return basis !== 'timing' && basis !== 'docs';
}
