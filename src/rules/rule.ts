// The form that every kind of finding has. Each kind is one file here, listed in `index.ts`.
import type { ConfigProblem } from '../config/problems.ts';
import type { Comparison, Match } from '../diff/compare.ts';
import type { Item, LostItem } from '../diff/items.ts';
import type { Inventory } from '../model/inventory.ts';
import type { Server } from '../model/server.ts';
import type { FailureCause, Listed } from '../model/snapshot.ts';
import type { StaleReference } from '../references/judge/explain.ts';
import { groupBy } from '../support/collections.ts';

export type Severity = 'error' | 'warning' | 'notice';

/** What a finding is about. */
export interface Subject {
  server?: string;
  tool?: string;
  /** The successor of a renamed or merged tool. */
  to?: string;
  /** The server that a tool moved to, or the new name of a whole server. */
  toServer?: string;
  cause?: FailureCause | 'displaced' | 'filtered' | 'denied';
  /** The clients that it concerns. */
  clients?: string[];
  /** Every tool that an `unusable` finding costs those clients. */
  lost?: string[];
  /** Relative to the project's root. */
  file?: string;
  line?: number;
}

export interface Detection<Data, Detail extends string = never> extends Subject {
  /** What follows the kind in the rule's id, as in `breaking/required-added`. */
  detail?: Detail;
  /** By default, the kind's usual one. */
  severity?: Severity;
  data: Data;
}

/** All that the rules may look at. */
export interface Evidence {
  comparison: Comparison;
  /** Set for `list`, which has no expectations and asks only whether the servers answer. */
  onlyListing?: boolean;
  /** Where the comparison is of two inventories, the newer one. */
  edited?: Inventory;
  problems?: ConfigProblem[];
  servers?: Server[];
  staleReferences?: StaleReference[];
}

/** How the other stages treat a kind, so that none of them needs a list of kinds. */
export interface Traits {
  /** One line about the kind, as for an alert in code scanning. */
  title: string;
  severity: Severity;
  /**
   * How the servers differ from the inventory, which `update` can record. A `loss` or an `edit` is
   * also shown when a pull request makes it in the inventory itself.
   */
  change?: 'loss' | 'edit' | 'addition';
  /** Its word in the verdict and in tallies, if not the kind itself. */
  word?: string;
  /** The verdict where all the gaps are of this kind. */
  headline?: (count: number) => string;
  /** Without a tool, it is about all of its server's tools. */
  coversServer?: boolean;
  /** It needs no inventory, so a saved report of `list` can carry it. */
  standalone?: boolean;
  /** Its place is where the fix goes, so the place is shown, and tells findings apart. */
  showsPlace?: boolean;
  /** Its message says which clients it concerns. */
  namesClients?: boolean;
}

export interface Rule<
  Kind extends string,
  Data,
  Details extends readonly string[] = [],
> extends Traits {
  kind: Kind;
  details: Details;
  detect(evidence: Evidence): Detection<Data, Details[number]>[];
  /** One line of Markdown. Text from servers and users goes into it only through `code`. */
  message(finding: Subject & { severity: Severity; data: Data }): string;
  /** A last sentence that a table of findings leaves out, because it is given once below. */
  advice?(finding: Subject & { data: Data }): string | undefined;
}

/** A match's server, placed at its config entry, or else at its entry in the inventory. */
export function aboutServer({ name, clients, snapshot, expected }: Match): Subject {
  const entries = snapshot?.entries ?? [];
  const entry = entries.find(({ client }) => clients.includes(client)) ?? entries[0];
  return { server: name, clients, ...(entry?.place ?? expected?.placeOf?.()) };
}

/** One item of a match, placed at its line in the inventory. */
export function aboutItem({ name, clients, expected }: Match, { type, definition }: Item): Subject {
  return {
    server: name,
    [type]: definition.name,
    clients,
    ...expected?.placeOf?.(definition.name),
  };
}

/** Each lost item of each match. */
export function lostItems({ matches }: Comparison): { match: Match; item: LostItem }[] {
  return matches.flatMap((match) => (match.diff?.lost ?? []).map((item) => ({ match, item })));
}

/** The snapshots that were listed and are judged, each once, with its first match. */
export function listedSnapshots({ matches }: Comparison): [Listed, Match[]][] {
  return [...groupBy(matches, ({ snapshot }) => snapshot)].flatMap(([snapshot, own]) =>
    snapshot?.state === 'listed' ? [[snapshot, own]] : [],
  );
}
