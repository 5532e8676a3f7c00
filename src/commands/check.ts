import { compareWith, type Comparison } from '../diff/compare.ts';
import { requireInventory } from '../project/inventory/read.ts';
import { asSnapshot, type Inventory } from '../model/inventory.ts';
import type { Survey } from '../model/snapshot.ts';
import { serverReports, withBaseTokens } from '../report/server-reports.ts';
import { aboutProblem } from '../rules/config.ts';
import { detect, draftOf, ruleOf, type Draft } from '../rules/finding.ts';
import { unique } from '../support/collections.ts';
import { codeList } from '../support/text.ts';
import type { Command } from './command.ts';

/** What an edit of the inventory gives up or lets in. With it, a check says nothing of these. */
function acceptedChanges(earlier: Comparison, edited: Inventory): Draft[] {
  return detect({ comparison: earlier, edited })
    .filter((one) => {
      const { change, section, leavesUnjudged = false } = ruleOf(one);
      return (
        leavesUnjudged ||
        change === 'edit' ||
        section === 'Added' ||
        (change === 'removal' && one.severity === 'error')
      );
    })
    .map(({ file: _file, line: _line, ...edit }) => ({ ...edit, severity: 'notice' }));
}

function unreadClients({ setAside, surveys }: Comparison): string[] {
  const others = unique(
    setAside.filter(({ why }) => why === 'other-client').map(({ client }) => client),
  );
  if (others.length === 0 || surveys[0]?.origin !== 'live') return [];
  return [
    `The inventory's entries for ${codeList(others.sort(), 12)} were not checked, since no config of theirs was named.`,
  ];
}

export const check: Command = {
  name: 'check',
  failsOn: 'gaps',
  startsServers: true,
  hasExpectations: true,
  readInventory: ({ root, inventory }) => requireInventory(root, inventory),
  mustJudge: true,

  expect({ inventory, baseline, settings }) {
    // Settings are code, like a config, so every edit to them is shown.
    const accepted = (baseline?.settingsEdits ?? []).map((edit) =>
      draftOf('config', { ...aboutProblem(edit), severity: 'notice' }),
    );
    if (!baseline?.inventory || baseline.inventory === inventory) return { inventory, accepted };
    const edit: Survey = { origin: 'edit', snapshots: inventory.entries.map(asSnapshot) };
    const earlier = compareWith(baseline.inventory, [edit], settings.servers);
    return { inventory, earlier, accepted: [...accepted, ...acceptedChanges(earlier, inventory)] };
  },

  describe: ({ baseline }, comparison, { earlier }) => ({
    servers: withBaseTokens(serverReports(comparison, false), earlier?.inventory),
    notes: [...unreadClients(comparison), ...(baseline?.notes ?? [])],
  }),
};
