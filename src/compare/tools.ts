import type { Ignores, InventoryEntry } from '../inventory/inventory.ts';
import { finding, type Finding, type Observation, type Tool } from '../model.ts';
import { hasDefinition } from '../observation.ts';
import { namesOf } from '../support/collections.ts';
import { sameJson } from '../support/json.ts';
import { at, code } from '../support/text.ts';
import { textChange, toolChanges } from './changes/tool-changes.ts';
import { unwantedTools } from './losses.ts';
import type { Pair } from './pairs.ts';
import { findSuccessors, type Succession } from './successors/find.ts';

export type ListedPair = Pair & { expected: InventoryEntry; observed: Observation };

export interface ToolDiff {
  /** Expected, not on offer, and not ignored. */
  lost: Tool[];
  /** On offer, not expected, and not ignored. */
  gained: Tool[];
  successions: Map<string, Succession>;
  /** For the tools that stayed. */
  changes: Finding[];
}

/** The tools that a client is on record as dropping, where the source shows only what it kept. */
function knownLosses({ expected, observed, clients }: ListedPair): (tool: string) => boolean {
  if (!observed.afterLosses) return () => false;
  const judged = clients.length > 0 ? clients : expected.clients;
  const lists = judged.map((client) => new Set(expected.dropped.get(client)));
  return (tool) => lists.length > 0 && lists.every((list) => list.has(tool));
}

function instructionChanges({ name: server, expected, observed }: ListedPair): Finding[] {
  if (observed.partial || !expected.tools.some(hasDefinition)) return [];
  const change = textChange(expected.instructions ?? '', observed.instructions ?? '');
  return change === undefined
    ? []
    : [
        finding('changed', `Its instructions changed: ${change}.`, {
          server,
          ...expected.placeOf?.(),
        }),
      ];
}

export function diffTools(pair: ListedPair, ignores: Ignores): ToolDiff {
  const { name: server, expected, observed } = pair;
  const offered = new Map(observed.tools.map((tool) => [tool.name, tool]));
  const isKnownLoss = knownLosses(pair);
  // A definition that broke the specification has its own finding.
  const broken = new Set(
    observed.losses.filter(({ breaksSpec }) => breaksSpec).map(({ tool }) => tool),
  );
  const [lost, changes]: [Tool[], Finding[]] = [[], instructionChanges(pair)];
  for (const before of expected.tools) {
    const tool = before.name;
    const after = offered.get(tool);
    if (ignores(server, tool)) continue;
    if (!after) {
      if (!isKnownLoss(tool)) lost.push(before);
    } else if (!sameJson(before, after) && hasDefinition(before) && hasDefinition(after)) {
      for (const { kind, message } of toolChanges(before, after)) {
        if (kind === 'changed' || !broken.has(tool))
          changes.push(finding(kind, message, { server, tool, ...expected.placeOf?.(tool) }));
      }
    }
  }
  const [known, unwanted] = [new Set(namesOf(expected.tools)), unwantedTools(observed)];
  const gained = observed.tools.filter(
    ({ name }) => !known.has(name) && !unwanted.has(name) && !ignores(server, name),
  );
  // The tools of a server that displaced this one are no successors of its own.
  const isAnother = observed.servers.some(({ hides }) => hides && !hides.sameServer);
  const successions =
    lost.length === 0 || isAnother
      ? new Map<string, Succession>()
      : findSuccessors(expected.tools, observed.tools);
  return { lost, gained, successions, changes };
}

export function lostFinding(
  { name: server, expected, observed }: ListedPair,
  tool: string,
  succession?: Succession,
): Finding {
  const fields = { server, tool, ...expected.placeOf?.(tool) };
  if (succession && succession.kind !== 'unsure') {
    const { kind, to, evidence } = succession;
    return finding(
      kind,
      `${kind === 'renamed' ? 'Renamed to' : 'Merged into'} ${code(to)} (${evidence}).`,
      { ...fields, to },
    );
  }
  const { hides, place } = observed.servers.find((entry) => entry.hides) ?? {};
  const candidate = succession
    ? ` ${code(succession.to)} may be its successor (${succession.evidence}).`
    : '';
  const credential = observed.personal ? ' The list may depend on the credential.' : '';
  if (hides && !hides.sameServer) {
    const message = `Missing: ${place ? at(place) : 'the inline config'} displaces the server in ${at(hides.place)}.`;
    return finding('missing', message, { ...fields, cause: 'displaced' });
  }
  const what = observed.afterLosses ? 'the run did not have it' : 'the server no longer lists it';
  return finding('missing', `Missing: ${what}.${candidate}${credential}`, fields);
}
