import { isGuard } from '../model/reference.ts';
import type { StaleData } from '../references/explain.ts';
import { reasonFor, wouldWiden } from '../references/plan-fix.ts';
import { STALE_REASONS } from '../references/verdict.ts';
import type { Wider } from '../references/known-servers.ts';
import { code, codeList } from '../support/text.ts';
import type { Rule, Severity } from './rule.ts';

const GUARDS = { deny: 'deny rule', ask: 'ask rule', hook: 'hook' };

/** Servers hide tools by flag or token, so only a name from the inventory is sure to be wrong. */
function wasKnown({ reason }: StaleData): boolean {
  return reason === 'former' || reason === 'gone-server' || reason === 'escaped';
}

/** It names a server that was removed, and nothing took the place of what it names. */
function isLeftOver({ serverGone, renamedTo, replacements }: StaleData): boolean {
  return serverGone && renamedTo === undefined && replacements.length === 0;
}

export function severityOf(data: StaleData): Severity {
  // Once the removal is recorded, only a run with a base knows the server. The others would pass.
  if (isLeftOver(data) && wasKnown(data)) return 'warning';
  if (wasKnown(data)) return data.role === 'prose' ? 'warning' : 'error';
  return data.role === 'deny' && data.reason === 'unknown' ? 'notice' : 'warning';
}

function whatIsWrong(
  server: string,
  { reason, text, isName, isBare, serverGone, renamedTo, lost, unreadKey }: StaleData,
): string {
  const name = code(text);
  if (unreadKey) return `${name} is under ${code(unreadKey.key)}, which the client does not read`;
  if (reason === 'no-server')
    return `${name} has a wildcard where the client needs a server's name`;
  if (reason === 'not-selected')
    return `The agent is told to use ${name}, which its ${code('tools')} leaves out`;
  if (reason === 'misspelled')
    return `${name} is not how the client spells the server ${code(server)}`;
  if (reason === 'arguments')
    return `${name} has arguments in parentheses, which an MCP tool's rule cannot have`;
  if (reason === 'older-release')
    return `${name} is only in the older of the releases of ${code(server)} that the clients run`;
  if (reason === 'server-as-tool') return `${name} is compared with whole tool names`;
  if (reason === 'gone-server' || (reason === 'unknown' && serverGone)) {
    const change = renamedTo ? `is now ${code(renamedTo)}` : 'is gone';
    return isBare
      ? `The server ${code(server)} ${change}`
      : `${name} names the server ${code(server)}, which ${change}`;
  }
  if (reason === 'unknown')
    return `${name} ${isName ? 'is not a' : 'matches no'} tool of ${code(server)}`;
  if (isName && lost.length === 1) return `${name} no longer exists`;
  return `${name} matched only ${codeList(lost, 3)}, which no longer ${lost.length > 1 ? 'exist' : 'exists'}`;
}

function effectOf(data: StaleData): string {
  const { role, isPart } = data;
  if (role === 'prose') return '';
  if (role === 'allow') return ', so this entry has no effect';
  const guard = `${isPart ? 'this part of the' : 'this'} ${GUARDS[role]}`;
  return `, so ${guard} ${wasKnown(data) ? 'no longer guards anything' : 'guards nothing'}`;
}

function whatElse({ why, tool, readOnly, summary }: Wider): string {
  if (why === 'less-read-only')
    return `It was read-only and ${code(tool)} is not, so decide anew whether this should cover it.`;
  const more = `It was merged into ${code(tool)}, which does more${readOnly ? '' : ' and is not read-only'}`;
  return `${more}${summary ? `: ${code(summary)}` : ''}. Decide whether this should cover all of that.`;
}

function whatToDo(data: StaleData): string {
  const { replacements, underServer, wider, fix } = data;
  if (wider) return whatElse(wider);
  if (data.unreadKey) return `Move it to ${code(data.unreadKey.instead)}.`;
  if (data.reason === 'not-selected') return 'Add it there, or change the text.';
  if (data.reason === 'no-server') return `Name each server, as in ${codeList(replacements)}.`;
  if (data.reason === 'older-release')
    return 'Give every client the same release, and name the tools that it has.';
  if (replacements.length > 0 && wouldWiden(fix))
    return `Decide whether to write ${codeList(replacements, 3)} instead: ${reasonFor(fix)}.`;
  if (replacements.length > 0)
    return `Write ${codeList(replacements, 3)}${underServer ? ` under the server ${code(underServer)}` : ''} instead.`;
  return wasKnown(data) || data.serverGone
    ? 'Remove it, or name what does that job now.'
    : 'Correct or remove it, unless other flags or credentials make the server offer it.';
}

function describeEscape({ text, lost, replacements }: StaleData): string {
  const names = replacements.length > 0 ? codeList(replacements, 3) : 'what took its place';
  return `${code(text)} guarded ${codeList(lost, 3)}, and does not match the new name. Guard ${names} too.`;
}

export const staleReference: Rule<'stale-reference', StaleData, typeof STALE_REASONS> = {
  kind: 'stale-reference',
  details: STALE_REASONS,
  title: 'A file names an MCP tool that is not there',
  severity: 'error',
  reads: ['drift'],
  noun: () => 'stale reference',
  showsPlace: true,
  namesClients: true,
  afterUpdate: 'Edit the old names by hand, and run `update` once more.',
  // A guard that has stopped protecting a tool, and a wider successor, each need a decision.
  isMentionable: (data) =>
    isLeftOver(data) ||
    (!(wasKnown(data) && isGuard(data)) && !data.wider && !wouldWiden(data.fix)),

  detect: ({ staleReferences = [] }) =>
    staleReferences.map((stale) => ({
      ...stale,
      detail: stale.data.reason,
      severity: severityOf(stale.data),
    })),

  message: ({ server = '', data }) =>
    data.reason === 'escaped'
      ? describeEscape(data)
      : `${whatIsWrong(server, data)}${effectOf(data)}. ${whatToDo(data)}`,
};
