import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{c as b,d as j,i as O,j as F}from"./chunk-WEPC64ZL.js";import{a as V,b as z}from"./chunk-5GYVNWOS.js";import{a as I}from"./chunk-2MSSGWZG.js";import{a as _,c as P,d as f,f as M,
g as C,h as g,i as v,r as W}from"./chunk-5JAWQGOY.js";var le=/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]|(?<=##)\[/g;function D(e,t=2){return`${JSON.stringify(e,null,t).replace(le,o=>`\\u${o.charCodeAt(0).toString(16).padStart(4,"0")}`)}
`}var J=new Set(["missing","renamed","merged","unusable"]);function T(e,t){return b(e,t).size}function ce(e){let t=({kind:i,tool:u})=>i==="missing-server"||i==="renamed"&&u===void 0,r=e.filter(i=>J.has(
i.kind)&&!t(i)),o=r.flatMap(({server:i,tool:u,lost:p})=>(p?.length?p:[u]).map(h=>`${i}\0${h}`)),[n,s]=[new Set(o).size,T(e.filter(t),({server:i})=>i)];if(n+s===0)return;let c=new Set([...r,...e.filter(
t)].map(({kind:i})=>i.replace("-server",""))),a=["missing","renamed","merged","unusable"].filter(i=>c.has(i)),l=a.length>1?`${a.slice(0,-1).join(", ")} or ${a.at(-1)}`:a[0];return`${[n&&g(n,"MCP tool"),
s&&g(s,n?"server":"MCP server")].filter(Boolean).join(" and ")} ${n+s===1?"is":"are"} ${l}`}function U(e){let t=e.filter(({kind:r})=>r==="stale-reference").length;return t===e.length?`${g(t,"reference")}\
 to MCP tools ${t===1?"is":"are"} out of date`:ce(e)??`${g(e.length,"MCP finding")} ${e.length===1?"fails":"fail"} this check`}function N({servers:e}){let t=e.filter(({status:o})=>o==="listed"),r=new Set(
t.flatMap(({name:o,tools:n})=>n.map(s=>`${o}\0${s.name}`)));return`${g(T(t,({name:o})=>o),"server")}, ${g(r.size,"tool")}`}function de(e,t){if(t.length>0)return U(t);let r=T(e.servers.filter(({status:n})=>n===
"unchecked"),({name:n})=>n);if(r>0)return`${g(r,"MCP server")} could not be checked`;if(e.accepted)return`No MCP tool is missing, but the inventory accepts ${g(e.accepted.length,"change")}`;let o=e.findings.
filter(({severity:n})=>n==="warning").length;return`No MCP tool is missing${o>0?`, but there ${o===1?"is":"are"} ${g(o,"warning")}`:""}`}function Z(e,{command:t,inventory:r}){let o=e.findings.filter(({
gap:i})=>i),n=o.length>0||t==="update"?o:e.findings.filter(({severity:i})=>i==="error"),s=n.length===0&&!e.accepted&&e.findings.every(({severity:i})=>i!=="warning"),c=o.length>0?"fail":s?"pass":"warn",
a=n.length>0?`, but ${U(n)}`:"";if(t==="servers")return{mark:c,line:`${g(e.servers.length,"MCP server")} configured`};if(t==="list")return{mark:c,line:`Listed ${N(e)}${a}`};if(t!=="update")return{mark:c,
line:de(e,n)};let l=o.length>0?"was not changed":"is up to date",d=e.changed?`Wrote ${f(r)}${a}`:`${f(r)} ${l}${a.replace(", but",":")}`;return{mark:c,line:d}}function K({findings:e},{command:t,inventory:r,
howToUpdate:o}){let n=d=>e.some(d),s=n(({kind:d,tool:i,toServer:u})=>(d==="renamed"||d==="merged")&&i!==void 0&&u===void 0)?"A server's author can avoid such a break by keeping the old name as an alia\
s.":void 0;if(t==="update")return(n(({gap:i})=>i===!0)?"What could not be recorded keeps its old entry. A name that is no longer needed can be taken out by hand.":void 0)??(n(({kind:i,severity:u})=>i===
"stale-reference"&&u==="error")?"Edit the references above by hand, before you commit.":void 0);if(o===void 0)return s;let c=({kind:d,cause:i,severity:u})=>u==="error"&&J.has(d)||["breaking","changed"].
includes(d)||d==="missing-server"&&(i==="not-configured"||i==="disabled"),a=`${o} and commit ${f(r)}.`;return n(c)?[`If this is intended, ${a}`,s].filter(Boolean).join(" "):n(({kind:d})=>["added","add\
ed-server","compatible"].includes(d))&&!n(({gap:d,kind:i})=>d===!0&&i==="missing-server")?`To record what is new, ${a}`:void 0}var B=/(?<=[^A-Za-z\d])|(?=[^A-Za-z\d])|(?<=[a-z\d])(?=[A-Z])/;function Y(e){return e.includes("-")?"kebab-case":e.includes(".")?"dotted.names":e.includes("_")?"snake_case":/[a-z][A-Z]/.test(e)?"camel\
Case":"one word"}function q(e){return e.split(B).filter(t=>/[A-Za-z\d]/.test(t)).map(t=>t.toLowerCase())}function G(e,t){let[r,o]=[q(e),q(t)];if(r.join()===o.join())return`from ${f(Y(e))} to ${f(Y(t))}`;
if(r.toSorted().join()===o.toSorted().join())return"by putting the same words in another order";let[n,s]=[e.split(B),t.split(B)],c=Math.min(n.length,s.length),[a,l]=[0,0];for(;l<c&&n.at(-1-l)===s.at(-1-
l);)l++;for(;a+l<c&&n[a]===s[a];)a++;let d=i=>f(`${a?"*":""}${i.slice(a,i.length-l).join("")}${l?"*":""}`);return`from ${d(n)} to ${d(s)}`}var H=8,L=40,fe=4,ue=new Set(["stale-reference","config"]),pe=new Set(["unusable","config","stale-reference","added"]);function Q(e,t,r){return Array.from({length:Math.ceil(t.length/L)},(n,s)=>s*L).map(
n=>({...e,tools:t.slice(n,n+L).join(", "),message:r}))}function ge(e){let t=e.filter(({kind:n,tool:s,toServer:c})=>n==="renamed"&&s!==void 0&&c===void 0),r=new Map(t.map(n=>[n,G(n.tool??"",n.to??"")])),
o=b(t,n=>`${n.server}\0${r.get(n)}`);return new Map([...o.values()].filter(({length:n})=>n>=fe).flatMap(n=>n.map(s=>[s,r.get(s)??""])))}function X({message:e}){let t=e.lastIndexOf("). This pull reques\
t");return t<0?"":e.slice(t+2)}function R(e,{servers:t}){let r=b(t,({name:a})=>a),o=ge(e),n=({kind:a,server:l="",clients:d=[]})=>{let i=j(r.get(l)?.flatMap(p=>p.clients)??[]);return d.length>0&&!pe.has(
a)&&i.some(p=>!d.includes(p))?` in ${d.map(p=>F(p).title).join(", ")}`:""},s=a=>{let{kind:l,file:d,line:i,message:u,to:p}=a;return l==="merged"?`merged\0${p}`:o.get(a)??(ue.has(l)&&d!==void 0?`${C({file:d,
line:i})}: ${u}`:u)},c={rows:[],names:[]};for(let a of b(e,l=>JSON.stringify([l.kind,l.severity,l.server,n(l),s(l)])).values()){let[l]=a,{kind:d,severity:i,server:u,tool:p="",to:h=""}=l,$=j(a.flatMap(
m=>m.tool??m.lost??[])),S=r.get(u??"")?.find(m=>m.expected)?.expected?.tools,x=$.length===0&&S&&["missing-server","renamed","unchecked"].includes(d),y={severity:i,server:u===void 0?"":f(u)+n(l),tools:x?
`all ${v(S)}`:M($,H),message:s(l)};o.has(l)?(y.tools=M($,3),y.message=`Renamed ${y.message}, as ${f(p)} is now ${f(h)}.${X(l)}`,c.names.push(...Q(y,a.map(m=>`${f(m.tool??"")} \u2192 ${f(m.to??"")}`),"\
Renamed."))):(d==="merged"&&(y.message=a.length>1?`Merged into ${f(h)}.${X(l)}`:l.message),$.length>H&&c.names.push(...Q(y,$.map(m=>f(m)),f(d)))),c.rows.push(y)}return c}var A=20;function ee(e){let t=new Map([["stale-reference","stale"],["added-server","new server"],["missing-server","server not listed"]]);return[...b(e,({kind:r})=>r)].map(([r,o])=>`${v(o.length)} ${t.
get(r)??r}`).join(", ")}function me({tokens:e,expected:t}){if(e===void 0)return"";let r=t?.tokens===void 0?0:e-t.tokens;return`~${v(e)}${r===0?"":` (${r>0?"+":"-"}${v(Math.abs(r))})`}`}function ne({clients:e}){
return e.map(t=>F(t).id===t?t:f(t)).join(", ")}function te({servers:e}){let t=e.map(r=>[f(r.name),ne(r),r.status==="listed"?v(r.tools.length):r.status,me(r)]);return{type:"table",head:["Server","Clien\
ts","Tools","Tokens"],rows:t}}function he({servers:e}){let t=e.map(r=>{let{name:o,file:n,line:s,alsoIn:c=[],transport:a="",note:l=""}=r,d=[...n===void 0?[]:[{file:n,line:s}],...c];return[f(o),ne(r),a,
d.map(C).join(", "),l]});return{type:"table",head:["Server","Clients","Transport","Where","Note"],rows:t}}function we({servers:e}){let t=(o,n)=>o===n?"all":o===0?"none":`${v(o)} of ${v(n)}`,r=e.flatMap(
({name:o,usable:n,tools:s})=>n?[[f(o),...O.map(({id:c})=>t(n[c]??0,s.length))]]:[]);return{type:"table",head:["Server",...O.map(({title:o})=>o)],rows:r}}function $e({servers:e}){let t=({description:o})=>W(
o)&&o.trim()?f(o.trim().split(`
`)[0]??"",70):"",r=e.flatMap(({name:o,tools:n})=>n.map(s=>[f(o),f(s.name),t(s)]));return{type:"table",head:["Server","Tool","Description"],rows:r}}function ye(e,{command:t}){return t==="servers"?[{...he(
e),rank:1}]:t!=="list"?[{...te(e),title:`${N(e)}${t==="update"?"":" checked"}`,folded:!0,rank:6}]:[{...$e(e),title:"Tools",folded:!0,rank:8},{...te(e),title:"Servers",rank:3},{...we(e),title:"Tools th\
at each client would pass on",rank:3}]}function re(e,t){let{findings:r,accepted:o=[],notes:n=[],servers:s}=e,c=b(r,({gap:w,severity:k})=>w?"error":k),[a,l,d]=[c.get("error")??[],c.get("warning")??[],c.
get("notice")??[]],[i,u,p,h]=[R(a,e),R(o,e),R(l,e),R(d,e)],$=K(e,t),S=(w,k,ae)=>[{type:"findings",rows:w.slice(0,A),rank:k,title:ae},{type:"findings",rows:w.slice(A),rank:k,title:`${v(w.length-A)} mor\
e like these`,folded:!0}],x=a.length===0,y=ye(e,t),m=t.command==="list"||t.command==="servers",ie=[...m?y:[],...S(i.rows,1),...x?S(p.rows,4):[],{type:"paragraphs",rows:$?[$]:[],rank:0},...S(u.rows,2,"\
Accepted by this change to the inventory"),{type:"output",rows:s.flatMap(({name:w,failure:k})=>k?.stderr?[{server:f(w),text:k.stderr}]:[]),title:"What the failed servers printed",folded:!0,rank:5},{type:"\
findings",rows:x?[]:p.rows,title:`Warnings: ${ee(l)}`,folded:!0,rank:4},{type:"findings",rows:h.rows,title:`Notices: ${ee(d)}`,folded:!0,rank:7},{type:"findings",rows:[i,u,p,h].flatMap(({names:w})=>w),
title:"Every name",folded:!0,rank:8},...m?[]:y,{type:"paragraphs",rows:n,rank:3}];return{...Z(e,t),blocks:ie.filter(({rows:w})=>w.length>0)}}var ve={pass:"\u2705",warn:"\u26A0\uFE0F",fail:"\u274C"},be=200;function E(e){return`| ${e.map(t=>t.replaceAll("|","\\|")).join(" | ")} |
`}function oe(e){return`${E(e)}|${"---|".repeat(e.length)}
`}function ke(e,t="text"){let r=P(e,3);return`${r}${t}
${e}
${r}
`}function Se(e){return[`<details><summary>${e}</summary>

`,`
</details>
`]}function Re(e){switch(e.type){case"findings":return[oe(["Server","Tool","What happened"]),e.rows.map(({server:t,tools:r,message:o})=>E([t,r,o]))];case"table":return[oe(e.head),e.rows.map(E)];case"o\
utput":return["",e.rows.map(({server:t,text:r})=>`From ${t}:

${ke(r.split(`
`).map(_).join(`
`))}
`)];case"paragraphs":return["",e.rows.map((t,r)=>`${r>0?`
`:""}${t.startsWith("```")?"Note: ":""}${t}
`)]}}function xe(e){let[t,r]=Re(e),{title:o,folded:n,rank:s}=e,[c,a]=n?Se(o??""):[o?`**${o}**

`:"",""];return{rank:s,open:`
${c}${t}`,rows:r,close:a}}function Ce(e,t){let[r,o]=[t,0];for(let n of e.toSorted((s,c)=>s.rank-c.rank)){let s=Buffer.byteLength(n.open+n.close),c=n.rows.findIndex(a=>{let l=s+Buffer.byteLength(a);return o>
0||l>r?!0:([r,s]=[r-l,0],!1)});c>=0&&(o+=n.rows.splice(c).length)}return o}function Ye(e,t,r=1/0){let{mark:o,line:n,blocks:s}=re(e,t),c=`### ${ve[o]} ${n}
`,a=s.map(xe),l=Ce(a,r-Buffer.byteLength(c)-be),d=a.filter(({rows:u})=>u.length>0).map(({open:u,rows:p,close:h})=>u+p.join("")+h),i=l>0?`
${g(l,"more row")} did not fit here. The job's log and the JSON report have them all.
`:"";return c+d.join("")+i}var se={error:"error",warning:"warning",notice:"note"};function Fe({server:e,tool:t,message:r}){let o=[e,t].flatMap(n=>n===void 0?[]:f(n));return o.length>0?`${o.join(" ")}: ${r}`:r}function et({findings:e},t,r=String){
let o=e.map(s=>{let{kind:c,severity:a,gap:l,server:d,tool:i,file:u=t,line:p=1}=s,h=r(u).split("/").map($=>encodeURIComponent(Buffer.from($).toString())).join("/");return{ruleId:c,level:l?"error":se[a],
message:{text:Fe(s).replace(/[[\]]/g,"\\$&").replace(/[{}]/g,"$&$&")},locations:[{physicalLocation:{artifactLocation:{uri:h},region:{startLine:p}}}],partialFingerprints:{"subject/v1":JSON.stringify([c,
d,i,u])}}}),n=Object.entries(I).map(([s,c])=>({id:s,defaultConfiguration:{level:se[c]}}));return D({$schema:"https://json.schemastore.org/sarif-2.1.0.json",version:"2.1.0",runs:[{tool:{driver:{name:V,
version:z,rules:n}},results:o}]})}export{D as a,Z as b,re as c,ke as d,Se as e,Ye as f,Fe as g,et as h};
