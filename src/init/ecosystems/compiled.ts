// Go, Rust and .NET. Their `run` commands compile too, but that would outlast the server's timeout.
import path from 'node:path';
import { join, quote } from 'shlex';
import { programName } from '../../launch/launcher.ts';
import { unique } from '../../support/collections.ts';
import { dig, isArray, isString } from '../../support/json.ts';
import type { Repository } from '../repository.ts';
import { runIn } from '../steps.ts';
import { dotnetStep, goStep } from '../toolchains.ts';
import { unbuiltOf } from '../usage.ts';
import type { Candidate, Ecosystem, Target } from './ecosystem.ts';

const CARGO_OPTION = /^(-[pF]|--(package|bin|example|features|manifest-path|profile))$/;
const CARGO_SWITCH = /^(-r|--(release|locked|all-features|no-default-features)|--\S+=.*)$/;

/** The words after `PROGRAM run`, up to those that are the server's own. */
function runArguments({ commands }: Target, program: string): string[] | undefined {
  const words = commands.find(
    (command) => command.map(programName).includes(program) && command.includes('run'),
  );
  const end = words?.includes('--') ? words.indexOf('--') : undefined;
  return words?.slice(words.indexOf('run') + 1, end);
}

/** A path as Go wants it, from one folder to another. */
const goPath = (from: string, to: string): string =>
  `./${path.posix.relative(from, to)}`.replace(/\/$/, '');

/** A module's `main` packages, by the names of their programs. */
function goPrograms(module: string, repository: Repository): Map<string, string> {
  const name = /^module\s+(\S+?)(\/v\d+)?\s*$/m.exec(repository.text(module, 'go.mod'))?.[1];
  const folders = repository.files
    .filter((file) => /^((cmd\/[^/]+|[^/.]+)\/)?[^/]+\.go$/.test(path.posix.relative(module, file)))
    .filter((file) => /^package main\b/m.test(repository.text(file)))
    .map((file) => path.posix.dirname(file));
  return new Map(
    folders.map((folder) => [
      path.posix.basename(folder === module ? (name ?? '') : folder),
      folder,
    ]),
  );
}

export const go: Ecosystem = {
  runs: /^go$|\.go$/,
  manifests: ['go.mod'],
  programsOf: (folder, repository) => [...goPrograms(folder, repository).keys()],
  candidatesFor(target) {
    const { repository, folder, program, code } = target;
    const toolchain = goStep(folder, repository);
    const mains = goPrograms(folder, repository);
    const main = (name: string): string => quote(goPath(folder, mains.get(name) ?? folder));
    const inModule = (run: string): Candidate => [...toolchain, runIn(folder, run)];
    if (program) return [inModule(`go install ${main(program)}`)];
    const run = runArguments(target, 'go');
    if (run) {
      const files = code.filter((file) => file.endsWith('.go'));
      const named = target.folders.filter((name) => [...mains.values()].includes(name));
      const what = (files.length > 0 ? files : named.slice(0, 1)).map((to) => goPath(folder, to));
      const builds = [...(what.length > 0 ? [`-o /dev/null ${join(what)}`] : []), './...'];
      return [...builds.map((words) => inModule(`go build ${words}`)), toolchain];
    }
    return unbuiltOf(target).flatMap((binary) => {
      const scoreOf = (name: string): number =>
        2 * Number(name === path.posix.basename(binary)) + Number(/mcp/.test(name));
      const output = quote(path.posix.relative(folder, binary));
      return [...mains.keys()]
        .sort((a, b) => scoreOf(b) - scoreOf(a))
        .slice(0, 2)
        .map((name) => inModule(`go build -o ${output} ${main(name)}`));
    });
  },
};

function cargoPrograms(folder: string, repository: Repository): string[] {
  const manifest = repository.data(folder, 'Cargo.toml');
  const bins = dig(manifest, ['bin']);
  const found = repository.files.map(
    (file) => /^src\/bin\/([^/]+?)(\.rs|\/main\.rs)$/.exec(path.posix.relative(folder, file))?.[1],
  );
  return [
    ...(isArray(bins) ? bins.map((bin) => dig(bin, ['name'])) : []),
    repository.has(folder, 'src/main.rs') && dig(manifest, ['package', 'name']),
    ...found,
  ].filter(isString);
}

// A runner has rustup, which obeys `rust-toolchain.toml` by itself.
export const rust: Ecosystem = {
  runs: /^cargo$|(^|\/)target\/(debug|release)\//,
  manifests: ['Cargo.toml'],
  programsOf: cargoPrograms,
  candidatesFor(target) {
    const { repository, folder, program, cwd } = target;
    const run = runArguments(target, 'cargo');
    if (run) {
      const options = run.filter(
        (word, i) =>
          CARGO_SWITCH.test(word) ||
          [word, run[i - 1] ?? ''].some((text) => CARGO_OPTION.test(text)),
      );
      const where = run.some((word) => word.startsWith('--manifest-path')) ? cwd : folder;
      return [[runIn(where, join(['cargo', 'build', ...options]))]];
    }
    const locked = repository.above(folder, ['Cargo.lock']).length > 0 ? ' --locked' : '';
    const commands = program
      ? [`cargo install --debug${locked} --path . --bin ${quote(program)}`]
      : unbuiltOf(target).map((binary) => {
          const profile = binary.includes('release/') ? ' --release' : '';
          return `cargo build${profile} --workspace --bin ${quote(path.posix.basename(binary))}`;
        });
    // A server is often behind a feature.
    return commands
      .flatMap((command) => [command, `${command} --all-features`])
      .map((command) => [runIn(folder, command)]);
  },
};

export const dotnet: Ecosystem = {
  runs: /^dotnet$|\.(dll|[cf]sproj)$/,
  manifests: ['global.json'],
  candidatesFor(target) {
    const { repository, folders, words } = target;
    const projects = repository.files.filter((file) => /\.[cf]sproj$/.test(file));
    const nearest = folders.flatMap((folder) =>
      projects.filter(
        (file) => file === folder || `${folder}/`.startsWith(`${path.posix.dirname(file)}/`),
      ),
    );
    const atTop = projects.filter((file) => !file.includes('/'));
    const profile = words.some((word) => /\bRelease\b/.test(word)) ? ' -c Release' : '';
    return unique([...nearest, ...atTop]).map((project) => [
      ...dotnetStep(project, repository),
      runIn('.', `dotnet build ${quote(project)}${profile}`),
    ]);
  },
};
