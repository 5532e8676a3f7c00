import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{c as f}from"./chunk-Q5Y4UETB.js";import{a as g,n as p}from"./chunk-5JAWQGOY.js";import{b as $,d as R}from"./chunk-7DB5MSTQ.js";var C=$((T,u)=>{var l=process||{},w=l.argv||[],a=l.env||{},v=!(a.NO_COLOR||w.includes("--no-color"))&&(!!a.FORCE_COLOR||w.includes("--color")||l.platform==="win32"||(l.stdout||{}).isTTY&&a.TERM!=="dum\
b"||!!a.CI),O=(r,t,b=r)=>e=>{let m=""+e,n=m.indexOf(t,r.length);return~n?r+S(m,t,b,n)+t:r+m+t},S=(r,t,b,e)=>{let m="",n=0;do m+=r.substring(n,e)+b,n=e+t.length,e=r.indexOf(t,n);while(~e);return m+r.substring(
n)},B=(r=v)=>{let t=r?O:()=>String;return{isColorSupported:r,reset:t("\x1B[0m","\x1B[0m"),bold:t("\x1B[1m","\x1B[22m","\x1B[22m\x1B[1m"),dim:t("\x1B[2m","\x1B[22m","\x1B[22m\x1B[2m"),italic:t("\x1B[3m",
"\x1B[23m"),underline:t("\x1B[4m","\x1B[24m"),inverse:t("\x1B[7m","\x1B[27m"),hidden:t("\x1B[8m","\x1B[28m"),strikethrough:t("\x1B[9m","\x1B[29m"),black:t("\x1B[30m","\x1B[39m"),red:t("\x1B[31m","\x1B[39\
m"),green:t("\x1B[32m","\x1B[39m"),yellow:t("\x1B[33m","\x1B[39m"),blue:t("\x1B[34m","\x1B[39m"),magenta:t("\x1B[35m","\x1B[39m"),cyan:t("\x1B[36m","\x1B[39m"),white:t("\x1B[37m","\x1B[39m"),gray:t("\x1B\
[90m","\x1B[39m"),bgBlack:t("\x1B[40m","\x1B[49m"),bgRed:t("\x1B[41m","\x1B[49m"),bgGreen:t("\x1B[42m","\x1B[49m"),bgYellow:t("\x1B[43m","\x1B[49m"),bgBlue:t("\x1B[44m","\x1B[49m"),bgMagenta:t("\x1B[45m",
"\x1B[49m"),bgCyan:t("\x1B[46m","\x1B[49m"),bgWhite:t("\x1B[47m","\x1B[49m"),blackBright:t("\x1B[90m","\x1B[39m"),redBright:t("\x1B[91m","\x1B[39m"),greenBright:t("\x1B[92m","\x1B[39m"),yellowBright:t(
"\x1B[93m","\x1B[39m"),blueBright:t("\x1B[94m","\x1B[39m"),magentaBright:t("\x1B[95m","\x1B[39m"),cyanBright:t("\x1B[96m","\x1B[39m"),whiteBright:t("\x1B[97m","\x1B[39m"),bgBlackBright:t("\x1B[100m","\
\x1B[49m"),bgRedBright:t("\x1B[101m","\x1B[49m"),bgGreenBright:t("\x1B[102m","\x1B[49m"),bgYellowBright:t("\x1B[103m","\x1B[49m"),bgBlueBright:t("\x1B[104m","\x1B[49m"),bgMagentaBright:t("\x1B[105m","\
\x1B[49m"),bgCyanBright:t("\x1B[106m","\x1B[49m"),bgWhiteBright:t("\x1B[107m","\x1B[49m")}};u.exports=B();u.exports.createColors=B});var d=R(C(),1);function c(r){return p(r,String,String)}function h(r,t){return t?p(r,d.default.createColors(!0).cyan,String):r}function M({severity:r,server:t,tools:b,message:e},m){let n={error:m.red("\u2717"),warning:m.
yellow("!"),notice:m.dim("+")}[r],x=[t,b].filter(Boolean).map(c).join(": "),i=h(e,m.isColorSupported);return x?[`  ${n} ${m.bold(g(x))}`,`      ${i}`]:[`  ${n} ${i}`]}function j(r,t,b){let e=t.map(i=>i.
map(c)),m=r.map((i,o)=>e.reduce((s,y)=>Math.max(s,y[o]?.length??0),i.length)),n=r.map((i,o)=>o).filter(i=>e.some(o=>o[i])),x=i=>g(`  ${n.map(o=>(i[o]??"").padEnd(m[o]??0)).join("  ")}`.trimEnd());return[
b.dim(x(r)),...e.map(x)]}function L(r,t){switch(r.type){case"findings":return r.rows.flatMap(b=>M(b,t));case"table":return j(r.head,r.rows,t);case"output":return r.rows.flatMap(({server:b,text:e})=>e.
split(`
`).map(m=>t.dim(g(`  [${c(b)}] ${m.replaceAll("	","  ")}`))));case"paragraphs":return r.rows.map(b=>`${t.dim("\u2192")} ${h(b,t.isColorSupported)}`)}}function Y(r,t,b){let e=d.default.createColors(b),
{mark:m,line:n,blocks:x}=f(r,t),i={pass:e.green("\u2713"),warn:e.yellow("!"),fail:e.red("\u2717")}[m],o=x.map(s=>[...s.title?[e.bold(s.title)]:[],...L(s,e)].join(`
`));return`${[`${i} ${e.bold(h(n,b))}`,...o].join(`

`)}
`}export{h as a,Y as b};
