// A stand-in for the part of GitHub's API that has workflow runs and their artifacts.
import { execFileSync } from 'node:child_process';
import { REPOSITORY } from './project.js';

// Git knows this tree in every repository.
const EMPTY_TREE = '4b825dc642cb6eb9a060e54bf8d69288fbee4904';

function zipOf(file) {
  return execFileSync('git', ['archive', '--format=zip', `--add-file=${file}`, EMPTY_TREE], {
    cwd: REPOSITORY,
  });
}

export function actionsApi() {
  const runs = [];
  const artifacts = [];
  const routes = {
    'runs/(\\d+)': (id) => runs[id - 1] && { body: runs[id - 1] },
    'runs/(\\d+)/artifacts': (id, url) => {
      const own = artifacts
        .filter(({ run, name }) => run === id && name === (url.searchParams.get('name') ?? name))
        .map(({ archive, ...fields }) => ({ ...fields, size_in_bytes: archive.length }));
      return { body: { total_count: own.length, artifacts: own } };
    },
    // The archive itself is at another address, which needs no token.
    'artifacts/(\\d+)/zip': (id, url) => ({
      status: 302,
      headers: { location: `${url.origin}/archives/${id}` },
      body: {},
    }),
  };
  return {
    runs,
    artifacts,
    addRun(fields) {
      runs.push({ id: runs.length + 1, status: 'completed', ...fields });
      return runs.at(-1);
    },
    /** As `actions/upload-artifact` does with one file. */
    upload(run, name, file) {
      artifacts.push({ id: artifacts.length + 1, run, name, expired: false, archive: zipOf(file) });
    },
    /** `route` is the part of the path after the repository's name. */
    answer(route, url) {
      for (const [pattern, handle] of Object.entries(routes)) {
        const [, id] = new RegExp(`^actions/${pattern}$`).exec(route) ?? [];
        if (id) return handle(Number(id), url);
      }
    },
    serveArchive({ pathname }, response) {
      const artifact = artifacts.find(({ id }) => pathname === `/archives/${id}`);
      if (artifact)
        response.writeHead(200, { 'content-type': 'application/zip' }).end(artifact.archive);
      return artifact !== undefined;
    },
  };
}
