import { affixesOf, punctuationOf, stemOf } from '../clients/names.ts';
import type { Notation } from '../clients/profile.ts';
import { SPEC } from '../model/server.ts';
import { groupBy, unique } from '../support/collections.ts';
import type { Replacement, KnownServer } from './known-servers.ts';

/** One server's name, as one client knows it. */
export interface Namespace {
  server: string;
  prefix: string;
  /** What its tools' names start with, as `mcp__docs__`, and its name alone, as `mcp__docs`. */
  head: string;
  stem: string;
  state: KnownServer['state'];
  renamedTo?: string;
  scored?: boolean;
  /** The client starts this very server, and has no other tools under its name. */
  complete: boolean;
  /** Its tools' own names hold the separator, so a name with one need not be another server's. */
  nested: boolean;
}

export interface Former extends Replacement {
  namespace: Namespace;
  tool: string;
}

type ServersByName = ReadonlyMap<string, readonly KnownServer[]>;

/** Names that can be searched by their start. They are sorted on first use. */
export class Names<T> extends Map<string, T> {
  #sorted: string[] | undefined;

  startingWith(start: string): string[] {
    const sorted = (this.#sorted ??= [...this.keys()].sort());
    const firstFrom = (bound: string): number => {
      let low = 0;
      let high = sorted.length;
      while (low < high) {
        const middle = (low + high) >> 1;
        if ((sorted[middle] ?? '') < bound) low = middle + 1;
        else high = middle;
      }
      return low;
    };
    return sorted.slice(firstFrom(start), firstFrom(`${start}\uffff`));
  }
}

/** The entries of one name that the client starts, the likeliest source first. */
function startedBy(notation: Notation, entries: readonly KnownServer[]): KnownServer[] {
  const own = entries.filter(({ clients }) => clients.includes(notation.client));
  if (own.length > 0) return own;
  const read = [SPEC, ...(notation.alsoReads ?? [])];
  return entries.filter(({ clients }) => !clients[0] || clients.some((id) => read.includes(id)));
}

function loosely(name: string): string {
  return name.toLowerCase().replace(/[_.-]/g, '');
}

/** Every present and former tool, spelled as one client would. Nothing is found by splitting. */
export class Catalog {
  readonly notation: Notation;
  /** What stands between a server's name and a tool's. Bare names have none. */
  readonly separator: string;
  readonly present = new Names<true>();
  readonly former = new Names<Former>();
  readonly unlisted: Namespace[];
  readonly byHead: Map<string, Namespace[]>;
  readonly byStem: Map<string, Namespace[]>;
  readonly #servers: ServersByName;
  readonly #headLengths: number[];
  #byLooseName: Map<string, string> | undefined;

  constructor(notation: Notation, servers: ServersByName, names: Iterable<string>) {
    this.notation = notation;
    this.separator = punctuationOf(notation.spell).separator;
    this.#servers = servers;
    for (const name of notation.builtIn ?? []) this.present.set(name, true);
    const namespaces = [...names].flatMap((name) => this.#add(name));
    this.unlisted = namespaces.filter(({ state }) => state === 'unlisted');
    this.byHead = groupBy(namespaces, ({ head }) => head);
    this.byStem = groupBy(namespaces, ({ stem }) => stem);
    this.#headLengths = unique(namespaces.map(({ head }) => head.length)).sort((a, b) => b - a);
  }

  /** The servers that a name could belong to, the one with the longest name first. */
  namespacesOf(name: string): Namespace[] {
    return this.#headLengths.flatMap((length) =>
      length > name.length ? [] : (this.byHead.get(name.slice(0, length)) ?? []),
    );
  }

  /** A present name that differs only in case and punctuation. */
  lookalikeOf(name: string): string | undefined {
    this.#byLooseName ??= new Map(
      this.present.startingWith('').map((known) => [loosely(known), known]),
    );
    return this.#byLooseName.get(loosely(name));
  }

  /** The full name of the tool that took a former one's place, if one did. */
  successorOf({ namespace, to, toServer = namespace.server }: Former): string | undefined {
    return to && this.notation.spell(this.#prefixOf(toServer, namespace), to);
  }

  /** What takes the place of a namespace's `stem`, where that is to name `server`. */
  stemFor(server: string, beside: Namespace): string {
    return stemOf(this.notation.spell, this.#prefixOf(server, beside));
  }

  /** The name from which the client builds the tool names of `server`, in the style of `beside`. */
  #prefixOf(server: string, beside: Namespace): string {
    if (server === beside.server) return beside.prefix;
    if (beside.prefix === this.aliasOf(beside.server)) return this.aliasOf(server);
    if (beside.prefix === beside.server) return server;
    const prefixes = this.#servers.get(server)?.flatMap((entry) => entry.prefixes);
    return prefixes?.find((prefix) => prefix !== server) ?? server;
  }

  aliasOf(server: string): string {
    const clients = this.#servers.get(server)?.flatMap((entry) => entry.clients) ?? [];
    return this.notation.alias?.(server, clients) ?? server;
  }

  #add(server: string): Namespace[] {
    const { spell, alsoSpells = spell, sharedServers } = this.notation;
    const all = this.#servers.get(server) ?? [];
    const started = startedBy(this.notation, all);
    const entries = started.length > 0 ? started : all;
    const state =
      (['unlisted', 'listed'] as const).find((wanted) =>
        entries.some(({ state }) => state === wanted),
      ) ?? 'gone';
    const { renamedTo, scored } = entries.find((entry) => entry.renamedTo) ?? {};
    const movedTools = new Set(this.#servers.get(renamedTo ?? '')?.flatMap(({ tools }) => tools));
    const tools = entries.flatMap((entry) => entry.tools);
    const complete = started.length > 0 && !sharedServers?.includes(server);
    const nested = tools.some((tool) => tool.includes(this.separator));
    const shared = { server, state, renamedTo, scored, complete, nested } as const;
    const names = [this.aliasOf(server), ...entries.flatMap(({ prefixes }) => prefixes)];
    return unique(entries.length > 0 ? names : []).map((prefix) => {
      const { head } = affixesOf(spell, prefix);
      const namespace: Namespace = { ...shared, prefix, head, stem: stemOf(spell, prefix) };
      for (const tool of tools)
        this.present.set(spell(prefix, tool), true).set(alsoSpells(prefix, tool), true);
      for (const { former } of state === 'unlisted' ? [] : entries) {
        for (const [tool, successor] of former) {
          const toServer = successor.toServer ?? renamedTo;
          const to =
            successor.to ?? (successor.toServer || movedTools.has(tool) ? tool : undefined);
          this.former.set(spell(prefix, tool), { ...successor, namespace, tool, to, toServer });
        }
      }
      return namespace;
    });
  }
}
