// Says which expected tool each tool of a request is. Neither side is ever used twice.
import type { ClientProfile } from '../../clients/profile.ts';
import type { Tool } from '../../model/listing.ts';
import { groupBy } from '../../support/collections.ts';
import { isString } from '../../support/json.ts';

export interface Expected {
  server: string;
  tool: Tool;
  /** The inventory records that the client loses it. */
  isDropped: boolean;
}

export interface Matched {
  /** The expected tools that the request has. */
  found: Expected[];
  /** Pairs of tools that one name in the request would fit, each under the other. */
  rivals: Map<Expected, Expected>;
  /** The request's other names. */
  rest: string[];
}

const HASH = /_[\da-f]{8,12}(?=__|$)/g;
// The APIs allow 64 characters, so only a name of about that length can have been cut.
const CUT_LENGTH = 60;
const STEM_LENGTH = 40;

/** SDKs replace the characters that an API refuses, each in its own way. */
export const letters = (name: string): string => name.replace(/[^A-Za-z0-9]/g, '');

/** The forms of an expected tool's name, the surest first. */
function expectedKeys({ server, tool: { name } }: Expected, profile?: ClientProfile): string[] {
  if (profile) {
    const plain = profile.spell(server, name);
    return [profile.spellOnCollision?.(server, name) ?? plain, plain];
  }
  const inexact = [`mcp${server}${name}`, server + name, name].map(letters);
  return [`mcp__${server}__${name}`, name, ...inexact.map((key) => `~${key}`)];
}

function sentKeys({ name }: Tool, profile?: ClientProfile): string[] {
  const unhashed = name.replace(HASH, '');
  return profile ? [name, unhashed] : [name, `~${letters(name)}`, `~${letters(unhashed)}`];
}

/** 2 for the same description, and 1 for one that the client has added to. */
function likeness({ description: sent }: Tool, { description: recorded }: Tool): number {
  if (!isString(sent) || !isString(recorded) || recorded.trim() === '') return 0;
  return sent.trim() === recorded.trim() ? 2 : Number(sent.includes(recorded.trim()));
}

/** Whether a name fits under a prefix of the agent's own, or was cut. A rename does not fit. */
function fitsLoosely(sent: Tool, { server, tool }: Expected, servers: string[]): boolean {
  const own = letters(sent.name.replace(HASH, ''));
  const name = letters(tool.name);
  if (sent.name.length >= CUT_LENGTH && own.length >= STEM_LENGTH)
    if (
      [`mcp${letters(server)}${name}`, letters(server) + name, name].some((full) =>
        full.startsWith(own),
      )
    )
      return true;
  const prefix = own.slice(0, -name.length);
  const isOwnPrefix =
    /__|[.:/]/.test(sent.name) &&
    !servers.some((other) => other !== server && prefix.endsWith(letters(other)));
  return own.endsWith(name) && isOwnPrefix && likeness(sent, tool) > 0;
}

/** Without a profile, the agent may spell a name in any of the usual ways. */
export function matchTools(sent: Tool[], expected: Expected[], profile?: ClientProfile): Matched {
  const servers = [...groupBy(expected, ({ server }) => server).keys()];
  const byKey = groupBy(
    expected.flatMap((wanted) =>
      expectedKeys(wanted, profile).map((key, rank) => ({ key, rank, wanted })),
    ),
    ({ key }) => key,
  );
  const links = sent.flatMap((tool) => {
    const exact = sentKeys(tool, profile).flatMap((key) => byKey.get(key) ?? []);
    const fitting =
      exact.length > 0 || profile
        ? exact
        : expected
            .filter((wanted) => fitsLoosely(tool, wanted, servers))
            .map((wanted) => ({ wanted, rank: Number.MAX_SAFE_INTEGER }));
    return fitting.map(({ wanted, rank }) => ({
      tool,
      wanted,
      rank,
      alike: likeness(tool, wanted.tool),
    }));
  });
  // Names alone cannot tell which of two tools with one spelling was kept.
  links.sort(
    (a, b) =>
      b.alike - a.alike ||
      a.rank - b.rank ||
      Number(a.wanted.isDropped) - Number(b.wanted.isDropped),
  );
  const holders = new Map<Tool, Expected>();
  const found = new Set<Expected>();
  const rivals = new Map<Expected, Expected>();
  for (const { tool, wanted } of links) {
    if (found.has(wanted)) continue;
    const holder = holders.get(tool);
    if (holder) rivals.set(wanted, holder).set(holder, wanted);
    else {
      holders.set(tool, wanted);
      found.add(wanted);
    }
  }
  return {
    found: [...found],
    rivals,
    rest: sent.filter((tool) => !holders.has(tool)).map(({ name }) => name),
  };
}
