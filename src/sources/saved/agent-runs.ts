import * as z from 'zod/v4';
import { claudeCode } from '../../clients/claude-code.ts';
import { codex } from '../../clients/codex.ts';
import type { InventoryEntry } from '../../model/inventory.ts';
import { namesAsTools, type Tool } from '../../model/listing.ts';
import { failed, listed, type Failure, type Loss, type Snapshot } from '../../model/snapshot.ts';
import { namesOf, unique } from '../../support/collections.ts';
import { InputError } from '../../support/errors.ts';
import {
  canonical,
  dig,
  entriesOf,
  isArray,
  isString,
  stringsOf,
  type JsonPath,
} from '../../support/json.ts';
import { at } from '../../support/text.ts';
import { lossesOfTools, reportedFailure, type SavedRun } from './saved.ts';
import { toolsByServer } from './spelled-names.ts';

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

const PENDING: Failure = {
  cause: 'timeout',
  message:
    'It was still starting when the run began, so the first request went without its tools. To make Claude Code wait, set `CLAUDE_CODE_MCP_STARTUP_WAIT_MS=60000`.',
};

function itemsAt(messages: unknown[], path: JsonPath): unknown[] {
  return messages.flatMap((message) => [dig(message, path)].filter(isArray).flat());
}

/** The tools that a run called and that were there to be called. */
function toolsUsed(messages: unknown[]): string[] {
  const blocks = itemsAt(messages, ['message', 'content']);
  const unknown = blocks.filter(
    (block) =>
      dig(block, ['is_error']) === true && /No such tool/i.test(canonical(dig(block, ['content']))),
  );
  const missed = new Set(unknown.map((block) => dig(block, ['tool_use_id'])));
  const calls = blocks.filter(
    (block) => dig(block, ['type']) === 'tool_use' && !missed.has(dig(block, ['id'])),
  );
  return stringsOf(calls.map((call) => dig(call, ['name'])));
}

/** One session of Claude Code's `stream-json`. Its first `init` says what it began with. */
function fromClaudeSession(messages: unknown[], entries: InventoryEntry[]): SavedRun[] {
  const init = claudeInit.safeParse(
    messages.find((message) => dig(message, ['subtype']) === 'init'),
  ).data;
  if (!init) return [];
  const clients = [claudeCode.id];
  const expected = new Set(namesOf(entries));
  const servers = init.mcp_servers.map(({ name: prefix, status }) => {
    const name = expected.has(prefix) ? prefix : prefix.replace(/^plugin:[^:]+:/, '');
    return { name, prefix, status };
  });
  const byServer = (names: string[]): Map<string, string[]> =>
    toolsByServer(names, servers, entries, claudeCode);
  const [offered, used] = [byServer(init.tools), byServer(toolsUsed(messages))];
  const denied = byServer(
    stringsOf(itemsAt(messages, ['permission_denials']).map((one) => dig(one, ['tool_name']))),
  );
  const statuses = new Map(servers.map(({ name, status }) => [name, status]));
  const snapshots = unique([...offered.keys(), ...statuses.keys()]).map((name): Snapshot => {
    const [status = 'connected', lost] = [statuses.get(name), denied.get(name)];
    // A call that was refused is no use of the server.
    const usedLater = used.has(name) && !lost;
    if (status === 'pending')
      return { name, clients, entries: [], state: 'pending', failure: PENDING, usedLater };
    if (status !== 'connected')
      return failed(name, clients, reportedFailure(claudeCode.title, status));
    const reason = 'the run was refused permission to call it';
    const losses: Loss[] = lost ? [{ client: claudeCode.id, basis: 'denied', lost, reason }] : [];
    return listed(name, namesAsTools(offered.get(name) ?? []), { clients, shows: 'kept', losses });
  });
  return [{ onlyClients: clients, snapshots }];
}

/** A log that several runs were appended to has each of them. */
export function fromClaudeRuns(messages: unknown[], entries: InventoryEntry[]): SavedRun[] {
  const sessions: unknown[][] = [[]];
  for (const message of messages) {
    const id = dig(message, ['session_id']);
    const current = sessions.at(-1) ?? [];
    const own =
      id === undefined ? undefined : sessions.find(([first]) => dig(first, ['session_id']) === id);
    if (dig(message, ['subtype']) === 'init' && !own) sessions.push([message]);
    else (own ?? current).push(message);
  }
  return sessions.flatMap((session) => fromClaudeSession(session, entries));
}

function codexSnapshot({
  name,
  tools: map,
  toolsError,
  authStatus,
}: z.infer<typeof codexStatus>['data'][number]): Snapshot {
  const clients = [codex.id];
  const tools = entriesOf(map).map(([key, tool]) => ({
    ...(tool as Tool),
    name: [dig(tool, ['name'])].find(isString) ?? key,
  }));
  if (tools.length === 0 && authStatus === 'notLoggedIn')
    return failed(name, clients, reportedFailure(codex.title, authStatus));
  if (toolsError) return failed(name, clients, reportedFailure(codex.title, 'failed', toolsError));
  // The reply still has the tools that Codex drops later, for their schemas.
  const losses = lossesOfTools(codex.id, name, tools).filter(
    ({ tool, lost }) => lost.length === 1 && lost[0] === tool,
  );
  // Codex passes on only the fields that it knows, so its definitions cannot be compared.
  return listed(name, namesAsTools(namesOf(tools)), { clients, shows: 'kept', losses });
}

/** Codex's replies to `mcpServerStatus/list`, among any other messages. A last page ends a run. */
export function fromCodexStatus(messages: unknown[], file: string): SavedRun[] {
  const pages = messages.flatMap(
    (message) => codexStatus.safeParse(dig(message, ['result']) ?? message).data ?? [],
  );
  // A map of servers may have one that is called `data`, with no tools.
  if (pages.every(({ data, nextCursor }) => data.length === 0 && nextCursor === undefined))
    return [];
  if (isString(pages.at(-1)?.nextCursor))
    throw new InputError(
      `${at({ file })} still has a \`nextCursor\`, so its list of servers is incomplete. Save every page.`,
    );
  const snapshots: Snapshot[] = [];
  return pages.flatMap(({ data, nextCursor }) => {
    snapshots.push(...data.map(codexSnapshot));
    return isString(nextCursor)
      ? []
      : [{ onlyClients: [codex.id], snapshots: snapshots.splice(0) }];
  });
}
