import { readInventory } from '../project/inventory/read.ts';
import { serverReports } from '../report/server-reports.ts';
import type { Command } from './command.ts';

/** Only `ignore` is taken from the inventory, if there is one. */
export const withoutExpectations = {
  hasExpectations: false,
  readInventory: ({ root, inventory }) => readInventory(root, inventory),
  expect: ({ inventory }) => ({ inventory: { ...inventory, shape: 'full', entries: [] } }),
} satisfies Partial<Command>;

export const list: Command = {
  ...withoutExpectations,
  name: 'list',
  failsOn: 'missing-server',
  startsServers: true,
  needsServers: true,

  describe: ({ settings }, comparison) => ({
    servers: serverReports(comparison, true),
    onlyClients: comparison.surveys[0]?.onlyClients,
    judgedAs: settings.clients.filter((id) =>
      comparison.matches.every(
        ({ snapshot }) => snapshot?.state !== 'listed' || !snapshot.notListedAs?.includes(id),
      ),
    ),
  }),
};
