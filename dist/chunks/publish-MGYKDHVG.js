import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as T,b as J,c as v,d as R,f as S}from"./chunk-LKIWX4SH.js";import"./chunk-WKGQGXN7.js";import{b as Y,d as g}from"./chunk-7RGZREUE.js";import{a as b,b as h}from"./chunk-RNP2XRL5.js";
import{b as y}from"./chunk-BS2E2VGB.js";import{a as H,b as C,d as N,e as k,f as $,h as F}from"./chunk-Q5Y4UETB.js";import{a as B}from"./chunk-FGV7LIJO.js";import"./chunk-5XBLBKIX.js";
import"./chunk-7JC2372D.js";import"./chunk-HZHZDFRB.js";import{g as I,h as U}from"./chunk-NIKOGLIK.js";import"./chunk-G2HRADP2.js";import"./chunk-W32BGYPJ.js";import"./chunk-3QESGP2R.js";
import"./chunk-755ZSCK3.js";import{a as L}from"./chunk-TSBQP54P.js";import"./chunk-WEPC64ZL.js";import{b as l}from"./chunk-FVRVD2LN.js";import"./chunk-4JTCLLJH.js";import{
b as z,c as A}from"./chunk-XMOGA5GB.js";import"./chunk-WLAMJNIJ.js";import"./chunk-FS676FU6.js";import"./chunk-5GYVNWOS.js";import"./chunk-ZDUSLE27.js";import"./chunk-OVT6TY2K.js";
import"./chunk-YY3T3EEZ.js";import"./chunk-F77KHW7N.js";import{b as P}from"./chunk-2MSSGWZG.js";import{d as c,m as M}from"./chunk-5JAWQGOY.js";import"./chunk-7DB5MSTQ.js";var w=1e6,q=4e3;function K({path:e,before:o,after:n}){let r=(a,i,f,u)=>{let[d,m]=k(a);return`
${d}${i}

${N(f.replace(/\n$/,""),u)}${m}`},t={context:3,maxEditLength:q,headerOptions:I},s=o&&U(`a/${e}`,`b/${e}`,o,n,void 0,void 0,t),p=r("The proposed inventory",`Save this as ${c(e)}.`,n,"json");return s?[r(
"The proposed inventory, as a patch",`Apply this with ${c("git apply")}.`,s,"diff"),p]:[p]}function x(e,o){if(!o)return e;let n=w-Buffer.byteLength(e),r=`
The proposed inventory is too long to show. The step's ${c("proposed")} output has its path.
`;return e+(K(o).find(t=>Buffer.byteLength(t)<=n)??r)}import{existsSync as Q}from"node:fs";import E from"node:path";var D="take the proposed inventory from this job's summary",X=/^(--?[a-z][a-z-]*|[a-z][a-z-]{0,14}\d?|\d{1,5}|(@[a-z\d-]+\/)?[a-z][a-z\d.-]*@[\w.^~-]+|@[a-z\d-]+\/[a-z\d.-]+)$/;function Z(e){let{GITHUB_ACTION_REPOSITORY:o,
GITHUB_ACTION_REF:n,GITHUB_SERVER_URL:r="https://github.com"}=process.env,t=r==="https://github.com"?`github:${o}`:`git+${r}/${o}.git`;if(o)return["npx",n?`${t}#${n}`:t];let s=l(e,E.join(E.dirname(process.
argv[1]??"."),"cli.js"));return s.startsWith("../")?void 0:["node",s]}function j({root:e,configs:o,single:n}){if(!n)return o.some(i=>i.trimStart().startsWith("{"))?void 0:o.flatMap(i=>["--config",i]);
let{name:r,entry:t}=n,s=r==="server"?[]:["--name",r];if("url"in t)return/^https?:\/\/[\w.:-]+(\/[a-z\d]{0,8})*$/.test(t.url)&&[...A("",t.url)].length===0?[...s,"--url",t.url]:void 0;let p=[t.command,...t.
args];return p.every(i=>X.test(i)||Q(E.resolve(e,i)))&&[...z(p)].length===0?[...s,"--",...p]:void 0}function _({settings:e,options:o}){let{root:n,inventory:r,servers:t,clients:s,passEnv:p}=e,a=b(n),[i,
f]=[Z(a),j(e)];if(!i||!f)return`${D}, or run this step with ${c("mode: update")},`;let u={cwd:l(a,n),inventory:r===L?"":r,server:t.join(),client:s.join(),"pass-env":p.join(),timeout:String(o.timeout??
""),settle:String(o.settle??"")},d=Object.entries(u).flatMap(([V,O])=>O?[`--${V}`,O]:[]),m=`run ${c(Y([...i,"update",...d,...f]),2e3)}`;return e.actual.length>0?m:`${m}, or ${D},`}var G=w-1e3;function W({inputs:{settings:e}},{inventory:o,survey:n,comparison:r}){let t=o.document?.text,s=B(o,n,r);return s===void 0||s===t?void 0:{path:h(e.root)(o.file),before:t,after:s}}async function _t(e,o){
let{mode:n,settings:r}=e.inputs,{report:t}=o,s=h(r.root),p={command:n,inventory:s(r.inventory),howToUpdate:n==="check"?_(e.inputs):void 0},a=n==="list"?void 0:W(e,o);R(y(t,p,!1)),J(t,s),T({status:t.status,
gaps:t.findings.filter(({gap:i})=>i).length,changed:t.changed??!1,files:{report:H(t),sarif:F(t,r.inventory,s),proposed:a?.after}}),await v(x($(t,p,G),a)),g(e)&&await(await import("./post-BH2AKHUC.js")).
postResult(e,o,p),t.status==="gaps"&&S(`${C(t,p).line}.`)}async function Ot(e,o,n){let r=o&&n&&W(o,n),t=e instanceof P?e.message:`Unexpected fault: ${c(M(e),1e3)}. Please report it.`,s=o&&r?`${t.replace(
/ Run `update`.*$/,"")} To create it, ${_(o.inputs)} and commit the file.`:t,p=`### \u274C The MCP tools could not be checked

The step failed: ${s}
`,a={command:"list",inventory:n?.inventory.file??""},i=n&&n.report.status==="gaps"?n.report:void 0;i&&R(y(i,a,!1)),T({status:"error",gaps:0,changed:!1,files:{proposed:r?.after}}),await v(x(i?`${p}
${$(i,a,G/2)}`:p,r)),o&&g(o)&&await(await import("./post-BH2AKHUC.js")).postProblem(o,p),S(s)}export{Ot as publishProblem,_t as publishResult};
