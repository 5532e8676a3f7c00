import type { Listing } from '../model/listing.ts';
import { isCertain, type Loss } from '../model/snapshot.ts';
import { groupBy, namesOf, unique } from '../support/collections.ts';
import { code } from '../support/text.ts';
import { readPart } from './paging.ts';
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

function serverDrops(profile: ClientProfile, subject: Subject): Drop[] {
  const { server } = subject;
  const names = unique(namesOf(subject.listing.tools));
  const spell = (tool: string): string => profile.spell(server.prefix, tool);
  // A client cannot trip over a page that it never fetches.
  const { listing, faults, unread } = readPart(profile, subject.listing, subject.faults);
  const offer = { listing, faults, server, names, spell };
  const drops = (profile.rules ?? []).flatMap((rule) => rule(offer));
  return withoutOverlap([...unread, ...drops, ...faultDrops(profile, faults, names)], names);
}

/** Adds the tools that lose their name to another once the client has respelled both. */
function addCollisions(profile: ClientProfile, drops: Map<Subject, Drop[]>): void {
  if (!profile.collision) return;
  const { keeps, by = profile.spell } = profile.collision;
  const holders = new Map<string, { subject: Subject; tool: string }>();
  for (const [subject, own] of keeps === 'first' ? drops : [...drops].reverse()) {
    const gone = new Set(own.filter(isCertain).flatMap(({ lost }) => lost));
    const names = unique(namesOf(subject.listing.tools));
    for (const tool of keeps === 'first' ? names : names.reverse()) {
      if (gone.has(tool)) continue;
      const spelled = by(subject.server.prefix, tool);
      const holder = holders.get(spelled);
      // Two definitions of one server name are different clients' views, and never meet.
      if (!holder) holders.set(spelled, { subject, tool });
      else if (holder.subject === subject || holder.subject.server.name !== subject.server.name) {
        const both = `both become ${code(spelled)}`;
        // Between servers the loss is sure, but the loser changed from one real run to the next.
        const reason =
          holder.subject === subject
            ? `it and ${code(holder.tool)} ${both}`
            : `it and ${code(holder.tool)} of ${code(holder.subject.server.name)} ${both}, and either may be the one that is lost`;
        own.push({ tool, lost: [tool], reason });
      }
    }
  }
}

/** What one client would lose of each of the servers that it has. */
export function predictLosses(profile: ClientProfile, subjects: Subject[]): Map<Subject, Loss[]> {
  const drops = new Map(subjects.map((subject) => [subject, serverDrops(profile, subject)]));
  addCollisions(profile, drops);
  const toLoss = ({ basis, ...drop }: Drop): Loss => ({
    client: profile.id,
    basis: basis ?? (profile.seenOn ? 'observed' : 'docs'),
    ...drop,
  });
  return new Map([...drops].map(([subject, own]) => [subject, own.map(toLoss)]));
}
