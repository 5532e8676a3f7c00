import { isCertain, type Loss } from '../../model/snapshot.ts';
import { groupBy, namesOf, unique } from '../../support/collections.ts';
import { code, grouped } from '../../support/text.ts';
import type { ClientProfile } from '../profile.ts';
import { HARMLESS } from './defect-kinds.ts';
import type { ToolDefect } from './defects.ts';
import { readPart } from './paging.ts';
import { rulesOf, type RuleLoss, type ServerListing } from './rules.ts';

function defectLosses(profile: ClientProfile, defects: ToolDefect[]): RuleLoss[] {
  const costOf = (defect: ToolDefect): string | undefined =>
    profile.defects
      ? profile.defects[defect.kind]
      : defect.breaksSpec && !HARMLESS.has(defect.kind)
        ? 'tool'
        : undefined;
  const losses: RuleLoss[] = [];
  for (const [tool, own] of groupBy(defects.filter(costOf), (defect) => defect.tool)) {
    const fatal = own.find((defect) => costOf(defect) === 'server');
    const { reason, breaksSpec } = fatal ?? own[0];
    const lost = fatal ? 'all' : tool === undefined ? [] : [tool];
    losses.push({ tool, lost, reason, breaksSpec, ...(!profile.defects && { basis: 'spec' }) });
  }
  return losses;
}

/** Each lost tool is reported once: under a certain cause first, then under the widest. */
function withoutOverlap(losses: RuleLoss[], names: string[]): (RuleLoss & { lost: string[] })[] {
  const gone = new Set<string>();
  const rank = (loss: RuleLoss): number =>
    (isCertain(loss) ? 0 : 2) + (loss.lost === 'all' ? 0 : 1);
  return losses
    .toSorted((a, b) => rank(a) - rank(b))
    .flatMap((loss) => {
      if (gone.size === names.length && names.length > 0) return [];
      const lost = (loss.lost === 'all' ? names : loss.lost).filter((name) => !gone.has(name));
      for (const name of lost) gone.add(name);
      const isNameless = loss.lost !== 'all' && loss.lost.length === 0;
      return lost.length > 0 || isNameless ? [{ ...loss, lost }] : [];
    });
}

function lossOf(
  { id, seenOn }: ClientProfile,
  { basis, ...loss }: RuleLoss & { lost: string[] },
): Loss {
  return { client: id, basis: basis ?? (seenOn ? 'observed' : 'docs'), ...loss };
}

function serverLosses(profile: ClientProfile, subject: ServerListing): Loss[] {
  const { server } = subject;
  const names = unique(namesOf(subject.listing.tools));
  const spell = (tool: string): string => profile.spell(server.prefix, tool);
  // A client cannot trip over a page that it never fetches.
  const { listing, defects, unread } = readPart(
    profile.stops ?? [],
    subject.listing,
    subject.defects,
  );
  const offer = { listing, defects, server, names, spell };
  const losses = rulesOf(profile).flatMap((rule) => rule(offer));
  return withoutOverlap([...unread, ...losses, ...defectLosses(profile, defects)], names).map(
    (loss) => lossOf(profile, loss),
  );
}

/** Adds the tools that lose their name to another once the client has respelled both. */
function addCollisions(profile: ClientProfile, losses: Map<ServerListing, Loss[]>): void {
  if (!profile.collision) return;
  const { keeps, by = profile.spell } = profile.collision;
  const holders = new Map<string, { subject: ServerListing; tool: string }>();
  for (const [subject, own] of keeps === 'first' ? losses : [...losses].reverse()) {
    const gone = new Set(own.filter(isCertain).flatMap(({ lost }) => lost));
    const names = unique(namesOf(subject.listing.tools));
    for (const tool of keeps === 'first' ? names : names.reverse()) {
      if (gone.has(tool)) continue;
      const spelled = by(subject.server.prefix, tool);
      const holder = holders.get(spelled);
      // Two servers of one name come from different clients' configs, so they cannot collide.
      if (!holder) holders.set(spelled, { subject, tool });
      else if (holder.subject === subject || holder.subject.server.name !== subject.server.name) {
        const both = `both become ${code(spelled)}`;
        // Between servers the loss is sure, but the loser changed from one real run to the next.
        const reason =
          holder.subject === subject
            ? `it and ${code(holder.tool)} ${both}`
            : `it and ${code(holder.tool)} of ${code(holder.subject.server.name)} ${both}, and either may be the one that is lost`;
        own.push(lossOf(profile, { tool, lost: [tool], reason }));
      }
    }
  }
}

/** Adds each tool whose name another has, in its own server or in an earlier one. */
function addDuplicates(profile: ClientProfile, losses: Map<ServerListing, Loss[]>): void {
  if (!profile.onDuplicate) return;
  const owners = new Map<string, string>();
  for (const [{ server, listing }, own] of losses) {
    for (const [tool, { length }] of groupBy(listing.tools, ({ name }) => name)) {
      if (server.filter?.(tool)) continue;
      const owner = owners.get(tool) ?? server.name;
      owners.set(tool, owner);
      const reason = `${code(owner)} has another tool of that name, and ${profile.onDuplicate}`;
      if (length > 1 || owner !== server.name)
        own.push(lossOf(profile, { tool, lost: [tool], reason }));
    }
  }
}

/** Adds the tools that are over the client's limit for all its servers together. */
function addExcess(profile: ClientProfile, losses: Map<ServerListing, Loss[]>): void {
  if (!profile.total) return;
  const { tools: limit, beyond } = profile.total;
  // Other clients' configs may each have the server, but this one starts it once.
  const counted = new Map<string, Set<string>>();
  const kept = [...losses].map(([{ server, listing }, own]) => {
    const gone = new Set(own.flatMap(({ lost }) => lost));
    const seen = counted.get(server.name) ?? new Set();
    const names = unique(namesOf(listing.tools)).filter(
      (name) => !gone.has(name) && !seen.has(name) && !server.filter?.(name),
    );
    counted.set(server.name, new Set([...seen, ...names]));
    return { own, names };
  });
  const total = kept.reduce((sum, { names }) => sum + names.length, 0);
  const reason = `its servers have ${grouped(total)} tools in all, and over ${grouped(limit)} ${beyond}`;
  let room = limit;
  for (const { own, names } of kept) {
    if (names.length > room) own.push(lossOf(profile, { lost: names.slice(room), reason }));
    room = Math.max(0, room - names.length);
  }
}

/** What one client would lose of each of the servers that it has. */
export function predictLosses(
  profile: ClientProfile,
  subjects: ServerListing[],
): Map<ServerListing, Loss[]> {
  const losses = new Map(subjects.map((subject) => [subject, serverLosses(profile, subject)]));
  addCollisions(profile, losses);
  addDuplicates(profile, losses);
  addExcess(profile, losses);
  return losses;
}
