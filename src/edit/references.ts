// `update --fix`: rewrites the stale references in memory, and reads the project as it would be then.
import path from 'node:path';
import { isGuard, type Reference } from '../model/reference.ts';
import { loadConfig } from '../project/config/load.ts';
import type { ReadFile } from '../project/config/entry.ts';
import { diskReader } from '../project/config/sources.ts';
import type { Project } from '../project/load.ts';
import { resolveInside, withLineFeeds } from '../project/references/project-files.ts';
import { scanReferences } from '../project/references/scan.ts';
import type { StaleReference } from '../references/explain.ts';
import { editsOf, reasonFor, type Left } from '../references/plan-fix.ts';
import { severityOf } from '../rules/stale-reference.ts';
import { groupBy, unique } from '../support/collections.ts';
import { BrokenFile, readText } from '../support/files.ts';
import { at, code, type Place } from '../support/text.ts';
import { rewrite } from './rewrite.ts';
import type { FileEdit } from './write.ts';

/** The edits so far, by where each file really is, since a link gives a file a second name. */
type Edits = Map<string, FileEdit>;
type WhyLeft = Left['left'];

/** A note's words before and after its place. */
type NoteParts = Record<'head' | 'place' | 'tail', string>;

/**
 * The edits of `--fix`, and the project as it would be with them. `staleIn` gives a project's stale
 * references, each with the edit that is planned for it, or the reason to leave it.
 */
export function rewriteReferences(
  project: Project,
  staleIn: (project: Project) => StaleReference[],
): { fixed: Project; edits: FileEdit[] } {
  const stale = staleIn(project);
  const fixable = stale.filter(({ data }) => editsOf(data));
  const edits: Edits = new Map();
  const failures: [StaleReference, WhyLeft][] = [];
  for (const [file, own] of groupBy(fixable, (reference) => reference.file))
    failures.push(...fixFile(project, file, own, edits));

  // The plan took every guard's edit for done. Where one has failed, its grants must stay too.
  const stuck = failures
    .map(([reference]) => reference)
    .filter((reference) => isGuard(reference.data) && !project.isStuck?.(reference));
  if (stuck.length > 0) {
    const isStuck = (place: Place): boolean =>
      project.isStuck?.(place) === true ||
      stuck.some(({ file, line }) => file === place.file && line === place.line);
    return rewriteReferences({ ...project, isStuck }, staleIn);
  }
  const fixed = withEdits(project, edits, notesOn(stale, new Map(failures)));
  return { fixed, edits: [...edits.values()] };
}

function referencesOf(project: Project, file: string, text: string): Reference[] {
  const { settings, config, references } = project;
  const { root } = settings;
  const found = references.readers.get(file)?.({ root, file, text: withLineFeeds(text) });
  if (!config.mentions.some(({ place }) => place.file === file)) return found ?? [];
  const disk = diskReader(settings);
  const { mentions } = loadConfig(settings, (wanted) => (wanted === file ? text : disk(wanted)));
  return [...(found ?? []), ...mentions.filter(({ place }) => place.file === file)];
}

/** Adds the edit of one file, and says of each reference that it could not rewrite why not. */
function fixFile(
  project: Project,
  file: string,
  stale: StaleReference[],
  edits: Edits,
): [StaleReference, WhyLeft][] {
  const { root } = project.settings;
  const real = resolveInside(root, file);
  if (real === undefined) return stale.map((reference) => [reference, 'outside']);
  const rewrites = stale.map((finding) => {
    const { line, server, data } = finding;
    const use = {
      line,
      role: data.role,
      server: data.isBare ? server : undefined,
      text: data.text,
    };
    return { finding, use, edits: editsOf(data) ?? [] };
  });
  try {
    const earlier = edits.get(real);
    const old = earlier?.after ?? readText(path.resolve(root, file), file) ?? '';
    const { text, failed } = rewrite(old, rewrites, (trial) => referencesOf(project, file, trial));
    if (text !== old) edits.set(real, { file, before: earlier?.before ?? old, after: text });
    return failed.map(({ finding }) => [finding, 'entangled']);
  } catch (error) {
    if (error instanceof BrokenFile) return stale.map((reference) => [reference, 'not-text']);
    throw error;
  }
}

/** One note for each edit and for each name that is left, with all of its places. */
function notesOn(stale: StaleReference[], failures: Map<StaleReference, WhyLeft>): string[] {
  const lines = stale.flatMap((finding) => {
    const { file, line, data } = finding;
    const { text, fix } = data;
    const place = at({ file, line });
    const left = (why: Left): NoteParts => ({
      place,
      // A list of servers has only the server's name.
      head: `Left ${code(data.isBare && text === '*' ? finding.server : text)}`,
      tail: `, since ${reasonFor(why)}.`,
    });
    if (!fix) return severityOf(data) === 'error' ? left({ left: 'no-successor' }) : [];
    if ('left' in fix) return left(fix);
    const failure = failures.get(finding);
    if (failure) return left({ left: failure });
    const tail = fix.weighed ? '. The new name is a guess from similarity, so check it.' : '.';
    return fix.edits.map(({ from, to, result }) => {
      const head = `Rewrote ${code(result ? text : from)} as ${code(result ?? to)}`;
      return { place, head, tail };
    });
  });
  return [...groupBy(lines, ({ head, tail }) => head + tail).values()].map(
    (own) => `${own[0].head} in ${unique(own.map(({ place }) => place)).join(', ')}${own[0].tail}`,
  );
}

/** A run on saved lists reads no config, but the lists in the servers' entries are fixed there too. */
export function withMentions(project: Project): Project {
  if (project.settings.actual.length === 0) return project;
  const { mentions } = loadConfig(project.settings);
  return { ...project, config: { ...project.config, mentions } };
}

/** Reads the project again, with the edited texts in place of those on disk. */
function withEdits(project: Project, edits: Edits, notes: string[]): Project {
  const { settings, config } = project;
  const { root } = settings;
  const disk = diskReader(settings);
  const read: ReadFile = (file) => edits.get(resolveInside(root, file) ?? '')?.after ?? disk(file);
  const edited = loadConfig(settings, read);
  const { servers, mentions } = edited;
  return {
    ...project,
    config: {
      ...(settings.actual.length > 0 ? { ...config, mentions, servers } : edited),
      notes: [...config.notes, ...notes],
    },
    references: scanReferences(root, (file) => edits.get(file)?.after),
  };
}
