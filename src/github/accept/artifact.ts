// Fetches the patch that a check has uploaded.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { PATCH_FILE } from '../../model/accept.ts';
import type { Env } from '../../model/io.ts';
import { InputError } from '../../support/errors.ts';
import { tooLarge } from '../../support/files.ts';
import { LIMITS } from '../../support/limits.ts';
import { withScratchFolder } from '../../support/scratch.ts';
import { code } from '../../support/text.ts';
import type { Api } from '../api.ts';
import type { Offer } from './offer.ts';
import { callApi, type AcceptRequest } from './request.ts';

const READ_ARTIFACT = {
  what: "The check's artifact could not be read",
  permission: 'actions: read',
};

/** Only that one file is read, and into memory, so the archive's paths and links mean nothing. */
function patchIn(archive: ArrayBuffer, env: Env): Promise<string> {
  return withScratchFolder({ purpose: 'artifact', parent: env.RUNNER_TEMP }, (folder) => {
    fs.writeFileSync(path.join(folder, 'artifact.zip'), Buffer.from(archive));
    const { status, stdout, error } = spawnSync('unzip', ['-p', 'artifact.zip', PATCH_FILE], {
      cwd: folder,
      env: { PATH: env.PATH },
      encoding: 'utf8',
      maxBuffer: LIMITS.fileBytes,
    });
    if (status === 0) return stdout;
    throw new InputError(
      (error as NodeJS.ErrnoException | undefined)?.code === 'ENOENT'
        ? `This runner has no ${code('unzip')}, with which to open the check's artifact.`
        : `The check's artifact has no readable ${code(PATCH_FILE)}.`,
    );
  });
}

export async function downloadPatch(
  api: Api,
  offer: Offer,
  { pull }: AcceptRequest,
  env: Env,
): Promise<string> {
  const { actions } = api.octokit.rest;
  const ofRun = { ...api.repo, run_id: offer.run };
  const { data: run } = await callApi(api, READ_ARTIFACT, () => actions.getWorkflowRun(ofRun));
  if (pull ? run.head_sha !== pull.head : run.event !== 'schedule')
    throw new InputError(
      `No check has finished on ${pull ? 'this commit' : 'a schedule'} yet. Add the label again once one has.`,
    );
  if (run.status !== 'completed')
    throw new InputError('The check is still running. Add the label again once it has finished.');

  const { data } = await callApi(api, READ_ARTIFACT, () =>
    actions.listWorkflowRunArtifacts({ ...ofRun, name: offer.artifact }),
  );
  // Each attempt of a run uploads its own.
  const [artifact] = data.artifacts.filter(({ expired }) => !expired).sort((a, b) => b.id - a.id);
  if (!artifact)
    throw new InputError(
      `The check has no artifact ${code(offer.artifact)}: it has expired, or could not be uploaded. Run the check again, or run ${code('update')}.`,
    );
  if (artifact.size_in_bytes > LIMITS.fileBytes) throw tooLarge(offer.artifact, LIMITS.fileBytes);
  const archive = await callApi(api, READ_ARTIFACT, () =>
    actions.downloadArtifact({ ...api.repo, artifact_id: artifact.id, archive_format: 'zip' }),
  );
  return patchIn(archive.data as ArrayBuffer, env);
}
