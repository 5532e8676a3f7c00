import { compareWith } from './compare/compare.ts';
import type { Inventory } from './inventory/inventory.ts';
import { inventoryOf } from './inventory/read.ts';
import { InputError, type Report } from './model.ts';
import { buildReport, gapRule } from './report/build.ts';
import { serverReports } from './report/server-reports.ts';
import { joinSaved } from './saved/join.ts';
import { isFullInventory, parseSaved, readSavedText, savedOf } from './saved/read.ts';
import { requireKnownServers, type Settings } from './settings.ts';
import { namesOf } from './support/collections.ts';
import type { Document } from './support/document.ts';
import { entriesOf, isArray, isObject } from './support/json.ts';
import { parseJsonc } from './support/jsonc.ts';
import { at } from './support/text.ts';

/** A saved listing serves as an inventory too. */
function expectedOf(document: Document): { inventory: Inventory; hasInstructions: boolean } {
  const { file, value } = document;
  const hasListings = entriesOf(value).some(
    ([, member]) => isObject(member) || (isArray(member) && member.some(isObject)),
  );
  if (isFullInventory(value) || !hasListings)
    return { inventory: inventoryOf(document), hasInstructions: true };
  const { observations } = savedOf(document, []);
  const unfinished = observations.find(({ failure }) => failure?.cause === 'paging');
  if (unfinished)
    throw new InputError(
      `${at({ file })} cannot serve as the inventory. ${unfinished.failure?.message}`,
    );
  const entries = observations
    .filter(({ status }) => status === 'listed')
    .map(({ name, clients, tools, instructions, losses }) => {
      const lostBy = (client: string): string[] =>
        losses.filter((loss) => loss.client === client).flatMap(({ lost }) => lost);
      return {
        name,
        clients,
        tools,
        instructions,
        dropped: new Map(losses.map(({ client }) => [client, lostBy(client)])),
      };
    });
  return {
    inventory: { file, shape: 'full', ignore: [], entries },
    hasInstructions: !observations.some(({ partial }) => partial),
  };
}

/** Pure: compares two files' contents. It starts nothing and reads no config. */
export function compareDocuments(
  expected: Document,
  actual: Document,
  { servers, failOn }: Pick<Settings, 'servers' | 'failOn'>,
): Report {
  const { inventory, hasInstructions } = expectedOf(expected);
  if (inventory.entries.length === 0)
    throw new InputError(`${at({ file: expected.file })} is empty: it expects no server.`);
  const saved = joinSaved([savedOf(actual, inventory.entries)]);
  requireKnownServers(servers, inventory.entries, saved.observations);
  const observations = saved.observations.map((observed) => ({
    ...observed,
    partial: observed.partial || !hasInstructions,
  }));
  const comparison = compareWith(inventory, observations, {
    servers,
    onlyClients: saved.onlyClients,
    saved: true,
  });
  const expectedNames = new Set<string | undefined>(namesOf(inventory.entries));
  const isGap = gapRule(failOn);
  return buildReport(
    { servers: serverReports(comparison, []), findings: comparison.findings },
    // Here even a server with no expected tool is missed, as the `lines` format has it.
    (one) =>
      isGap(
        one.kind === 'missing-server' && expectedNames.has(one.server)
          ? { ...one, severity: 'error' }
          : one,
      ),
  );
}

export async function compareFiles(
  [expected = '', actual = '']: string[],
  settings: Settings,
): Promise<Report> {
  const { root } = settings;
  const [text, name] = await readSavedText(root, expected);
  return compareDocuments(
    parseJsonc(text, name),
    parseSaved(...(await readSavedText(root, actual))),
    settings,
  );
}
