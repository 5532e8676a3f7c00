// What `init` writes so that a label can accept a change: a second workflow, and a step of the first.
import { parseDocument } from 'yaml';
import { ACCEPT_LABEL, artifactOf, inventoriesAcceptedBy } from '../model/accept.ts';
import type { Step } from './steps.ts';
import { stepText, stepTexts } from './workflow.ts';

export const ACCEPT_WORKFLOW_FILE = '.github/workflows/mcp-rollcall-accept.yml';

/** A workflow of its own, since a required check that a label's event skips would count as passed. */
export const ACCEPT_HEAD = `# Commits what the check has shown, when someone who may write adds the label "${ACCEPT_LABEL}".
# It starts no server, and runs none of this repository's code.
name: Accept MCP changes

on:
  pull_request:
    types: [labeled]
  issues:
    types: [labeled]

permissions: {}

jobs:
  accept:
    name: accept
    if: "github.event.label.name == '${ACCEPT_LABEL}'"
    runs-on: ubuntu-latest
    concurrency: \${{ github.workflow }}-\${{ github.event.pull_request.number || github.event.issue.number }}
    permissions:
      actions: read # for the check's artifact
      contents: write # for the commit
      pull-requests: write # for the comment, the label and the issue's pull request
      issues: write # for the same on the nightly issue
    steps:
`;

// The other inputs are about starting servers.
const SHARED_INPUTS = ['working-directory', 'inventory', 'config'];

/** The step that accepts what the step `check` finds. */
function acceptStep(check: Step): Step {
  const inputs = Object.entries(check.with ?? {}).filter(([name]) => SHARED_INPUTS.includes(name));
  return { uses: check.uses, with: { mode: 'accept', ...Object.fromEntries(inputs) } };
}

export function acceptWorkflowText(check: Step): string {
  return ACCEPT_HEAD + stepTexts([], acceptStep(check), []).join('');
}

/** The step that an existing workflow lacks for this project, as text to add. */
export function acceptLacksOf(old: string, check: Step, inventory: string): string {
  const accepted = inventoriesAcceptedBy(parseDocument(old).toJS());
  // One project's refusal must not keep the label from the others.
  const step = { if: 'success() || failure()', ...acceptStep(check) };
  return accepted.includes(inventory) ? '' : stepText(step);
}

/** A project's check has this `id`. `inventory` is a path from the repository's root. */
export function checkIdOf(inventory: string): string {
  return artifactOf(inventory).replace('-patch', '');
}

/** The step after the check. Where there are no artifacts, as on Enterprise Server, it fails nothing. */
export function uploadStepText(inventory: string): string {
  const patch = `steps.${checkIdOf(inventory)}.outputs.patch`;
  return `      - name: Keep the patch for accepting
        if: \${{ !cancelled() && ${patch} != '' }}
        continue-on-error: true
        uses: actions/upload-artifact@v7
        with:
          name: ${artifactOf(inventory)}
          path: \${{ ${patch} }}
`;
}
