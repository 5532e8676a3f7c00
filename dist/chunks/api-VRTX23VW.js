import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a,b,c,d}from"./chunk-ZIQCOLCG.js";import"./chunk-WKGQGXN7.js";import"./chunk-IQS52PBP.js";import"./chunk-YY3T3EEZ.js";import"./chunk-5JAWQGOY.js";import"./chunk-7DB5MSTQ.js";export{a as connect,c as rateLimitWaitMs,d as retrying,b as statusOf};
