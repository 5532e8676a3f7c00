import { finding, type Finding, type Severity } from '../../model.ts';
import { unique } from '../../support/collections.ts';
import { code, codeList } from '../../support/text.ts';
import type { Reference } from '../reference.ts';
import { stemOf } from './notation.ts';
import type { Pattern } from './pattern.ts';
import type { Stale } from './verdict.ts';

interface Case extends Stale {
  reference: Reference;
  pattern: Pattern;
}

const GUARDS = { deny: 'deny rule', ask: 'ask rule', hook: 'hook' };

function wasKnown({ reason }: Case): boolean {
  return reason === 'former' || reason === 'gone-server';
}

function severityOf(stale: Case): Severity {
  const { role } = stale.reference;
  if (wasKnown(stale)) return role === 'prose' ? 'warning' : 'error';
  return role === 'deny' ? 'notice' : 'warning';
}

function problemOf({ reason, namespace, lost, pattern, reference }: Case): string {
  const [name, server] = [code(pattern.text), code(namespace.server)];
  if (reason === 'server-as-tool') return `${name} is compared with whole tool names`;
  if (reason === 'gone-server' || (reason === 'unknown' && namespace.state === 'gone')) {
    const fate = namespace.renamedTo ? `is now ${code(namespace.renamedTo)}` : 'is gone';
    const isBare = reference.server !== undefined;
    return isBare
      ? `The server ${server} ${fate}`
      : `${name} names the server ${server}, which ${fate}`;
  }
  if (reason === 'unknown') {
    return `${name} ${pattern.shape === 'name' ? 'is not a' : 'matches no'} tool of ${server}`;
  }
  if (pattern.shape === 'name' && lost.length === 1) return `${name} no longer exists`;
  const tools = codeList(
    lost.map(({ tool }) => tool),
    3,
  );
  return `${name} matched only ${tools}, which no longer ${lost.length > 1 ? 'exist' : 'exists'}`;
}

function effectOf(stale: Case): string {
  const { role } = stale.reference;
  if (role === 'prose') return '';
  if (role === 'allow') return ', so this entry has no effect';
  const guard = `${stale.pattern.partial ? 'this part of the' : 'this'} ${GUARDS[role]}`;
  return `, so ${guard} ${wasKnown(stale) ? 'no longer guards anything' : 'guards nothing'}`;
}

/** What to write instead, in the client's spelling, as code spans. */
function replacementOf(stale: Case): string | undefined {
  const { reason, namespace, catalog, lost, pattern, reference } = stale;
  const { notation } = catalog;
  const isBare = reference.server !== undefined;
  if (reason === 'server-as-tool') return code(`${namespace.head}.*`);
  if (reason === 'unknown') {
    const lookalike = pattern.shape === 'name' && catalog.lookalikeOf(pattern.start);
    return lookalike ? code(lookalike) : undefined;
  }
  if (reason === 'gone-server') {
    if (namespace.renamedTo === undefined) return;
    if (isBare) return code(namespace.renamedTo);
    const stem = stemOf(notation, catalog.prefixOf(namespace.renamedTo, namespace));
    return code(pattern.text.replace(stemOf(notation, namespace.prefix), () => stem));
  }
  const successors = unique(
    lost.flatMap(({ namespace, to, toServer = namespace.server }) =>
      to === undefined ? [] : [notation.spell(catalog.prefixOf(toServer, namespace), to)],
    ),
  );
  if (successors.length === 0) return;
  const movedTo = lost.find(({ to, toServer }) => to && toServer)?.toServer;
  const moved = isBare && movedTo !== undefined && movedTo !== namespace.server;
  return codeList(successors, 3) + (moved ? ` under the server ${code(movedTo)}` : '');
}

function adviceOf(stale: Case): string {
  const replacement = replacementOf(stale);
  if (replacement) return `Write ${replacement} instead.`;
  if (wasKnown(stale) || stale.namespace.state === 'gone') {
    return 'Remove it, or name what does that job now.';
  }
  return 'Correct or remove it, unless other flags or credentials make the server offer it.';
}

function subjectOf({ reason, namespace, lost, pattern, catalog }: Case): Partial<Finding> {
  if (reason === 'gone-server') return { toServer: namespace.renamedTo };
  const [only] = lost.length === 1 ? lost : [];
  if (only) return { tool: only.tool, to: only.to, toServer: only.toServer };
  if (reason !== 'unknown' || pattern.shape !== 'name') return {};
  // What closes a name, as the parenthesis of `Mcp(docs:search)` does, is no part of the tool's.
  const closer = catalog.notation.spell(namespace.prefix, 'X').length - namespace.head.length - 1;
  return { tool: pattern.start.slice(namespace.head.length, pattern.start.length - closer) };
}

export function describe(stale: Case): Finding {
  const subject = Object.entries(subjectOf(stale)).filter(([, value]) => value !== undefined);
  return finding('stale-reference', `${problemOf(stale)}${effectOf(stale)}. ${adviceOf(stale)}`, {
    severity: severityOf(stale),
    server: stale.namespace.server,
    ...Object.fromEntries(subject),
    ...stale.reference.place,
  });
}
