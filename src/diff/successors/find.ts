import type { Tool } from '../../model/listing.ts';
import { groupBy, namesOf } from '../../support/collections.ts';
import { candidatesFor } from './candidates.ts';
import { certainRenames } from './certain.ts';
import { declaredSuccessors } from './declared.ts';
import { likelySuccessors } from './likely.ts';
import type { Profile } from './profile.ts';
import type { Claim, Succession } from './succession.ts';
import { upgradeOf } from './upgrade.ts';
import { WEIGHTS } from './weights.ts';

export type { Succession };

function unclaimed(tools: readonly Profile[], claims: readonly Claim[]): Profile[] {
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
  const claims = [...settled, ...likelySuccessors(candidates, weights)];

  const sure = claims.filter(({ kind }) => kind !== 'unsure');
  const predecessors = groupBy(sure, ({ heir }) => heir);
  return new Map(
    claims.map(({ kind, old, heir, evidence }) => {
      const shared = upgrade.earlier.has(heir) || predecessors.get(heir)?.length !== 1;
      return [
        old.name,
        { kind: kind === 'renamed' && shared ? 'merged' : kind, to: heir.name, evidence },
      ];
    }),
  );
}
