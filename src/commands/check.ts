import { compareWith, type Comparison } from '../diff/compare.ts';
import { requireInventory } from '../inventory/read.ts';
import { asSnapshot, blankInventory, type Inventory } from '../model/inventory.ts';
import type { Survey } from '../model/snapshot.ts';
import { serverReports, withBaseTokens } from '../report/server-reports.ts';
import { detect, ruleOf, type Draft } from '../rules/finding.ts';
import { unique } from '../support/collections.ts';
import { codeList } from '../support/text.ts';
import type { Command } from './command.ts';

/** What an edit of the inventory gives up or lets in. With it, a check says nothing of these. */
function acceptedChanges(earlier: Comparison, edited: Inventory): Draft[] {
  return detect({ comparison: earlier, edited })
    .filter((one) => {
      const { change, section } = ruleOf(one);
      return (
        one.kind === 'unchecked' ||
        change === 'edit' ||
        section === 'Added' ||
        (change === 'loss' && one.severity === 'error')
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
    const nothing = compareWith(blankInventory(inventory.file), [], []);
    const accepted = detect({ comparison: nothing, problems: baseline?.settingsEdits }).map(
      (edit): Draft => ({ ...edit, severity: 'notice' }),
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
