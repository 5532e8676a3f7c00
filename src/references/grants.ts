// Keeps `--fix` from widening what an agent may do. A grant lets a tool run without asking, or
// approves a server. A guard is a deny rule, an ask rule or a hook.
import { profileOf } from '../clients/index.ts';
import { isGuard, type Reference } from '../model/reference.ts';
import { groupBy } from '../support/collections.ts';
import { escapeRegExp, type Place } from '../support/text.ts';
import type { Watchdog } from '../support/watchdog.ts';
import { coverageOf, type Covers, type ToolId } from './coverage.ts';
import { substitutesFor } from './guards.ts';
import type { KnownServer } from './known-servers.ts';
import type { Edit, Left } from './plan-fix.ts';
import type { Doubt } from './successor.ts';

/** One name or pattern of a reference, with the edits that would bring it up to date. */
export interface Rewritable {
  reference: Reference;
  text: string;
  edits: Edit[];
  /** The server that it names. */
  server: string;
}

/** All that may grant or guard, beside the references that are to be rewritten. */
export interface Surroundings {
  /** Every reference, also in the files that git does not have. */
  references: readonly Reference[];
  servers: readonly KnownServer[];
  /** An edit there would fail, or would not be pushed with the others. */
  isStuck?: (place: Place) => boolean;
}

interface Move {
  from: ToolId;
  to: ToolId;
  doubt?: Doubt;
}

const keyOf = ({ server, tool }: ToolId): string => `${server}\0${tool}`;

function movesOf(servers: readonly KnownServer[]): Move[] {
  const offered = new Set(
    servers.flatMap(({ name, tools }) => tools.map((tool) => keyOf({ server: name, tool }))),
  );
  return servers.flatMap(({ name, renamedTo, former }) =>
    [...former].flatMap(([tool, { to, toServer = renamedTo ?? name, doubt }]) => {
      if (to === undefined && !offered.has(keyOf({ server: toServer, tool }))) return [];
      return { from: { server: name, tool }, to: { server: toServer, tool: to ?? tool }, doubt };
    }),
  );
}

function edited({ reference, text, edits }: Rewritable): Reference {
  return edits.reduce(
    (result, edit) =>
      edit.result === undefined ? { ...result, server: edit.to } : { ...result, text: edit.result },
    { ...reference, text },
  );
}

/** Code can compare any part of a name, so the old word anywhere in it counts. */
function hasOldName(code: string, { from, to }: Move): boolean {
  return (['server', 'tool'] as const).some((part) => {
    const rest = to[part].includes(from[part]) ? code.replaceAll(to[part], ' ') : code;
    return new RegExp(`(?<![a-z\\d])${escapeRegExp(from[part])}(?![a-z\\d])`, 'i').test(rest);
  });
}

/** How a hook's output approves a call, in Claude Code, Codex and Gemini CLI. */
const APPROVES = /(decision|behavior)\W{1,8}(allow|approve)\b/i;

const STRICTNESS = ['allow', 'ask', 'deny'];

/** Who grants and guards each renamed tool. Its methods run a user's patterns, so they need a watchdog. */
export class Renames {
  readonly #surroundings: Surroundings;
  readonly #covers: Covers;
  readonly #moves: Move[];
  readonly #movesTo: Map<string, Move[]>;
  readonly #writers: ToolId[];
  readonly #guards: Reference[];
  /** What each guard's patterns will be, once they are rewritten. */
  readonly #rewritten = new Map<Reference, Reference[]>();
  readonly #stayers = new Map<Move, Reference | undefined>();

