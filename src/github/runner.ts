import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import * as core from '@actions/core';
import { PATCH_FILE } from '../model/accept.ts';
import { withSubject } from '../report/messages.ts';
import type { Bump, Report } from '../report/report.ts';
import type { Io } from '../model/io.ts';
import { isOutside } from '../support/files.ts';
import { NAME } from '../support/package.ts';
import { visible } from '../support/text.ts';
import { writeError, writeStream, writeText } from '../support/write.ts';

// A step shows ten of each level. The heading takes one error, and trouble with the API a warning.
const MOST_ANNOTATIONS = 9;

export interface Outputs {
  status: Report['status'] | 'error';
  gaps: number;
  changed: boolean;
  bump: Bump | '';
  /** The contents of the files whose paths are outputs. */
  files: { report?: string; sarif?: string; proposed?: string; patch?: string };
}

/** For a step that has no report. */
export const NO_OUTPUTS = { gaps: 0, changed: false, bump: '', files: {} } as const;

const FILE_NAMES = {
  report: 'report.json',
  sarif: 'report.sarif',
  proposed: 'mcp-inventory.json',
  patch: PATCH_FILE,
};

export function setOutputs({ env }: Io, { files, ...values }: Outputs): void {
  for (const [name, value] of Object.entries(values)) core.setOutput(name, String(value));
  let folder: string | undefined;
  for (const [name, file] of Object.entries(FILE_NAMES)) {
    const text = files[name as keyof typeof files];
    if (text !== undefined) {
      folder ??= mkdtempSync(path.join(env.RUNNER_TEMP || tmpdir(), `${NAME}-`));
      writeText(path.join(folder, file), file, text);
    }
    core.setOutput(name, text === undefined ? '' : path.join(folder ?? '', file));
  }
}

/** Marks the lines that findings stand on, gaps first. */
export function annotate({ findings }: Report, pathOf: (file: string) => string): void {
  const gaps = findings.filter(({ gap }) => gap);
  const others = findings.filter(({ gap, severity }) => !gap && severity !== 'notice');
  for (const [write, own] of [
    [core.error, gaps],
    [core.warning, others],
  ] as const) {
    for (const finding of own.slice(0, MOST_ANNOTATIONS)) {
      const file = finding.file === undefined ? '../' : pathOf(finding.file);
      const place = isOutside(file) ? {} : { file: visible(file), startLine: finding.line };
      write(withSubject(finding), { title: `MCP: ${finding.kind}`, ...place });
    }
  }
}

export async function writeSummary({ env }: Io, markdown: string): Promise<void> {
  if (!env.GITHUB_STEP_SUMMARY) return core.warning('This runner has no job summary.');
  try {
    await core.summary.emptyBuffer().addRaw(markdown).write({ overwrite: true });
  } catch (error) {
    throw writeError('The job summary', error);
  }
}

export function log(io: Io, text: string): Promise<void> {
  return writeStream(io, 'stdout', `${text}\n`);
}

export const warn = core.warning;
export const fail = core.setFailed;
