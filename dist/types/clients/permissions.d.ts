import type { Permission } from '../model/server.js';
import type { ClientProfile, Permissions, Sources } from './profile.js';
export declare function strictest(all: (Permission | undefined)[]): Permission | undefined;
export type FindPermission = (server: string, tool: string) => Permission | undefined;
/** Finds the rule that decides on a tool. */
export declare function permissionFinder(profile: ClientProfile, permissions: Permissions | undefined, sources: Sources): FindPermission | undefined;
