// `update --fix`: writes the edits of the stale references, and judges the project as it is then.
import path from 'node:path';
import { loadConfig, type Config } from '../project/config/load.ts';
import { diskReader } from '../project/config/sources.ts';
import type { Reference } from '../model/reference.ts';
import { isFilter, type Snapshot, type Survey } from '../model/snapshot.ts';
import { editsOf, type LeftBecause } from '../references/plan-fix.ts';
import { rewrite } from '../edit/rewrite.ts';
import { resolveInside, withLineFeeds } from '../project/references/project-files.ts';
import { scanReferences } from '../project/references/scan.ts';
import { filterLosses } from '../collect/live/snapshots.ts';
import { groupBy, unique } from '../support/collections.ts';
import { BrokenFile, readText } from '../support/files.ts';
import { at, code } from '../support/text.ts';
import { writeText } from '../support/write.ts';
import type { Project, Run } from './command.ts';

type Stale = Run['stale'][number];
type Left = LeftBecause | 'no-successor' | 'outside' | 'not-text' | 'entangled';

/** A note's words before and after its place. */
type Line = Record<'head' | 'place' | 'tail', string>;

const REASONS: Record<Left, string> = {
  merged: 'the tool was merged into one that does more',
  'less-read-only': 'the tool was read-only and its successor is not',
  pattern: 'the pattern cannot be rewritten exactly',
  'unsafe-name': `the new name has a character outside ${code('A-Za-z0-9_.-')}`,
  'other-list': "the tool has moved, and belongs in another server's list",
  guarded:
    'a deny rule, ask rule or hook on that tool could not follow it, so it would run unguarded',
  'no-successor': 'no tool is sure to have taken its place',
  outside: 'the file is outside the project',
  'not-text': 'the file is not UTF-8 text',
  entangled: 'the new name is already a key there, or the edit would change other rules too',
};

async function referencesOf(project: Project, file: string, text: string): Promise<Reference[]> {
  const { settings, config, references } = project;
  const { root } = settings;
  const found = await references.readers.get(file)?.({ root, file, text: withLineFeeds(text) });
  if (!config.mentions.some(({ place }) => place.file === file)) return found ?? [];
  const disk = diskReader(root);
  const { mentions } = await loadConfig(settings, (one) => (one === file ? text : disk(one)));
  return [...(found ?? []), ...mentions.filter(({ place }) => place.file === file)];
}

/** Writes one file, and says of each reference that it could not rewrite why not. */
async function fixFile(project: Project, file: string, stale: Stale[]): Promise<[Stale, Left][]> {
  const { root } = project.settings;
  if (resolveInside(root, file) === undefined) return stale.map((one) => [one, 'outside']);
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
    const old = readText(path.resolve(root, file), file) ?? '';
    const { text, failed } = await rewrite(old, rewrites, (one) =>
      referencesOf(project, file, one),
    );
    if (text !== old) writeText(path.resolve(root, file), file, text);
    return failed.map(({ finding }) => [finding, 'entangled']);
  } catch (error) {
    if (error instanceof BrokenFile) return stale.map((one) => [one, 'not-text']);
    throw error;
  }
}

/** One note for each edit and for each name that is left, with all of its places. */
function notesOn(stale: Stale[], failures: Map<Stale, Left>): string[] {
  const lines = stale.flatMap((finding) => {
    const { file = '', line, severity, data } = finding;
    const { text, fix } = data;
    const place = at({ file, line });
    const left = (why: Left): Line => ({
      place,
      head: `Left ${code(text)}`,
      tail: `, since ${REASONS[why]}.`,
    });
    if (!fix) return severity === 'error' ? left('no-successor') : [];
    if ('left' in fix) return left(fix.left);
    const failure = failures.get(finding);
    if (failure) return left(failure);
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

/** The same list under the config's filters as they are now. No server is started again. */
function refiltered(snapshot: Snapshot, { servers }: Config): Snapshot {
  const { name, clients } = snapshot;
  const own = servers.filter((one) => one.name === name && clients.includes(one.client));
  if (snapshot.state !== 'listed' || own.length === 0) return snapshot;
  const others = snapshot.losses.filter(
    (loss) => !isFilter(loss) || !own.some(({ client }) => client === loss.client),
  );
  return {
    ...snapshot,
    entries: snapshot.entries.map((old) => own.find(({ client }) => client === old.client) ?? old),
    losses: [...own.flatMap((server) => filterLosses(server, snapshot.tools)), ...others],
  };
}

export async function withFixes(
  given: Project,
  surveys: Survey[],
  judge: (project: Project, surveys: Survey[]) => Run,
): Promise<Run> {
  const { settings } = given;
  // A run on saved lists has no config, but the lists in the servers' entries are fixed there too.
  const isSaved = settings.actual.length > 0;
  const { mentions } = isSaved ? await loadConfig(settings) : given.config;
  const project = { ...given, config: { ...given.config, mentions } };
  const { stale } = judge(project, surveys);
  const fixable = stale.filter(({ data }) => editsOf(data));
  const failures: [Stale, Left][] = [];
  for (const [file = '', own] of groupBy(fixable, (one) => one.file))
    failures.push(...(await fixFile(project, file, own)));

  const loaded = await loadConfig(settings);
  const notes = [...given.config.notes, ...notesOn(stale, new Map(failures))];
  const config = { ...(isSaved ? given.config : loaded), mentions: loaded.mentions, notes };
  return judge(
    { ...project, config, references: await scanReferences(settings.root) },
    surveys.map((one) => ({
      ...one,
      snapshots: one.snapshots.map((each) => refiltered(each, loaded)),
    })),
  );
}
