import { compareWith } from '../../src/diff/compare.ts';
import { blankInventory } from '../../src/model/inventory.ts';
import { listed } from '../../src/model/snapshot.ts';
import { messageFor } from '../../src/report/messages.ts';
import { detect } from '../../src/rules/finding.ts';

/** What the rules make of some evidence, with the messages. */
export function findingsFor({ comparison = compareWith(blankInventory(''), [], []), ...facts }) {
  const { drift } = detect({ drift: comparison }, facts);
  return drift.map((finding) => ({ ...finding, message: messageFor(finding) }));
}

/** The findings on a tool that kept its name. */
export function changesOf(before, after) {
  const entry = { name: 's', clients: [], dropped: new Map(), tools: [{ title: '', ...before }] };
  const survey = { origin: 'live', snapshots: [listed('s', [{ title: '', ...after }], {})] };
  const inventory = { ...blankInventory(''), entries: [entry] };
  return findingsFor({ comparison: compareWith(inventory, [survey], []) }).map(
    ({ kind, message }) => ({ kind, message }),
  );
}
