import type { Run } from '../commands/command.ts';
import { fixFlagsFor } from '../commands/fix-hint.ts';
import { ownServers } from '../config/origin.ts';
import { finish } from '../report/build.ts';
import { renderChangelog } from '../report/changelog.ts';
import { renderJson } from '../report/json.ts';
import { renderLines, unsaidInLines } from '../report/lines.ts';
import { renderMarkdown } from '../report/markdown.ts';
import { withSubject } from '../report/messages.ts';
import { BY_HAND, hasLossForGood } from '../report/next-steps.ts';
import { renderSarif } from '../report/sarif.ts';
import { painted, renderText } from '../report/text.ts';
import type { Context } from '../report/verdict.ts';
import { ruleOf } from '../rules/finding.ts';
import { namesOf, unique } from '../support/collections.ts';
import { lineReader } from '../support/files.ts';
import { NAME } from '../support/package.ts';
import { code } from '../support/text.ts';
import { writeStream } from '../support/write.ts';
import type { Format } from './flags.ts';
import { wantsColour } from './progress.ts';

export function print(text: string): Promise<void> {
  return writeStream('stdout', text);
}

export function printProblem(message: string): Promise<void> {
  return writeStream('stderr', `${NAME}: ${painted(message, wantsColour(process.stderr))}\n`);
}

function contextOf(run: Run): Context {
  const {
    command,
    report,
    project: { settings, inventory, config },
  } = run;
  const fixFlags = fixFlagsFor(run);
  const { configs, single, clients, namesInventory, actual } = settings;
  const hasFlags = configs.length + clients.length > 0 || single !== undefined || namesInventory;
  const byHand =
    inventory.shape === 'hand-picked' &&
    (hasLossForGood(report) || (report.status === 'ok' && !fixFlags));
  const update = `run ${code([NAME, 'update', ...(fixFlags ?? [])].join(' '))}${hasFlags && actual.length === 0 ? ' with the same flags' : ''}`;
  return {
    command,
    inventory: settings.inventory,
    fixFlags,
    ownServers: ownServers(config.servers, settings.root),
    howToUpdate: command !== 'check' ? undefined : byHand ? BY_HAND : update,
  };
}

export async function printRun(run: Run, format: Format): Promise<void> {
  const [{ report }, context] = [run, contextOf(run)];
  const renderers: Record<Format, () => string> = {
    text: () => renderText(report, context, { colour: wantsColour(process.stdout) }),
    json: () => renderJson(report),
    markdown: () => renderMarkdown(report, context),
    lines: () => renderLines(report),
    changelog: () =>
      renderChangelog(
        finish(run.changes, run.project.redactor),
        unique(namesOf(report.servers)).length > 1,
      ),
    sarif: () => renderSarif(report, context.inventory, lineReader(run.project.settings.root)),
  };
  await print(renderers[format]());
  // These formats have no room for every reason to fail.
  if (format !== 'lines' && format !== 'changelog') return;
  const unsaid =
    format === 'lines'
      ? unsaidInLines(report)
      : report.findings.filter(
          (one) => one.kind === 'unchecked' || (one.gap && !ruleOf(one).section),
        );
  for (const line of [...unsaid.map(withSubject), ...(report.notes ?? [])])
    await printProblem(line);
}
