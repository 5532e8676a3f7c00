import type { Tool } from '../../model/listing.ts';
import { byName } from '../../support/text.ts';
import { profileOf, type Profile } from './profile.ts';
import { termReader, type Reader } from './words.ts';

/** Two lists of one server's tools, each sorted by name. */
export interface Upgrade {
  before: Profile[];
  after: Profile[];
  lost: Profile[];
  added: Profile[];
  /** The earlier state of each tool in `after` that stayed. */
  earlier: Map<Profile, Profile>;
}

function profilesOf(tools: readonly Tool[], read: Reader): Map<string, Profile> {
  const profiles = new Map<string, Profile>();
  for (const tool of tools.toSorted(byName)) {
    // Of two tools with one name, neither definition can be trusted.
    const trusted = profiles.has(tool.name) ? { name: tool.name } : tool;
    profiles.set(tool.name, profileOf(trusted, read));
  }
  return profiles;
}

export function upgradeOf(oldTools: readonly Tool[], newTools: readonly Tool[]): Upgrade {
  const read = termReader();
  const [was, is] = [profilesOf(oldTools, read), profilesOf(newTools, read)];
  const [before, after] = [[...was.values()], [...is.values()]];
  const earlier = new Map<Profile, Profile>();
  for (const tool of after) {
    const old = was.get(tool.name);
    if (old) earlier.set(tool, old);
  }
  return {
    before,
    after,
    lost: before.filter(({ name }) => !is.has(name)),
    added: after.filter(({ name }) => !was.has(name)),
    earlier,
  };
}
