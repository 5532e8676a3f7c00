import type { Tool } from '../../model.ts';
import { groupBy, namesOf } from '../../support/collections.ts';
import { canonical } from '../../support/json.ts';

export interface Succession {
  kind: 'renamed' | 'merged' | 'unsure';
  to: string;
  evidence: string;
}

/** What became of each tool that one server lost. A tool with no candidate has no entry. */
export function findSuccessors(
  before: readonly Tool[],
  after: readonly Tool[],
): Map<string, Succession> {
  const definition = (tool: Tool): string => canonical({ ...tool, name: '' });
  const [was, is] = [new Set(namesOf(before)), new Set(namesOf(after))];
  const added = groupBy(
    after.filter(({ name }) => !was.has(name)),
    definition,
  );
  const found = new Map<string, Succession>();
  for (const [key, lost] of groupBy(
    before.filter(({ name }) => !is.has(name)),
    definition,
  )) {
    const heirs = added.get(key);
    if (lost.length === 1 && heirs?.length === 1 && lost[0].description) {
      found.set(lost[0].name, { kind: 'renamed', to: heirs[0].name, evidence: 'same definition' });
    }
  }
  return found;
}
