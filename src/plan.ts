import { selector, splitByScope, type Scope } from './compare/pairs.ts';
import type { Config } from './config/load.ts';
import { unlisted } from './discovery/observe.ts';
import type { Expectation } from './discovery/settle.ts';
import { startsOf, type Start } from './discovery/starts.ts';
import { ignoresOf, type Inventory } from './inventory/inventory.ts';
import type { Observation, Server } from './model.ts';
import { requireKnownServers, type Settings } from './settings.ts';
import { groupBy, namesOf } from './support/collections.ts';

export interface Plan {
  scope: Scope & { saved: boolean };
  starts: Start[];
  skipped: Observation[];
}

/** Which of the configured servers a run starts. */
export function planFor(settings: Settings, config: Config, inventory: Inventory): Plan {
  requireKnownServers(settings.servers, config.servers, inventory.entries);
  const scope = { servers: settings.servers, onlyClients: config.onlyClients, saved: false };
  const isSelected = selector(scope, ignoresOf(inventory));
  const aside = config.servers.filter(({ name }) => !isSelected(name));
  return {
    scope,
    starts: startsOf(config.servers.filter(({ name }) => isSelected(name))),
    skipped: [...groupBy(aside, ({ name }) => name).values()].map((servers) => unlisted(servers)),
  };
}

/** When a server's list is the one that the inventory has, so that a short wait will do. */
export function expectations(inventory: Inventory, scope: Scope): (start: Start) => Expectation {
  const ignores = ignoresOf(inventory);
  const entries = groupBy(splitByScope(inventory, scope).judged, ({ name }) => name);
  const isMet = ({ name, client, filter }: Server, names: Set<string>): boolean => {
    const all = entries.get(name) ?? [];
    const own = all.filter(({ clients }) => clients.includes(client));
    return (own.length > 0 ? own : all).some(({ tools }) => {
      const wanted = new Set(namesOf(tools));
      const isKnown = (tool: string): boolean =>
        wanted.has(tool) || ignores(name, tool) || filter?.(tool)?.basis === 'not-included';
      return (
        [...wanted].every((tool) => names.has(tool) || ignores(name, tool)) &&
        (inventory.shape === 'names' || [...names].every(isKnown))
      );
    });
  };
  // A hand-picked list expects nothing of the servers that it leaves out.
  return (start) => (names) =>
    start.entries.every(
      (server) =>
        (inventory.shape === 'names' && !entries.has(server.name)) || isMet(server, names),
    );
}
