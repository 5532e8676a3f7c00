import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{b as h,f as k,g as S}from"./chunk-5XBLBKIX.js";import{a as y,c as b,e as R}from"./chunk-HZHZDFRB.js";import{b as g,l as v}from"./chunk-NIKOGLIK.js";import{b as d,h as l}from"./chunk-755ZSCK3.js";
import{i}from"./chunk-WEPC64ZL.js";function P(e){if(e?.status!=="listed")return{};let o=i.map(({id:r})=>[r,e.tools.length-g(r,e).size]);return{usable:Object.fromEntries(o)}}async function J(e,o={}){let{root:r,inventory:m,failOn:p}=e,n=l(
r,m)??d(m),s=await k("list",e,n,o),{observations:c,skipped:O,scope:f,config:a}=s,u=v({...n,entries:[]},c,f),F=u.findings.filter(({kind:t})=>t!=="added-server").map(t=>t.kind==="missing-server"?{...t,severity:"\
error"}:t),w=h(s.discovered,i.map(({id:t})=>t)),E=[...c,...O].map((t,H)=>{let I=t.withheld&&t.status==="failed"?"unchecked":t.status;return{...b({...t,status:I},!0),...P(w[H])}}),B=S({...s,config:{...a,
mentions:[]}},n,{entries:[],findings:[],removed:new Set});return{report:R({servers:E,findings:[...F,...B],notes:a.notes,client:f.client},y(p.length>0?p:["missing-server"])),inventory:n,survey:s,comparison:u}}export{J as a};
