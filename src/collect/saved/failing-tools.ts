// The tools of a saved run whose every call failed.
import type { LoggedRun } from '../../clients/profile.ts';
import type { FailingTool } from '../../model/snapshot.ts';
import { groupBy } from '../../support/collections.ts';

// A log has only the error's text. These are the words of Claude Code, the SDKs and common APIs.
const CONNECTION =
  /connection (closed|refused|reset|lost)|not connected|No such tool|unable to connect|fetch failed|socket hang up|\bE(CONN\w+|NOTFOUND|PIPE|TIMEDOUT)\b|Error POSTing to endpoint|session expired|MCP error -3200[01]\b/i;
const CREDENTIAL =
  /unauthori[sz]ed|unauthenticated|^(\w+: )?(403 )?forbidden\b|\b403 forbidden|(HTTP|status|code)\W{1,3}40[13]\b|bad credentials|(invalid|expired|missing|revoked)[ _](\w+[ _])?(token|api.?key|credentials?)\b|token (has |is )?expired|authentication (failed|required)|needs (authentication|you to sign in)|re-authorization|Dynamic Client Registration/i;

const isDown = (error: string): boolean => CONNECTION.test(error) || CREDENTIAL.test(error);

/** Each is named in the client's spelling. A call that was refused permission has its own finding. */
export function failingTools({ results = [], denied = [] }: LoggedRun): FailingTool[] {
  return [...groupBy(results, ({ name }) => name)].flatMap(([tool, own]) => {
    const errors = own.flatMap(({ error }) => error ?? []);
    if (errors.length < own.length || denied.includes(tool)) return [];
    return {
      tool,
      calls: own.length,
      lastError: errors.at(-1) ?? '',
      isDown: errors.every(isDown),
    };
  });
}
