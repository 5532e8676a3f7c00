import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{d as I,e as B}from"./chunk-3QESGP2R.js";import{g as E}from"./chunk-755ZSCK3.js";import{c as $,e as O}from"./chunk-WEPC64ZL.js";import{f as k}from"./chunk-FS676FU6.js";import{
b as S,d as w}from"./chunk-2MSSGWZG.js";import{d as h,g as b,m as x,v as T}from"./chunk-5JAWQGOY.js";import{statSync as U}from"node:fs";import v from"node:path";var M=/^(npx|bunx|pnpx|uvx|dnx|(pnpm|yarn) dlx|npm (exec|x)|bun x|pipx run|uv tool run)( |$)/,j=/^((npm|pnpm|yarn|bun|deno|uv|poetry|go|cargo|dotnet) (run|start|task)|make|mvnw?|gradlew?)( |$)|^python[\d.]* -m /,
D=/.(@|==)v?\d+\.\d+\.\d+|[#@][\da-f]{40}$/,N=/@sha256:|^[^=\s]*[a-z][^=\s]*:v?\d+\.\d+\.\d+[\w.-]*$/;function R(t,n){try{return!v.relative(t,n).startsWith("..")&&U(n).isFile()}catch{return!1}}function H({
command:t,args:n,cwd:s},o){let p=[v.basename(t).replace(/\.(cmd|exe)$/i,""),...n].join(" "),a=n.filter(e=>!e.startsWith("-")),r=e=>R(o,v.resolve(s,e));return M.test(p)?a.some(i=>/\.([cm]?[jt]s|py)$/.test(
i)&&r(i))||a[0]==="."||r(`node_modules/${a[0]}/package.json`)||r(`node_modules/.bin/${a[0]}`)?"repository":n.some(i=>D.test(i))?"elsewhere":"unpinned":/^(docker|podman) run /.test(p)?n.some(e=>N.test(
e))?"elsewhere":"unpinned":j.test(p)||[t,...a.slice(0,1)].some(r)?"repository":"elsewhere"}function C({launch:t,place:n},s){return w(t)?t.transport==="stdio"?H(t,s):/^https?:\/\/([^/@]*@)?(localhost|127\.[\d.]+|\[::1\])([:/]|$)/i.
test(t.url)?n?"loopback":"repository":"remote":"elsewhere"}function W(t,n){return t?.replaceAll(`\r
`,`
`)===n?.replaceAll(`\r
`,`
`)}async function P(t){try{return await t()}catch(n){if(n instanceof S)return;throw n}}async function oe(t,n,s,o){let{secretsWithheld:p}=t,a=[...s.files].filter(([r,e])=>e!==void 0&&!r.startsWith("~/")).
map(([r])=>r);try{let[r,e,...i]=await Promise.all([t.read(o.file),s.servers.some(({place:m})=>!m)&&t.sameWorkflow(),...a.map(m=>t.read(m))]),d=new Map(a.map((m,f)=>[m,i[f]])),c=a.every(m=>W(d.get(m),s.
files.get(m))),u=W(r,o.document?.text),A=c?s.servers:(await P(()=>I(n,m=>d.get(m))))?.servers??[],g=u||r===void 0?void 0:await P(()=>E(k(r,o.file))),_=!u&&!g&&o.document;return{inventory:u?o:g,touched:!c||
!u,isSame:({client:m,name:f,definition:F,place:L})=>(L!==void 0||e)&&A.some(l=>l.client===m&&l.name===f&&l.definition===F),secretsWithheld:p,notes:_?[`The base branch has no readable ${b({file:o.file})}\
, so edits to it are not shown.`]:[]}}catch(r){let e=`The base branch could not be read (${h(x(r))}), so edits to the inventory are not shown. That needs ${h("contents: read")}.`;return{touched:!1,isSame:()=>!1,
secretsWithheld:p,notes:[e]}}}function ie(t,n){return n?.secretsWithheld?t.map(s=>{let o=B(s.servers);return o.length>0&&s.servers.every(p=>n.isSame(p))?{...s,withheld:o}:s}):t}var J=new Set(["missing\
-server","missing","renamed","merged","unusable"]),V=new Set(["not-configured","disabled","not-found","unset-variable","filtered","displaced"]),y="This pull request did not cause it";function ae(t,n,s,o,p){
let a=(e,i)=>e?.entries.filter(({name:d})=>d===i).map(({tools:d})=>O(d)),r=new Map;for(let[e,i]of $(n.servers,d=>d.name)){if(!i.every(u=>o.isSame(u))||!T(a(s,e),a(o.inventory,e)))continue;let d=C(i[0],
p),c="the inventory on the base branch.";d==="unpinned"&&r.set(e,`${y}: the server is not pinned. Pin it, or update ${c}`),d==="remote"&&r.set(e,`${y}: the server is remote. Pin its version if you can\
, or update ${c}`),d==="loopback"&&r.set(e,`${y}, unless it changes what runs at that address. Pin that server, or update ${c}`)}return t.map(e=>{let i=e.severity==="error"&&J.has(e.kind)&&!V.has(e.cause??
"")&&r.get(e.server);return i?{...e,message:`${e.message} ${i}`}:e})}export{C as a,W as b,oe as c,ie as d,ae as e};
