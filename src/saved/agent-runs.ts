import * as z from 'zod/v4';
import { claudeCode } from '../clients/claude-code.ts';
import { codex } from '../clients/codex.ts';

import type { InventoryEntry } from '../inventory/inventory.ts';
import type { Observation, Tool } from '../model.ts';
import { distinctTools, newObservation } from '../observation.ts';
import { dig, entriesOf, isString } from '../support/json.ts';
import { code } from '../support/text.ts';
import { lossesOfTools, reportedFailure, type Saved } from './saved.ts';
import { fromSpelledNames } from './spelled-names.ts';

const claudeInit = z.object({
  type: z.literal('system'),
  subtype: z.literal('init'),
  tools: z.array(z.string()),
  mcp_servers: z.array(z.object({ name: z.string(), status: z.string() })).default([]),
});

const codexStatus = z.object({
  data: z.array(
    z.object({
      name: z.string(),
      tools: z.unknown().refine(Boolean),
      toolsError: z.string().nullish(),
      authStatus: z.string().nullish(),
    }),
  ),
  nextCursor: z.string().nullish(),
});

const PENDING = `It was still starting when the run began, so the first request went without its tools. To make Claude Code wait, set ${code('CLAUDE_CODE_MCP_STARTUP_WAIT_MS=60000')}.`;

/** Claude Code's `stream-json` messages. The first `init` says what the run began with. */
export function fromClaudeRun(messages: unknown[], entries: InventoryEntry[]): Saved | undefined {
  const init = claudeInit.safeParse(
    messages.find((message) => dig(message, ['subtype']) === 'init'),
  ).data;
  if (!init) return;
  const clients = [claudeCode.id];
  const expected = new Set(entries.map(({ name }) => name));
  const servers = init.mcp_servers.map(({ name: prefix, status }) => {
    const name = expected.has(prefix) ? prefix : prefix.replace(/^plugin:[^:]+:/, '');
    return { name, prefix, status };
  });
  const listed = new Map(
    fromSpelledNames(init.tools, servers, entries, claudeCode).map((one) => [one.name, one]),
  );
  for (const { name, status } of servers) {
    if (status === 'connected')
      listed.set(
        name,
        listed.get(name) ?? newObservation(name, { partial: true, afterLosses: true }),
      );
    else if (status === 'pending')
      listed.set(
        name,
        newObservation(name, {
          status: 'unchecked',
          failure: { cause: 'timeout', message: PENDING },
        }),
      );
    else {
      const failure = reportedFailure(claudeCode.title, status);
      listed.set(
        name,
        newObservation(name, {
          failure,
          status: failure.cause === 'disabled' ? 'skipped' : 'failed',
        }),
      );
    }
  }
  return {
    onlyClients: clients,
    observations: [...listed.values()].map((one) => ({ ...one, clients })),
  };
}

/** Codex's replies to `mcpServerStatus/list`, among any other messages. */
export function fromCodexStatus(
  messages: unknown[],
): (Saved & { unfinished: boolean }) | undefined {
  const pages = messages.flatMap(
    (message) => codexStatus.safeParse(dig(message, ['result']) ?? message).data ?? [],
  );
  // A map of servers may have one that is called `data`, with no tools.
  if (pages.every(({ data, nextCursor }) => data.length === 0 && nextCursor === undefined)) return;
  const observations = pages
    .flatMap(({ data }) => data)
    .map(({ name, tools: map, toolsError, authStatus }): Observation => {
      const tools = distinctTools(
        entriesOf(map).map(([key, tool]) => ({
          ...(tool as Tool),
          name: [dig(tool, ['name'])].find(isString) ?? key,
        })),
      );
      const loggedOut = tools.length === 0 && authStatus === 'notLoggedIn';
      const failure =
        toolsError || loggedOut
          ? reportedFailure(codex.title, loggedOut ? 'notLoggedIn' : 'failed', toolsError ?? '')
          : undefined;
      // Codex passes on only the fields that it knows, so its definitions cannot be compared.
      return newObservation(name, {
        clients: [codex.id],
        tools: tools.map((tool) => ({ name: tool.name })),
        partial: true,
        afterLosses: true,
        failure,
        // The reply still has the tools that Codex drops later, for their schemas.
        losses: lossesOfTools(codex.id, name, tools).filter(
          ({ tool, lost }) => lost.length === 1 && lost[0] === tool,
        ),
      });
    });
  return { onlyClients: [codex.id], observations, unfinished: isString(pages.at(-1)?.nextCursor) };
}