  constructor(surroundings: Surroundings) {
    const { references, servers } = surroundings;
    this.#surroundings = surroundings;
    this.#covers = coverageOf(servers);
    this.#moves = movesOf(servers);
    this.#movesTo = groupBy(this.#moves, ({ to }) => keyOf(to));
    this.#writers = servers.flatMap(({ name, writers = [] }) =>
      writers.map((tool) => ({ server: name, tool })),
    );
    this.#guards = references.filter(isGuard);
  }

  /** Notes that a guard follows its tools. */
  rewrite(guard: Rewritable): void {
    const { reference } = guard;
    if (this.#surroundings.isStuck?.(reference.place)) return;
    this.#rewritten.set(reference, [...(this.#rewritten.get(reference) ?? []), edited(guard)]);
  }

  objectionTo(rewritable: Rewritable): Left | undefined {
    const { reference, text, server } = rewritable;
    const before = { ...reference, text };
    const after = edited(rewritable);
    const moves = this.#moves.filter(({ from }) => this.#covers(before, from));
    const stricter = this.#overridden(before, moves);
    if (stricter) return { left: 'stricter-rule', by: stricter.place };
    if (!this.#grants(reference, moves)) return;
    // Also for a name that was never listed, which a flag or a token may bring out.
    const { renamedTo } = this.#surroundings.servers.find(({ name }) => name === server) ?? {};
    const ofServer = this.#moves.filter(
      ({ from, to }) => from.server === server && to.server === renamedTo,
    );
    if ([...moves, ...ofServer].some(({ doubt }) => doubt === 'other-launch'))
      return { left: 'other-launch' };
    const doubt = reference.allows === 'server' ? undefined : this.#doubtAbout(after, moves);
    if (doubt) return { left: doubt };
    if (isGuard(reference)) return;
    const guard = moves.map(({ to }) => this.guardLeftBehind(to)).find(Boolean);
    return guard && { left: 'guarded', by: guard.place };
  }

  /** A guard that has one of a tool's old names, and will not apply to the tool. */
  guardLeftBehind(tool: ToolId): Reference | undefined {
    const moves = this.#movesTo.get(keyOf(tool)) ?? [];
    return moves.map((move) => this.#guardLeftBy(move)).find(Boolean);
  }

  /** A rule that lets the client run a tool without asking. */
  grantFor(tool: ToolId, client: string): Reference | undefined {
    return this.#surroundings.references.find(
      (reference) =>
        reference.role === 'allow' &&
        reference.allows === undefined &&
        reference.clients.includes(client) &&
        this.#covers(reference, tool),
    );
  }

  #grants({ role, allows, clients, place, text }: Reference, moves: Move[]): boolean {
    if (role === 'hook')
      return this.#guards.some(
        (hook) =>
          hook.place.file === place.file &&
          hook.text === text &&
          APPROVES.test(hook.readCode?.() ?? ''),
      );
    if (role !== 'allow') return false;
    if (allows !== 'selection') return true;
    // To select a tool that a wildcard allows is to let it run without asking.
    return moves.some(({ to }) => clients.some((client) => this.grantFor(to, client)));
  }

  /** Each tool that writes, and that the rule would cover, must be one that it covered before. */
  #doubtAbout(after: Reference, moves: Move[]): Doubt | 'more-tools' | undefined {
    const vouched = new Set(moves.filter(({ doubt }) => !doubt).map(({ to }) => keyOf(to)));
    const stranger = this.#writers.find((id) => this.#covers(after, id) && !vouched.has(keyOf(id)));
    return (
      stranger && (moves.find(({ to }) => keyOf(to) === keyOf(stranger))?.doubt ?? 'more-tools')
    );
  }

  /** Where the last rule wins, an edit could take a tool from a stricter one that has it now. */
  #overridden(rule: Reference, moves: Move[]): Reference | undefined {
    const strictness = STRICTNESS.indexOf(rule.role);
    const strictestWins = rule.clients.every((id) => profileOf(id).strictestRuleWins);
    if (strictness < 0 || rule.allows || strictestWins) return;
    const stricter = this.#guards.filter(
      ({ role, place }) => place.file === rule.place.file && STRICTNESS.indexOf(role) > strictness,
    );
    // The stricter rule may have followed the server already.
    const hadBefore = ({ from, to }: Move): boolean =>
      [from, { ...from, server: to.server }].some((id) =>
        stricter.some((guard) => this.#covers(guard, id)),
      );
    return moves
      .filter((move) => !hadBefore(move))
      .map(({ to }) => stricter.find((guard) => this.#covers(guard, to)))
      .find(Boolean);
  }

  #guardLeftBy(move: Move): Reference | undefined {
    const willCover = (guard: Reference): boolean =>
      [guard, ...(this.#rewritten.get(guard) ?? [])].some((form) => this.#covers(form, move.to));
    const stays = (guard: Reference): boolean => {
      if (guard.readCode)
        return (
          [move.from, move.to].some((id) => this.#covers(guard, id)) &&
          hasOldName(guard.readCode(), move)
        );
      return (
        this.#covers(guard, move.from) &&
        !willCover(guard) &&
        !this.#guards.some(
          (other) =>
            other.place.file === guard.place.file &&
            this.#covers(other, move.to) &&
            substitutesFor(guard, other).some(({ text }) =>
              this.#covers({ ...other, text }, move.to),
            ),
        )
      );
    };
    if (!this.#stayers.has(move)) this.#stayers.set(move, this.#guards.find(stays));
    return this.#stayers.get(move);
  }
}

/** Pure: those of the rewrites that would widen what an agent may do, each with the reason. */
export function wideningRewrites<T extends Rewritable>(
  rewrites: readonly T[],
  surroundings: Surroundings,
  watchdog: Watchdog,
): Map<T, Left> {
  const objections = new Map<T, Left>();
  const settings = rewrites.filter(({ reference }) => reference.role !== 'prose');
  if (settings.length === 0) return objections;
  const renames = new Renames(surroundings);
  // Guards come first, since a grant depends on what becomes of them.
  const guards = settings.filter(({ reference }) => isGuard(reference));
  for (const rewrite of [...guards, ...settings.filter(({ reference }) => !isGuard(reference))]) {
    const { objection } = watchdog(() => ({ objection: renames.objectionTo(rewrite) })) ?? {
      objection: { left: 'slow-pattern' } as const,
    };
    if (objection) objections.set(rewrite, objection);
    else if (isGuard(rewrite.reference)) renames.rewrite(rewrite);
  }
  return objections;
}
