import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
var s=/^(INPUT_|ACTIONS_|GITHUB_(ENV|PATH|OUTPUT|STATE|STEP_SUMMARY|ARTIFACTS|ARTIFACTS_LIST)$)/i;function r(n){return s.test(n)}function i(){let n=Object.entries(process.env);return new Map(n.flatMap(
([e,t])=>t===void 0||r(e)?[]:[[e,t]]))}function o(n){return r(n)||!Object.hasOwn(process.env,n)?void 0:process.env[n]}export{r as a,i as b,o as c};
