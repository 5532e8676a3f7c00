import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{b as y,c as h,d as f}from"./chunk-ZIQCOLCG.js";import{e as R}from"./chunk-LKIWX4SH.js";import"./chunk-WKGQGXN7.js";import{b as O}from"./chunk-RNP2XRL5.js";import{b as T,
f as _}from"./chunk-Q5Y4UETB.js";import{a as x,b as A}from"./chunk-W32BGYPJ.js";import"./chunk-3QESGP2R.js";import"./chunk-755ZSCK3.js";import"./chunk-WEPC64ZL.js";import"./chunk-FVRVD2LN.js";
import"./chunk-IQS52PBP.js";import"./chunk-WLAMJNIJ.js";import"./chunk-FS676FU6.js";import{a as g}from"./chunk-5GYVNWOS.js";import"./chunk-OVT6TY2K.js";import"./chunk-YY3T3EEZ.js";
import"./chunk-F77KHW7N.js";import"./chunk-2MSSGWZG.js";import{a as C,d as l,m as P}from"./chunk-5JAWQGOY.js";import"./chunk-7DB5MSTQ.js";import{createHash as Y}from"node:crypto";var I=6e4;function b(t){return Y("sha256").update(JSON.stringify(t)).digest("hex").slice(0,16)}function k({commentKey:t,settings:e}){let{root:r,inventory:n,servers:o,single:a,actual:s}=e,i=t??[O(r)(n),
o.toSorted(),a?.name,s.length>0];return`<!-- ${g}:${b(i)} -->`}async function q({octokit:t}){try{return(await t.rest.users.getAuthenticated()).data.login}catch(e){if([401,403,404].includes(y(e)??0)&&h(
e)===void 0)return;throw e}}async function v(t,e,r,n=()=>!0){let o;for await(let{data:a}of e)for(let s of a.filter(i=>i.body?.startsWith(r)&&n(i))){let i=await(o??=q(t));if(i===void 0?s.user?.type==="\
Bot":s.user?.login===i)return s}}function w(t,e,r){let{octokit:n,repo:o}=t,a=n.paginate.iterator(n.rest.issues.listComments,{...o,issue_number:e,per_page:100});return v(t,a,r)}var D=`
The gaps that were reported here are fixed.
`;function E({report:t,survey:e},r){let{findings:n,accepted:o}=t,a=s=>e.config.servers.some(i=>i.name===s&&x(i,r)==="repository");return o!==void 0||n.some(({gap:s,severity:i})=>s||i==="error")||n.some(
({severity:s,server:i})=>s==="warning"&&(e.baseline?.touched||a(i)))}function J(t,e,{marker:r,markdown:n,opens:o,clean:a}){let{octokit:s,repo:i}=t;return f(t,async()=>{let m=await w(t,e,r),u=m?.body??
"",d=/^### ❌/m.test(u)||u.includes(D.trim()),c=`${r}
${a&&d?n.replace(`
`,`
${D}`):n}`.trimEnd();!m&&o&&await s.rest.issues.createComment({...i,issue_number:e,body:c}),m&&!A(u.trimEnd(),c)&&await s.rest.issues.updateComment({...i,comment_id:m.id,body:c})})}import{randomUUID as L}from"node:crypto";function N({findings:t}){return t.filter(({gap:e,kind:r,severity:n})=>e||n==="error"||r==="changed"||r==="breaking").map(({kind:e,server:r,tool:n,to:o,toServer:a,cause:s,lost:i,clients:m,message:u})=>[
e,r,n,o,a,s,i,m,e==="missing-server"?"":u])}function F(t,e){let{octokit:r,repo:n}=t,o=r.paginate.iterator(r.rest.issues.listForRepo,{...n,state:"open",per_page:100});return v(t,o,e,a=>!a.pull_request)}
function M(t,e,r){let n=`<!-- ${g} note ${L()} -->`;return f(t,async o=>{o>1&&await w(t,e,n)||await t.octokit.rest.issues.createComment({...t.repo,issue_number:e,body:`${n}
${r}`})})}async function B(t,{marker:e,title:r,verdict:n,markdown:o,report:a}){let{octokit:s,repo:i}=t,m=N(a),u=`<!-- findings:${b(m)} -->`,d=`${e}
${u}
${o}`,c=await f(t,async()=>{let p=await F(t,e);return!p&&m.length>0&&await s.rest.issues.create({...i,title:r,body:d}),p});if(!c||c.body?.includes(u))return;let $=p=>f(t,()=>s.rest.issues.update({...i,
issue_number:c.number,...p}));m.length>0?(await $({body:d}),await M(t,c.number,`The findings have changed. ${n}. The description above is current.`)):a.status!=="incomplete"&&(await $({state:"closed",
state_reason:"completed"}),await M(t,c.number,"The servers match the inventory again."))}async function S(t,e,r,n){try{await n(await t.api())}catch(o){let a=y(o)??0,s=[401,403,404].includes(a)&&h(o)===void 0,i=t.event.secretsWithheld?" On runs from forks and Dependabot it is read-only by \
default.":"",m=l(P(o).replaceAll(t.inputs.token??"\0","***")),u=a===410?`issues are switched off in this repository. Switch them on, or set ${l("issue: false")}.`:s?`the token needs ${l(r)}.${i}`:`${m}\
.`;R(`The ${e} could not be written: ${u} The job summary has the result.`)}}async function W(t,e){let{event:{pullRequest:r},inputs:n}=t;r!==void 0&&await S(t,"pull-request comment","pull-requests: wr\
ite",o=>J(o,r,{...e,marker:k(n)}))}function U({commentKey:t,settings:{servers:e}},r){let n=t??e.join(", ");return C(`MCP tools differ from ${r}${n?` (${n})`:""}`).slice(0,200)}async function lt(t,e,r){
let{inputs:n}=t,{report:o}=e,a=_(o,r,I),s=o.status==="ok"&&o.findings.every(({severity:m})=>m!=="error");if(await W(t,{markdown:a,clean:s,opens:E(e,n.settings.root)}),t.event.name!=="schedule")return;
let i={marker:k(n),title:U(n,r.inventory),verdict:T(o,r).line,markdown:a,report:o};await S(t,"tracking issue","issues: write",m=>B(m,i))}function gt(t,e){return W(t,{markdown:e,clean:!1,opens:!1})}export{gt as postProblem,lt as postResult};
