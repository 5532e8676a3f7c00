import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{b as a,d as f}from"./chunk-ZIQCOLCG.js";import"./chunk-WKGQGXN7.js";import{d as s}from"./chunk-FVRVD2LN.js";import"./chunk-IQS52PBP.js";import"./chunk-YY3T3EEZ.js";
import"./chunk-2MSSGWZG.js";import"./chunk-5JAWQGOY.js";import"./chunk-7DB5MSTQ.js";function m(e,n,c){let{octokit:r,repo:o}=e;return f(e,async()=>{let t=(await r.rest.repos.getContent({...o,path:n,ref:c}).catch(i=>{if(a(i)!==404)throw i}))?.data;if(!t||Array.isArray(t)||t.type!=="fil\
e")return;let{content:d}=t.encoding==="base64"?t:(await r.rest.git.getBlob({...o,file_sha:t.sha})).data;return s(Buffer.from(d,"base64"),n)})}export{m as readAt};
