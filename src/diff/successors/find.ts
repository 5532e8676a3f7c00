// Finds what became of lost tools, in four steps: exact rules (`certain.ts`), what the server says
// (`declared.ts`), a logistic model (`candidates.ts`, `likely.ts`) whose answers need evidence
// (`evidence.ts`), and lists that a `get` took over. See docs/internals/renames.md.
import type { Tool } from '../../model/listing.ts';
import { groupBy, namesOf } from '../../support/collections.ts';
import { candidatesFor } from './candidates.ts';
import { certainRenames } from './certain.ts';
import { declaredSuccessors, foldedLists } from './declared.ts';
import { likelySuccessors } from './likely.ts';
import type { ToolTerms } from './tool-terms.ts';
import { upgradeOf, type Claim, type Succession } from './upgrade.ts';
import { WEIGHTS } from './weights.ts';

function unclaimed(tools: readonly ToolTerms[], claims: readonly Claim[]): ToolTerms[] {
  const claimed = new Set(claims.map(({ old }) => old));
  return tools.filter((tool) => !claimed.has(tool));
}

/** What became of each tool that one server lost. A tool with no candidate has no entry. */
export function findSuccessors(
  before: readonly Tool[],
  after: readonly Tool[],
  weights = WEIGHTS,
): Map<string, Succession> {
  const offered = new Set(namesOf(after));
  if (after.length === 0 || before.every(({ name }) => offered.has(name))) return new Map();

  const upgrade = upgradeOf(before, after);
  const certain = certainRenames(upgrade);
  const settled = [...certain, ...declaredSuccessors(unclaimed(upgrade.lost, certain), upgrade)];
  const candidates = candidatesFor(unclaimed(upgrade.lost, settled), upgrade, certain);
  const scored = likelySuccessors(candidates, weights);
  const found = [...settled, ...scored.filter(({ kind }) => kind !== 'unsure')];
  const sure = [...found, ...foldedLists(unclaimed(upgrade.lost, found), upgrade)];
  const open = new Set(unclaimed(upgrade.lost, sure));
  const claims = [...sure, ...scored.filter(({ old }) => open.has(old))];

  const predecessors = groupBy(sure, ({ candidate }) => candidate);
  const exact = new Set(settled.map(({ old }) => old));
  return new Map(
    claims.map(({ kind, old, candidate, evidence }) => {
      const shared = upgrade.earlier.has(candidate) || predecessors.get(candidate)?.length !== 1;
      const scored = (kind !== 'unsure' && !exact.has(old)) || undefined;
      return [
        old.name,
        {
          kind: kind === 'renamed' && shared ? 'merged' : kind,
          to: candidate.name,
          evidence,
          scored,
        },
      ];
    }),
  );
}
