import type { Override } from '../model/settings.js';
import { type Draft } from '../rules/finding.js';
/** A rule of the settings, and how many findings it switches off. */
export type SwitchedOff = Omit<Override, 'severity'> & {
    count: number;
};
/** With `onlyStricter`, no finding becomes milder than it was. */
export declare function withOverrides(findings: Draft[], overrides: Override[], { onlyStricter }: {
    onlyStricter: boolean;
}): {
    findings: Draft[];
    switchedOff: SwitchedOff[];
};
