import { profileOf } from '../clients/index.ts';
import { asSnapshot } from '../model/inventory.ts';
import type { Tool } from '../model/listing.ts';
import { SPEC } from '../model/server.ts';
import { lostBy, type Snapshot } from '../model/snapshot.ts';
import { estimateTokens } from '../model/tokens.ts';
import { unique } from '../support/collections.ts';
import { code, grouped, someOf } from '../support/text.ts';
import type { Detection, Rule } from './rule.ts';

const UNITS = ['tools', 'tokens'] as const;

type Unit = (typeof UNITS)[number];

export interface BudgetData {
  unit: Unit;
  total: number;
  limit: number;
  /** The total on the base branch. */
  before?: number;
  /** Each server's share, the largest first. */
  shares: { server: string; amount: number }[];
}

const clientsOf = ({ clients }: Snapshot): string[] => (clients.length > 0 ? clients : [SPEC]);

/** Only what reaches the client's model counts. */
function sharesOf(snapshots: Snapshot[], client: string, unit: Unit): BudgetData['shares'] {
  const shares = snapshots.flatMap((snapshot) => {
    if (snapshot.state !== 'listed' || snapshot.refusal) return [];
    if (snapshot.clients.length > 0 && !snapshot.clients.includes(client)) return [];
    const lost = lostBy(client, snapshot.losses);
    // The very same array lets `estimateTokens` reuse its count.
    const tools =
      lost.size === 0 ? snapshot.tools : snapshot.tools.filter(({ name }) => !lost.has(name));
    const amount = unit === 'tools' ? tools.length : estimateTokens({ ...snapshot, tools });
    return amount ? { server: snapshot.name, amount } : [];
  });
  return shares.sort((a, b) => b.amount - a.amount);
}

const sum = (shares: BudgetData['shares']): number =>
  shares.reduce((total, { amount }) => total + amount, 0);

export const budget: Rule<'budget', BudgetData, typeof UNITS> = {
  kind: 'budget',
  details: UNITS,
  title: "A client's MCP tools are over the budget",
  severity: 'error',
  reads: ['drift'],
  word: 'over budget',
  showsPlace: true,
  namesClients: true,

  detect({ comparison: { surveys, selection }, settings, baseline }) {
    if (!settings?.budget) return [];
    const onBase = baseline?.inventory?.entries
      .filter(({ name }) => selection.includes(name))
      .map(asSnapshot);
    // What upstream has added, and what no inventory has since it is ignored, the base gets too.
    const withUnrecorded = (old: Snapshot, live: Snapshot[]): Snapshot => {
      const now = live.find(
        ({ name, clients }) =>
          name === old.name &&
          (old.clients.length === 0 || clients.some((id) => old.clients.includes(id))),
      );
      if (now?.state !== 'listed' || old.state !== 'listed') return old;
      const isUnrecorded = ({ name }: Tool): boolean =>
        selection.ignores(old.name, name) && !old.tools.some((tool) => tool.name === name);
      const isUntouched = now.entries.every((server) => baseline?.isSame(server));
      if (now.upstream || now.hasUnknownOrigin)
        return { ...now, clients: old.clients, losses: old.losses };
      return isUntouched
        ? { ...old, tools: [...old.tools, ...now.tools.filter(isUnrecorded)] }
        : old;
    };
    return surveys.flatMap(({ snapshots }) =>
      unique(snapshots.flatMap(clientsOf)).flatMap((client) =>
        UNITS.flatMap((unit): Detection<BudgetData, Unit>[] => {
          const limit = settings.budget?.[unit];
          if (limit === undefined) return [];
          const shares = sharesOf(snapshots, client, unit);
          const total = sum(shares);
          if (total <= limit) return [];
          const before =
            onBase &&
            sum(
              sharesOf(
                onBase.map((old) => withUnrecorded(old, snapshots)),
                client,
                unit,
              ),
            );
          return [
            {
              clients: [client],
              detail: unit,
              severity: before !== undefined && total <= before ? 'warning' : 'error',
              ...settings.file?.placeOf(['budget', unit]),
              data: { unit, total, limit, before, shares },
            },
          ];
        }),
      ),
    );
  },

  message({ clients = [], data: { unit, total, limit, before, shares } }) {
    const titles = clients.filter((id) => id !== SPEC).map((id) => profileOf(id).title);
    const whose = titles.length > 0 ? ` for ${titles.join(', ')}` : '';
    const was = before === undefined ? '' : ` The base has ${grouped(before)}.`;
    const largest = shares.map(({ server, amount }) => `${code(server)} ${grouped(amount)}`);
    return `There are ${unit === 'tokens' ? 'about ' : ''}${grouped(total)} ${unit}${whose}, and the budget is ${grouped(limit)}.${was} By server: ${someOf(largest, 3)}.`;
  },

  advice: () => [`Filter out the tools that the agent does not need, or raise ${code('budget')}.`],
};
