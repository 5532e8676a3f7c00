import { addedServer } from './added-server.ts';
import { added } from './added.ts';
import { breaking } from './breaking.ts';
import { budget } from './budget.ts';
import { changed } from './changed.ts';
import { collision } from './collision.ts';
import { compatible } from './compatible.ts';
import { config } from './config.ts';
import { degraded } from './degraded.ts';
import { displaced } from './displaced.ts';
import { exposed } from './exposed.ts';
import { merged } from './merged.ts';
import { missingServer } from './missing-server.ts';
import { missing } from './missing.ts';
import { protocol } from './protocol.ts';
import { renamed } from './renamed.ts';
import { staleReference } from './stale-reference.ts';
import { unchecked } from './unchecked.ts';
import { unusable } from './unusable.ts';
import { upstream } from './upstream.ts';

/** Every kind of finding, the most important first. */
export const RULES = [
  missingServer,
  missing,
  renamed,
  merged,
  unusable,
  staleReference,
  budget,
  exposed,
  unchecked,
  breaking,
  changed,
  degraded,
  displaced,
  config,
  protocol,
  collision,
  addedServer,
  added,
  compatible,
  upstream,
] as const;
