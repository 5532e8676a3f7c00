import type { Tool } from '../../model/listing.ts';
import { sameJson } from '../../support/json.ts';
import { byName } from '../../support/text.ts';
import { toolTermsOf, type ToolTerms } from './tool-terms.ts';
import { tokenizer } from './words.ts';

/** Two lists of one server's tools, each sorted by name. */
export interface Upgrade {
  before: ToolTerms[];
  after: ToolTerms[];
  lost: ToolTerms[];
  added: ToolTerms[];
  /** The earlier state of each tool in `after` that stayed. */
  earlier: Map<ToolTerms, ToolTerms>;
}

function termsByName(
  tools: readonly Tool[],
  termsOf: (tool: Tool) => ToolTerms,
): Map<string, ToolTerms> {
  const named = new Map<string, ToolTerms>();
  for (const tool of tools.toSorted(byName)) {
    // Of two tools with one name, neither definition can be trusted.
    named.set(tool.name, termsOf(named.has(tool.name) ? { name: tool.name } : tool));
  }
  return named;
}

export function upgradeOf(oldTools: readonly Tool[], newTools: readonly Tool[]): Upgrade {
  const read = tokenizer();
  const was = termsByName(oldTools, (tool) => toolTermsOf(tool, read));
  // Most tools are as they were, and need not be read again.
  const is = termsByName(newTools, (tool) => {
    const old = was.get(tool.name);
    return old && sameJson(old.definition, tool) ? { ...old } : toolTermsOf(tool, read);
  });
  const before = [...was.values()];
  const after = [...is.values()];
  const earlier = new Map<ToolTerms, ToolTerms>();
  for (const tool of after) {
    const old = was.get(tool.name);
    if (old) earlier.set(tool, old);
  }
  return {
    before,
    after,
    lost: before.filter(({ name }) => !is.has(name)),
    added: after.filter(({ name }) => !was.has(name)),
    earlier,
  };
}

export interface Succession {
  /** `unsure` names a candidate that is too weak to call the successor. */
  kind: 'renamed' | 'merged' | 'unsure';
  to: string;
  /** A few lower-case words. */
  evidence: string;
  /** It rests on a model's score, and not on an exact rule or the server's own word. */
  scored?: boolean;
}

/** A lost tool and what seems to do its job now. */
export interface Claim extends Omit<Succession, 'to'> {
  old: ToolTerms;
  candidate: ToolTerms;
}
