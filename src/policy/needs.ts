// Which failures the setting `needs` excuses.
import type { Comparison } from '../diff/compare.ts';
import type { Inventory } from '../model/inventory.ts';
import type { Need, Settings } from '../model/settings.ts';
import { isUnavailable, type Failure } from '../model/snapshot.ts';
import { ruleOf, type Draft } from '../rules/finding.ts';

/** No setting weakens a hand-picked list, which says what a task cannot do without. */
export function settingsFor(inventory: Inventory, settings: Settings): Settings {
  if (inventory.shape === 'full') return settings;
  const servers = [...settings.serverSettings].map(
    ([name, own]) => [name, { ...own, needs: undefined }] as const,
  );
  return { ...settings, serverSettings: new Map(servers) };
}

/** Why a server that gave no list is let off, if it is. */
export function excuseFor(needs: Need | undefined, failure: Failure): Need | undefined {
  const applies = needs === 'login' ? failure.credentialSent === false : isUnavailable(failure);
  return applies ? needs : undefined;
}

/** Whether a run with no gap still could not judge all that it should have. */
export function isIncomplete(findings: Draft[], { matches }: Comparison): boolean {
  const unchecked = findings.filter((one) => ruleOf(one).leavesUnjudged);
  const hasJudged = matches.some(
    ({ snapshot }) => snapshot?.state === 'listed' && !snapshot.standIn?.failure,
  );
  return unchecked.some(({ severity }) => severity !== 'notice' || !hasJudged);
}
