import { profileOf } from '../clients/index.ts';
import { finding, type Finding, type KnownServer, type ToolMention } from '../model.ts';
import { code } from '../support/text.ts';
import type { Reference } from './reference.ts';

/** The references and mentions that name a tool which its server does not have. */
export function staleReferences(
  references: readonly Reference[],
  mentions: readonly ToolMention[],
  servers: readonly KnownServer[],
): Finding[] {
  return servers.flatMap(({ name, former }) =>
    [...former].flatMap(([tool, successor]) =>
      [
        ...references.filter(({ client, text }) => text === profileOf(client).spell(name, tool)),
        ...mentions.filter((mention) => mention.server === name && mention.tool === tool),
      ].map(({ place }) =>
        finding('stale-reference', `${code(tool)} no longer exists.`, {
          server: name,
          tool,
          ...successor,
          ...place,
        }),
      ),
    ),
  );
}
