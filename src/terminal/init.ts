// What `init` tells its user.
import type { Run } from '../commands/run.ts';
import type { LocalReason } from '../launch/requirements.ts';
import type { FileResult, InitResult, ServerPlan } from '../init/init.ts';
import type { EnvBinding } from '../init/workflow.ts';
import { SETTINGS_FILE } from '../model/settings.ts';
import { linesOf } from '../report/messages.ts';
import { nextSteps } from '../report/next-steps.ts';
import type { Report } from '../report/report.ts';
import type { Finding } from '../rules/finding.ts';
import { unique } from '../support/collections.ts';
import { at, code, codeList, plural, sentences, visible } from '../support/text.ts';
import { print } from './print.ts';

function whyLocal(reason: LocalReason | undefined, quote: (text: string) => string): string {
  switch (reason?.kind) {
    case undefined:
      return 'the settings say so.';
    case 'loopback':
      return 'its URL is on loopback.';
    case 'container':
      return 'it needs a container that is already running.';
    case 'path':
      return `${quote(reason.name)} is outside the project.`;
    case 'program':
      return `no step installs ${quote(reason.name)}.`;
  }
}

const TO_CHECK_IN_CI: Partial<Record<LocalReason['kind'], string>> = {
  path: `If a runner can do without it, remove the server's \`needs\` from ${code(SETTINGS_FILE)}.`,
  program:
    'To check it in CI instead, add a step that installs that program before the action, and remove its `needs`.',
};

const firstGapOf = ({ findings }: Report, name: string): Finding | undefined =>
  findings.find(({ gap, server }) => gap && server === name);

function serverLine(plan: ServerPlan, { report, project }: Run): string {
  const quote = (text: string): string => code(project.redactor.redact(text));
  const { name, entries, needs, localReason, portable, steps, absent } = plan;
  const own = report.servers.filter((server) => server.name === name);
  const listed = own.find(({ status }) => status === 'listed');
  const recorded = listed && `It lists ${plural(listed.tools.length, 'tool')} here.`;
  const line = (mark: string, ...parts: (string | false | undefined)[]): string =>
    `${mark} ${quote(name)}: ${sentences(...parts)}`;
  const gap = firstGapOf(report, name);
  if (gap) return line('✗', 'CI will fail on it.', gap.message);
  if (entries.length === 0)
    return line('-', 'CI will not start it.', own[0]?.failure?.message ?? 'It is ignored.');
  if (needs === 'local') {
    const later = 'To record its tools, run `update` where it works.';
    const other = localReason && portable[0]?.place;
    return line(
      other ? '!' : '-',
      `CI will not start it (\`local\`): ${whyLocal(localReason, quote)}`,
      localReason && TO_CHECK_IN_CI[localReason.kind],
      other &&
        `Its entry in ${at(other)} goes unchecked too, since \`needs\` covers every entry of that name.`,
      recorded ?? sentences(own[0]?.failure?.message, later),
    );
  }
  if (needs === 'login' && !listed)
    return line(
      '-',
      'CI will check only that it answers (`login`): it wants a log-in.',
      'To record its tools, run `login --server` with its name, and then `update`.',
    );
  const before = unique(steps.map(({ uses, run }) => uses ?? run?.split('\n')[0] ?? ''));
  const isAbsolute = entries.some(({ definition }) => definition.includes(project.settings.root));
  const risk = !needs && localReason && whyLocal(localReason, quote);
  return line(
    absent.length > 0 || isAbsolute || risk ? '!' : '✓',
    `CI will check it${before.length > 0 ? `, after ${codeList(before)}` : ''}.`,
    recorded,
    risk &&
      `But ${risk} If a runner cannot start it, give it ${code('"needs": "local"')} in ${code(SETTINGS_FILE)}.`,
    absent[0] && `${quote(absent[0])} is not committed, so add a step that makes it.`,
    isAbsolute && "Its entry has this checkout's absolute path, so make that relative first.",
  );
}

function fileLines({ file, state, lacks }: FileResult): string {
  if (state === 'written') return `Wrote ${at({ file })}.`;
  const left = `${at({ file })} exists, and was left alone.`;
  if (state === 'complete') return `${left} It lacks nothing.`;
  if (lacks === undefined) return `${left} To record what differs, run \`update\`.`;
  return `${left} Add this to it:\n\n${lacks.split('\n').map(visible).join('\n')}`;
}

function bindingLines(bindings: EnvBinding[]): string[] {
  const names = (context: EnvBinding['context']): string =>
    bindings
      .filter((binding) => binding.context === context)
      .map(
        ({ name, variable }) => code(name) + (name === variable ? '' : ` (for ${code(variable)})`),
      )
      .join(', ');
  const [secrets, variables] = [names('secrets'), names('vars')];
  return [
    secrets &&
      `Create these Actions secrets: ${secrets}. A placeholder is often enough to list tools.`,
    variables && `Create these Actions variables: ${variables}.`,
  ];
}

export function printInit({ run, plans, bindings, files }: InitResult): Promise<void> {
  const { report, project } = run;
  const lines = plans.map((plan) => serverLine(plan, run));
  const said = new Set(plans.map(({ name }) => firstGapOf(report, name)));
  const others = report.findings.filter(
    (one) => (one.gap || (one.severity === 'warning' && !one.recorded)) && !said.has(one),
  );
  const sections = [
    lines,
    [...linesOf(others), ...(report.notes ?? [])],
    files.map(fileLines),
    [
      ...bindingLines(bindings),
      ...(report.status === 'gaps'
        ? nextSteps(report, { command: 'update', inventory: project.inventory.file }).map(
            ({ text }) => text,
          )
        : ['Commit these files and push. Then make `mcp-rollcall` a required check.']),
      'GitHub stops the schedules of a public repository that has been idle for 60 days.',
    ],
  ];
  const texts = sections.map((section) => section.filter(Boolean).join('\n'));
  return print(project.settings.io, `${texts.filter(Boolean).join('\n\n')}\n`);
}
