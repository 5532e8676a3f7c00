import { standInOf, type UpstreamChange } from '../model/snapshot.ts';
import { areEmpty, code, codeList, sentences, someOf } from '../support/text.ts';
import { aboutServer, type Rule } from './rule.ts';

/** What the runner lacks is nobody's change: not this one's, and not upstream's. */
function lacksSomething({ failure }: Pick<UpstreamChange, 'failure'>): boolean {
  return failure?.cause === 'unset-variable' || failure?.cause === 'not-found';
}

function describeTools({ lost, added, changed }: UpstreamChange): string {
  const gone = lost.flatMap(({ name, to }) => (to === undefined ? name : []));
  const renames = lost.flatMap(({ name, to }) =>
    to === undefined ? [] : `${code(name)} → ${code(to)}`,
  );
  return sentences(
    gone.length > 0 && `Gone: ${codeList(gone)}.`,
    renames.length > 0 && `Renamed: ${someOf(renames, 5)}.`,
    changed.length > 0 && `Changed: ${codeList(changed)}.`,
    added.length > 0 && `New: ${codeList(added)}.`,
  );
}

export const upstream: Rule<'upstream', UpstreamChange> = {
  kind: 'upstream',
  details: [],
  title: 'An MCP server differs from the inventory, and does so on the base too',
  severity: 'notice',
  reads: ['drift'],

  detect: ({ comparison }) =>
    comparison.matches.flatMap((match) => {
      const change = standInOf(match.snapshot)?.change;
      return change ? { ...aboutServer(match), data: change } : [];
    }),

  message({ data }) {
    const { failure, emptySecrets, releases } = data;
    const standsIn = 'Its recorded tools stand in.';
    if (lacksSomething(data))
      return sentences('Not checked, here or on the base.', failure?.message, standsIn);
    const versions = releases ? ` (${code(releases.from)} → ${code(releases.to)})` : '';
    const lead = failure
      ? `It fails upstream${versions}, in the same way on the base.`
      : emptySecrets
        ? `It differs in the same way on the base, where ${areEmpty(emptySecrets)} too.`
        : `It changed upstream${versions}, in the same way on the base.`;
    return sentences(lead, failure?.message, describeTools(data), standsIn);
  },
};
