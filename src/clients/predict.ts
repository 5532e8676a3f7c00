import type { Listing, Loss } from '../model.ts';
import { groupBy, namesOf, unique } from '../support/collections.ts';
import { code } from '../support/text.ts';
import type { ClientProfile, Drop, Offer } from './profile.ts';
import type { ToolFault } from './tool-faults.ts';

/** One server's listing, as offered to one client. */
export interface Subject {
  server: Offer['server'];
  listing: Listing;
  faults: ToolFault[];
}

function faultDrops(profile: ClientProfile, faults: ToolFault[], names: string[]): Drop[] {
  const costOf = (fault: ToolFault): string | undefined =>
    profile.faults ? profile.faults[fault.kind] : fault.breaksSpec ? 'tool' : undefined;
  const drops: Drop[] = [];
  for (const [tool, own] of groupBy(faults.filter(costOf), (fault) => fault.tool)) {
    const fatal = own.find((fault) => costOf(fault) === 'server');
    const { reason, breaksSpec } = fatal ?? own[0];
    const lost = fatal ? names : tool === undefined ? [] : [tool];
    drops.push({ tool, lost, reason, breaksSpec, ...(!profile.faults && { basis: 'spec' }) });
  }
  return drops;
}

const isCertain = ({ basis }: Drop): boolean => basis !== 'docs' && basis !== 'timing';

/** One loss is one finding: a tool is put down to the first thing that costs it. */
function withoutOverlap(drops: Drop[], names: string[]): Drop[] {
  const gone = new Set<string>();
  const rank = (drop: Drop): number => (isCertain(drop) ? 0 : 2) + (drop.lost === names ? 0 : 1);
  return drops
    .toSorted((a, b) => rank(a) - rank(b))
    .flatMap((drop) => {
      if (gone.size === names.length && names.length > 0) return [];
      const lost = drop.lost.filter((name) => !gone.has(name));
      for (const name of lost) gone.add(name);
      return lost.length > 0 || (drop.lost !== names && drop.lost.length === 0)
        ? [{ ...drop, lost }]
        : [];
    });
}

function serverDrops(profile: ClientProfile, { server, listing, faults }: Subject): Drop[] {
  const names = unique(namesOf(listing.tools));
  const spell = (tool: string): string => profile.spell(server.prefix, tool);
  const drops = (profile.rules ?? []).flatMap((rule) => rule({ listing, server, names, spell }));
  // A client cannot trip over a tool on a page that it never fetches.
  const unread = new Set(drops.flatMap((drop) => (drop.unread ? drop.lost : [])));
  const seen = faults.filter(({ tool }) => tool === undefined || !unread.has(tool));
  return withoutOverlap([...drops, ...faultDrops(profile, seen, names)], names);
}

/** Adds the tools that lose their name to another once the client has respelled both. */
function addCollisions(profile: ClientProfile, drops: Map<Subject, Drop[]>): void {
  if (!profile.collision) return;
  const { keeps, acrossServersOnly } = profile.collision;
  const holders = new Map<string, { subject: Subject; tool: string }>();
  for (const [subject, own] of keeps === 'first' ? drops : [...drops].reverse()) {
    const gone = new Set(own.filter(isCertain).flatMap(({ lost }) => lost));
    const names = unique(namesOf(subject.listing.tools));
    for (const tool of keeps === 'first' ? names : names.reverse()) {
      if (gone.has(tool)) continue;
      const spelled = profile.spell(subject.server.prefix, tool);
      const holder = holders.get(spelled);
      // Two definitions of one server name are different clients' views, and never meet.
      if (!holder) holders.set(spelled, { subject, tool });
      else if (
        holder.subject === subject
          ? !acrossServersOnly
          : holder.subject.server.name !== subject.server.name
      ) {
        const owner = holder.subject === subject ? '' : ` of ${code(holder.subject.server.name)}`;
        const reason = `it and ${code(holder.tool)}${owner} both become ${code(spelled)}`;
        own.push({ tool, lost: [tool], reason });
      }
    }
  }
}

/** What one client would lose of each of the servers that it has. */
export function predictLosses(profile: ClientProfile, subjects: Subject[]): Map<Subject, Loss[]> {
  const drops = new Map(subjects.map((subject) => [subject, serverDrops(profile, subject)]));
  addCollisions(profile, drops);
  const toLoss = ({ unread: _, basis, ...drop }: Drop): Loss => ({
    client: profile.id,
    basis: basis ?? (profile.seenOn ? 'observed' : 'docs'),
    ...drop,
  });
  return new Map([...drops].map(([subject, own]) => [subject, own.map(toLoss)]));
}
