// PHP projects, with Composer.
import { runIn } from '../steps.ts';
import { phpStep } from '../toolchains.ts';
import type { Ecosystem } from './ecosystem.ts';

export const php: Ecosystem = {
  runs: /^(php|composer)$|\.php$/,
  manifests: ['composer.json', 'composer.lock'],
  candidatesFor({ repository, folder }) {
    const toolchain = phpStep(folder, repository);
    const hasManifest = php.manifests.some((name) => repository.has(folder, name));
    return [...(hasManifest ? [[...toolchain, runIn(folder, 'composer install')]] : []), toolchain];
  },
};
