import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as J,b as C,c as Q}from"./chunk-F77KHW7N.js";import{g as K}from"./chunk-2MSSGWZG.js";import{y as Y}from"./chunk-5JAWQGOY.js";function V(e,i=!1){let t=e.length,n=0,r="",l=0,c=16,o=0,f=0,g=0,u=0,k=0;function h(p,b){let m=0,a=0;for(;m<p||!b;){let s=e.charCodeAt(n);if(s>=48&&s<=57)a=a*16+s-48;else if(s>=65&&s<=70)a=a*16+s-65+10;else if(s>=
97&&s<=102)a=a*16+s-97+10;else break;n++,m++}return m<p&&(a=-1),a}function y(p){n=p,r="",l=0,c=16,k=0}function O(){let p=n;if(e.charCodeAt(n)===48)n++;else for(n++;n<e.length&&I(e.charCodeAt(n));)n++;
if(n<e.length&&e.charCodeAt(n)===46)if(n++,n<e.length&&I(e.charCodeAt(n)))for(n++;n<e.length&&I(e.charCodeAt(n));)n++;else return k=3,e.substring(p,n);let b=n;if(n<e.length&&(e.charCodeAt(n)===69||e.charCodeAt(
n)===101))if(n++,(n<e.length&&e.charCodeAt(n)===43||e.charCodeAt(n)===45)&&n++,n<e.length&&I(e.charCodeAt(n))){for(n++;n<e.length&&I(e.charCodeAt(n));)n++;b=n}else k=3;return e.substring(p,b)}function L(){
let p="",b=n;for(;;){if(n>=t){p+=e.substring(b,n),k=2;break}let m=e.charCodeAt(n);if(m===34){p+=e.substring(b,n),n++;break}if(m===92){if(p+=e.substring(b,n),n++,n>=t){k=2;break}switch(e.charCodeAt(n++)){case 34:
p+='"';break;case 92:p+="\\";break;case 47:p+="/";break;case 98:p+="\b";break;case 102:p+="\f";break;case 110:p+=`
`;break;case 114:p+="\r";break;case 116:p+="	";break;case 117:let s=h(4,!0);s>=0?p+=String.fromCharCode(s):k=4;break;default:k=5}b=n;continue}if(m>=0&&m<=31)if(S(m)){p+=e.substring(b,n),k=2;break}else
k=6;n++}return p}function T(){if(r="",k=0,l=n,f=o,u=g,n>=t)return l=t,c=17;let p=e.charCodeAt(n);if(Z(p)){do n++,r+=String.fromCharCode(p),p=e.charCodeAt(n);while(Z(p));return c=15}if(S(p))return n++,
r+=String.fromCharCode(p),p===13&&e.charCodeAt(n)===10&&(n++,r+=`
`),o++,g=n,c=14;switch(p){case 123:return n++,c=1;case 125:return n++,c=2;case 91:return n++,c=3;case 93:return n++,c=4;case 58:return n++,c=6;case 44:return n++,c=5;case 34:return n++,r=L(),c=10;case 47:
let b=n-1;if(e.charCodeAt(n+1)===47){for(n+=2;n<t&&!S(e.charCodeAt(n));)n++;return r=e.substring(b,n),c=12}if(e.charCodeAt(n+1)===42){n+=2;let m=t-1,a=!1;for(;n<m;){let s=e.charCodeAt(n);if(s===42&&e.
charCodeAt(n+1)===47){n+=2,a=!0;break}n++,S(s)&&(s===13&&e.charCodeAt(n)===10&&n++,o++,g=n)}return a||(n++,k=1),r=e.substring(b,n),c=13}return r+=String.fromCharCode(p),n++,c=16;case 45:if(r+=String.fromCharCode(
p),n++,n===t||!I(e.charCodeAt(n)))return c=16;case 48:case 49:case 50:case 51:case 52:case 53:case 54:case 55:case 56:case 57:return r+=O(),c=11;default:for(;n<t&&E(p);)n++,p=e.charCodeAt(n);if(l!==n){
switch(r=e.substring(l,n),r){case"true":return c=8;case"false":return c=9;case"null":return c=7}return c=16}return r+=String.fromCharCode(p),n++,c=16}}function E(p){if(Z(p)||S(p))return!1;switch(p){case 125:case 93:case 123:case 91:case 34:case 58:case 44:case 47:
return!1}return!0}function B(){let p;do p=T();while(p>=12&&p<=15);return p}return{setPosition:y,getPosition:()=>n,scan:i?B:T,getToken:()=>c,getTokenValue:()=>r,getTokenOffset:()=>l,getTokenLength:()=>n-
l,getTokenStartLine:()=>f,getTokenStartCharacter:()=>l-u,getTokenError:()=>k}}function Z(e){return e===32||e===9}function S(e){return e===10||e===13}function I(e){return e>=48&&e<=57}var ee;(function(e){
e[e.lineFeed=10]="lineFeed",e[e.carriageReturn=13]="carriageReturn",e[e.space=32]="space",e[e._0=48]="_0",e[e._1=49]="_1",e[e._2=50]="_2",e[e._3=51]="_3",e[e._4=52]="_4",e[e._5=53]="_5",e[e._6=54]="_6",
e[e._7=55]="_7",e[e._8=56]="_8",e[e._9=57]="_9",e[e.a=97]="a",e[e.b=98]="b",e[e.c=99]="c",e[e.d=100]="d",e[e.e=101]="e",e[e.f=102]="f",e[e.g=103]="g",e[e.h=104]="h",e[e.i=105]="i",e[e.j=106]="j",e[e.k=
107]="k",e[e.l=108]="l",e[e.m=109]="m",e[e.n=110]="n",e[e.o=111]="o",e[e.p=112]="p",e[e.q=113]="q",e[e.r=114]="r",e[e.s=115]="s",e[e.t=116]="t",e[e.u=117]="u",e[e.v=118]="v",e[e.w=119]="w",e[e.x=120]=
"x",e[e.y=121]="y",e[e.z=122]="z",e[e.A=65]="A",e[e.B=66]="B",e[e.C=67]="C",e[e.D=68]="D",e[e.E=69]="E",e[e.F=70]="F",e[e.G=71]="G",e[e.H=72]="H",e[e.I=73]="I",e[e.J=74]="J",e[e.K=75]="K",e[e.L=76]="L",
e[e.M=77]="M",e[e.N=78]="N",e[e.O=79]="O",e[e.P=80]="P",e[e.Q=81]="Q",e[e.R=82]="R",e[e.S=83]="S",e[e.T=84]="T",e[e.U=85]="U",e[e.V=86]="V",e[e.W=87]="W",e[e.X=88]="X",e[e.Y=89]="Y",e[e.Z=90]="Z",e[e.
asterisk=42]="asterisk",e[e.backslash=92]="backslash",e[e.closeBrace=125]="closeBrace",e[e.closeBracket=93]="closeBracket",e[e.colon=58]="colon",e[e.comma=44]="comma",e[e.dot=46]="dot",e[e.doubleQuote=
34]="doubleQuote",e[e.minus=45]="minus",e[e.openBrace=123]="openBrace",e[e.openBracket=91]="openBracket",e[e.plus=43]="plus",e[e.slash=47]="slash",e[e.formFeed=12]="formFeed",e[e.tab=9]="tab"})(ee||(ee=
{}));var A=new Array(20).fill(0).map((e,i)=>" ".repeat(i)),_=200,q={" ":{"\n":new Array(_).fill(0).map((e,i)=>`
`+" ".repeat(i)),"\r":new Array(_).fill(0).map((e,i)=>"\r"+" ".repeat(i)),"\r\n":new Array(_).fill(0).map((e,i)=>`\r
`+" ".repeat(i))},"	":{"\n":new Array(_).fill(0).map((e,i)=>`
`+"	".repeat(i)),"\r":new Array(_).fill(0).map((e,i)=>"\r"+"	".repeat(i)),"\r\n":new Array(_).fill(0).map((e,i)=>`\r
`+"	".repeat(i))}},ne=[`
`,"\r",`\r
`];function G(e,i,t){let n,r,l,c,o;if(i){for(c=i.offset,o=c+i.length,l=c;l>0&&!U(e,l-1);)l--;let m=o;for(;m<e.length&&!U(e,m);)m++;r=e.substring(l,m),n=be(r,t)}else r=e,n=0,l=0,c=0,o=e.length;let f=ye(t,
e),g=ne.includes(f),u=0,k=0,h;t.insertSpaces?h=A[t.tabSize||4]??j(A[1],t.tabSize||4):h="	";let y=h==="	"?"	":" ",O=V(r,!1),L=!1;function T(){if(u>1)return j(f,u)+j(h,n+k);let m=h.length*(n+k);return!g||
m>q[y][f].length?f+j(h,n+k):m<=0?f:q[y][f][m]}function E(){let m=O.scan();for(u=0;m===15||m===14;)m===14&&t.keepLines?u+=1:m===14&&(u=1),m=O.scan();return L=m===16||O.getTokenError()!==0,m}let B=[];function p(m,a,s){
!L&&(!i||a<o&&s>c)&&e.substring(a,s)!==m&&B.push({offset:a,length:s-a,content:m})}let b=E();if(t.keepLines&&u>0&&p(j(f,u),0,0),b!==17){let m=O.getTokenOffset()+l,a=h.length*n<20&&t.insertSpaces?A[h.length*
n]:j(h,n);p(a,l,m)}for(;b!==17;){let m=O.getTokenOffset()+O.getTokenLength()+l,a=E(),s="",N=!1;for(;u===0&&(a===12||a===13);){let x=O.getTokenOffset()+l;p(A[1],m,x),m=O.getTokenOffset()+O.getTokenLength()+
l,N=a===12,s=N?T():"",a=E()}if(a===2)b!==1&&k--,t.keepLines&&u>0||!t.keepLines&&b!==1?s=T():t.keepLines&&(s=A[1]);else if(a===4)b!==3&&k--,t.keepLines&&u>0||!t.keepLines&&b!==3?s=T():t.keepLines&&(s=A[1]);else{
switch(b){case 3:case 1:k++,t.keepLines&&u>0||!t.keepLines?s=T():s=A[1];break;case 5:t.keepLines&&u>0||!t.keepLines?s=T():s=A[1];break;case 12:s=T();break;case 13:u>0?s=T():N||(s=A[1]);break;case 6:t.
keepLines&&u>0?s=T():N||(s=A[1]);break;case 10:t.keepLines&&u>0?s=T():a===6&&!N&&(s="");break;case 7:case 8:case 9:case 11:case 2:case 4:t.keepLines&&u>0?s=T():(a===12||a===13)&&!N?s=A[1]:a!==5&&a!==17&&
(L=!0);break;case 16:L=!0;break}u>0&&(a===12||a===13)&&(s=T())}a===17&&(t.keepLines&&u>0?s=T():s=t.insertFinalNewline?f:"");let z=O.getTokenOffset()+l;p(s,m,z),b=a}return B}function j(e,i){let t="";for(let n=0;n<
i;n++)t+=e;return t}function be(e,i){let t=0,n=0,r=i.tabSize||4;for(;t<e.length;){let l=e.charAt(t);if(l===A[1])n++;else if(l==="	")n+=r;else break;t++}return Math.floor(n/r)}function ye(e,i){for(let t=0;t<
i.length;t++){let n=i.charAt(t);if(n==="\r")return t+1<i.length&&i.charAt(t+1)===`
`?`\r
`:"\r";if(n===`
`)return`
`}return e&&e.eol||`
`}function U(e,i){return`\r
`.indexOf(e.charAt(i))!==-1}var F;(function(e){e.DEFAULT={allowTrailingComma:!1}})(F||(F={}));function te(e,i=[],t=F.DEFAULT){let n=null,r=[],l=[];function c(f){Array.isArray(r)?r.push(f):n!==null&&(r[n]=f)}return R(e,{onObjectBegin:()=>{let f={};c(f),l.push(r),r=f,n=null},onObjectProperty:f=>{
n=f},onObjectEnd:()=>{r=l.pop()},onArrayBegin:()=>{let f=[];c(f),l.push(r),r=f,n=null},onArrayEnd:()=>{r=l.pop()},onLiteralValue:c,onError:(f,g,u)=>{i.push({error:f,offset:g,length:u})}},t),r[0]}function $(e,i=[],t=F.
DEFAULT){let n={type:"array",offset:-1,length:-1,children:[],parent:void 0};function r(f){n.type==="property"&&(n.length=f-n.offset,n=n.parent)}function l(f){return n.children.push(f),f}R(e,{onObjectBegin:f=>{
n=l({type:"object",offset:f,length:-1,parent:n,children:[]})},onObjectProperty:(f,g,u)=>{n=l({type:"property",offset:g,length:-1,parent:n,children:[]}),n.children.push({type:"string",value:f,offset:g,
length:u,parent:n})},onObjectEnd:(f,g)=>{r(f+g),n.length=f+g-n.offset,n=n.parent,r(f+g)},onArrayBegin:(f,g)=>{n=l({type:"array",offset:f,length:-1,parent:n,children:[]})},onArrayEnd:(f,g)=>{n.length=f+
g-n.offset,n=n.parent,r(f+g)},onLiteralValue:(f,g,u)=>{l({type:we(f),offset:g,length:u,parent:n,value:f}),r(g+u)},onSeparator:(f,g,u)=>{n.type==="property"&&(f===":"?n.colonOffset=g:f===","&&r(g))},onError:(f,g,u)=>{
i.push({error:f,offset:g,length:u})}},t);let o=n.children[0];return o&&delete o.parent,o}function P(e,i){if(!e)return;let t=e;for(let n of i)if(typeof n=="string"){if(t.type!=="object"||!Array.isArray(
t.children))return;let r=!1;for(let l of t.children)if(Array.isArray(l.children)&&l.children[0].value===n&&l.children.length===2){t=l.children[1],r=!0;break}if(!r)return}else{let r=n;if(t.type!=="arra\
y"||r<0||!Array.isArray(t.children)||r>=t.children.length)return;t=t.children[r]}return t}function M(e){switch(e.type){case"array":return e.children.map(M);case"object":let i=Object.create(null);for(let t of e.children){let n=t.children[1];n&&(i[t.children[0].value]=M(n))}return i;case"nul\
l":case"string":case"number":case"boolean":return e.value;default:return}}function R(e,i,t=F.DEFAULT){let n=V(e,!1),r=[],l=0;function c(d){return d?()=>l===0&&d(n.getTokenOffset(),n.getTokenLength(),n.getTokenStartLine(),n.getTokenStartCharacter()):()=>!0}function o(d){return d?
w=>l===0&&d(w,n.getTokenOffset(),n.getTokenLength(),n.getTokenStartLine(),n.getTokenStartCharacter()):()=>!0}function f(d){return d?w=>l===0&&d(w,n.getTokenOffset(),n.getTokenLength(),n.getTokenStartLine(),
n.getTokenStartCharacter(),()=>r.slice()):()=>!0}function g(d){return d?()=>{l>0?l++:d(n.getTokenOffset(),n.getTokenLength(),n.getTokenStartLine(),n.getTokenStartCharacter(),()=>r.slice())===!1&&(l=1)}:
()=>!0}function u(d){return d?()=>{l>0&&l--,l===0&&d(n.getTokenOffset(),n.getTokenLength(),n.getTokenStartLine(),n.getTokenStartCharacter())}:()=>!0}let k=g(i.onObjectBegin),h=f(i.onObjectProperty),y=u(
i.onObjectEnd),O=g(i.onArrayBegin),L=u(i.onArrayEnd),T=f(i.onLiteralValue),E=o(i.onSeparator),B=c(i.onComment),p=o(i.onError),b=t&&t.disallowComments,m=t&&t.allowTrailingComma;function a(){for(;;){let d=n.
scan();switch(n.getTokenError()){case 4:s(14);break;case 5:s(15);break;case 3:s(13);break;case 1:b||s(11);break;case 2:s(12);break;case 6:s(16);break}switch(d){case 12:case 13:b?s(10):B();break;case 16:
s(1);break;case 15:case 14:break;default:return d}}}function s(d,w=[],X=[]){if(p(d),w.length+X.length>0){let D=n.getToken();for(;D!==17;){if(w.indexOf(D)!==-1){a();break}else if(X.indexOf(D)!==-1)break;
D=a()}}}function N(d){let w=n.getTokenValue();return d?T(w):(h(w),r.push(w)),a(),!0}function z(){switch(n.getToken()){case 11:let d=n.getTokenValue(),w=Number(d);isNaN(w)&&(s(2),w=0),T(w);break;case 7:
T(null);break;case 8:T(!0);break;case 9:T(!1);break;default:return!1}return a(),!0}function x(){return n.getToken()!==10?(s(3,[],[2,5]),!1):(N(!1),n.getToken()===6?(E(":"),a(),H()||s(4,[],[2,5])):s(5,
[],[2,5]),r.pop(),!0)}function me(){k(),a();let d=!1;for(;n.getToken()!==2&&n.getToken()!==17;){if(n.getToken()===5){if(d||s(4,[],[]),E(","),a(),n.getToken()===2&&m)break}else d&&s(6,[],[]);x()||s(4,[],
[2,5]),d=!0}return y(),n.getToken()!==2?s(7,[2],[]):a(),!0}function he(){O(),a();let d=!0,w=!1;for(;n.getToken()!==4&&n.getToken()!==17;){if(n.getToken()===5){if(w||s(4,[],[]),E(","),a(),n.getToken()===
4&&m)break}else w&&s(6,[],[]);d?(r.push(0),d=!1):r[r.length-1]++,H()||s(4,[],[4,5]),w=!0}return L(),d||r.pop(),n.getToken()!==4?s(8,[4],[]):a(),!0}function H(){switch(n.getToken()){case 3:return he();case 1:
return me();case 10:return N(!0);default:return z()}}return a(),n.getToken()===17?t.allowEmptyContent?!0:(s(4,[],[]),!1):H()?(n.getToken()!==17&&s(9,[],[]),!0):(s(4,[],[]),!1)}function we(e){switch(typeof e){case"boolean":return"boolean";case"number":return"number";case"string":return"string";case"object":{if(e){if(Array.isArray(e))return"array"}else return"null";return"obj\
ect"}default:return"null"}}function re(e,i,t,n){let r=i.slice(),c=$(e,[]),o,f;for(;r.length>0&&(f=r.pop(),o=P(c,r),o===void 0&&t!==void 0);)typeof f=="string"?t={[f]:t}:t=[t];if(o)if(o.type==="object"&&typeof f=="string"&&Array.
isArray(o.children)){let g=P(o,[f]);if(g!==void 0)if(t===void 0){if(!g.parent)throw new Error("Malformed AST");let u=o.children.indexOf(g.parent),k,h=g.parent.offset+g.parent.length;if(u>0){let y=o.children[u-
1];k=y.offset+y.length}else k=o.offset+1,o.children.length>1&&(h=o.children[1].offset);return v(e,{offset:k,length:h-k,content:""},n)}else return v(e,{offset:g.offset,length:g.length,content:JSON.stringify(
t)},n);else{if(t===void 0)return[];let u=`${JSON.stringify(f)}: ${JSON.stringify(t)}`,k=n.getInsertionIndex?n.getInsertionIndex(o.children.map(y=>y.children[0].value)):o.children.length,h;if(k>0){let y=o.
children[k-1];h={offset:y.offset+y.length,length:0,content:","+u}}else o.children.length===0?h={offset:o.offset+1,length:0,content:u}:h={offset:o.offset+1,length:0,content:u+","};return v(e,h,n)}}else if(o.
type==="array"&&typeof f=="number"&&Array.isArray(o.children)){let g=f;if(g===-1){let u=`${JSON.stringify(t)}`,k;if(o.children.length===0)k={offset:o.offset+1,length:0,content:u};else{let h=o.children[o.
children.length-1];k={offset:h.offset+h.length,length:0,content:","+u}}return v(e,k,n)}else if(t===void 0&&o.children.length>=0){let u=f,k=o.children[u],h;if(o.children.length===1)h={offset:o.offset+1,
length:o.length-2,content:""};else if(o.children.length-1===u){let y=o.children[u-1],O=y.offset+y.length,L=o.offset+o.length;h={offset:O,length:L-2-O,content:""}}else h={offset:k.offset,length:o.children[u+
1].offset-k.offset,content:""};return v(e,h,n)}else if(t!==void 0){let u,k=`${JSON.stringify(t)}`;if(!n.isArrayInsertion&&o.children.length>f){let h=o.children[f];u={offset:h.offset,length:h.length,content:k}}else if(o.
children.length===0||f===0)u={offset:o.offset+1,length:0,content:o.children.length===0?k:k+","};else{let h=f>o.children.length?o.children.length:f,y=o.children[h-1];u={offset:y.offset+y.length,length:0,
content:","+k}}return v(e,u,n)}else throw new Error(`Can not ${t===void 0?"remove":n.isArrayInsertion?"insert":"modify"} Array index ${g} as length is not sufficient`)}else throw new Error(`Can not ad\
d ${typeof f!="number"?"index":"property"} to parent of type ${o.type}`);else{if(t===void 0)throw new Error("Can not delete in empty document");return v(e,{offset:c?c.offset:0,length:c?c.length:0,content:JSON.
stringify(t)},n)}}function v(e,i,t){if(!t.formattingOptions)return[i];let n=W(e,i),r=i.offset,l=i.offset+i.content.length;if(i.length===0||i.content.length===0){for(;r>0&&!U(n,r-1);)r--;for(;l<n.length&&
!U(n,l);)l++}let c=G(n,{offset:r,length:l-r},{...t.formattingOptions,keepLines:!1});for(let f=c.length-1;f>=0;f--){let g=c[f];n=W(n,g),r=Math.min(r,g.offset),l=Math.max(l,g.offset+g.length),l+=g.content.
length-g.length}let o=e.length-(n.length-l)-r;return[{offset:r,length:o,content:n.substring(r,l)}]}function W(e,i){return e.substring(0,i.offset)+i.content+e.substring(i.offset+i.length)}var ie;(function(e){e[e.None=0]="None",e[e.UnexpectedEndOfComment=1]="UnexpectedEndOfComment",e[e.UnexpectedEndOfString=2]="UnexpectedEndOfString",e[e.UnexpectedEndOfNumber=3]="UnexpectedEndOfNumber",
e[e.InvalidUnicode=4]="InvalidUnicode",e[e.InvalidEscapeCharacter=5]="InvalidEscapeCharacter",e[e.InvalidCharacter=6]="InvalidCharacter"})(ie||(ie={}));var le;(function(e){e[e.OpenBraceToken=1]="OpenB\
raceToken",e[e.CloseBraceToken=2]="CloseBraceToken",e[e.OpenBracketToken=3]="OpenBracketToken",e[e.CloseBracketToken=4]="CloseBracketToken",e[e.CommaToken=5]="CommaToken",e[e.ColonToken=6]="ColonToken",
e[e.NullKeyword=7]="NullKeyword",e[e.TrueKeyword=8]="TrueKeyword",e[e.FalseKeyword=9]="FalseKeyword",e[e.StringLiteral=10]="StringLiteral",e[e.NumericLiteral=11]="NumericLiteral",e[e.LineCommentTrivia=
12]="LineCommentTrivia",e[e.BlockCommentTrivia=13]="BlockCommentTrivia",e[e.LineBreakTrivia=14]="LineBreakTrivia",e[e.Trivia=15]="Trivia",e[e.Unknown=16]="Unknown",e[e.EOF=17]="EOF"})(le||(le={}));var oe=te,se=$,ce=P;var ue=M,pe=R;var fe;(function(e){e[e.InvalidSymbol=1]="InvalidSymbol",e[e.InvalidNumberFormat=2]="InvalidNumberFormat",e[e.PropertyNameExpected=3]="PropertyNameExpected",e[e.ValueExpected=4]="ValueExpected",e[e.ColonExpected=
5]="ColonExpected",e[e.CommaExpected=6]="CommaExpected",e[e.CloseBraceExpected=7]="CloseBraceExpected",e[e.CloseBracketExpected=8]="CloseBracketExpected",e[e.EndOfFileExpected=9]="EndOfFileExpected",e[e.
InvalidCommentToken=10]="InvalidCommentToken",e[e.UnexpectedEndOfComment=11]="UnexpectedEndOfComment",e[e.UnexpectedEndOfString=12]="UnexpectedEndOfString",e[e.UnexpectedEndOfNumber=13]="UnexpectedEnd\
OfNumber",e[e.InvalidUnicode=14]="InvalidUnicode",e[e.InvalidEscapeCharacter=15]="InvalidEscapeCharacter",e[e.InvalidCharacter=16]="InvalidCharacter"})(fe||(fe={}));function ae(e){switch(e){case 1:return"\
InvalidSymbol";case 2:return"InvalidNumberFormat";case 3:return"PropertyNameExpected";case 4:return"ValueExpected";case 5:return"ColonExpected";case 6:return"CommaExpected";case 7:return"CloseBraceExp\
ected";case 8:return"CloseBracketExpected";case 9:return"EndOfFileExpected";case 10:return"InvalidCommentToken";case 11:return"UnexpectedEndOfComment";case 12:return"UnexpectedEndOfString";case 13:return"\
UnexpectedEndOfNumber";case 14:return"InvalidUnicode";case 15:return"InvalidEscapeCharacter";case 16:return"InvalidCharacter"}return"<unknown ParseErrorCode>"}function De(e,i,t,n){return re(e,i,t,n)}function Je(e,i){let t=i.slice(0).sort((r,l)=>{let c=r.offset-l.offset;return c===0?r.length-l.length:c}),n=e.length;for(let r=t.length-1;r>=0;r--){let l=t[r];if(l.
offset+l.length<=n)e=W(e,l);else throw new Error("Overlapping edit");n=l.offset}return e}var ke={allowTrailingComma:!0,allowEmptyContent:!0},Le=K.depth+10;function Ee(e){try{return JSON.parse(e)}catch{return}}function ge(e,i){let t=[],n;try{n=se(e,t,ke)}catch{throw Q(i)}let[r]=t;if(!r)return n;
let l=ae(r.error).replace(/\B[A-Z]/g," $&"),c={file:i,line:J(e)(r.offset)};throw C(e,c,"JSON",l.toLowerCase())}function Ne(e){let i=[],t=[];pe(e,{onObjectBegin:()=>{t.push(new Set)},onObjectEnd:()=>{t.
pop()},onObjectProperty:(r,l,c,o)=>{t.at(-1)?.has(r)&&i.push({kind:"repeated-key",line:o+1,key:r}),t.at(-1)?.add(r)},onComment:(r,l,c)=>i.push({kind:"comment",line:c+1})},ke);let n=[];if(oe(e,n,{allowEmptyContent:!0}),
n[0]){let r=e.lastIndexOf(",",n[0].offset);i.push({kind:"trailing-comma",line:J(e)(r)})}return i}function xe(e,i){let t=Ee(e),n;if(t===void 0&&(n=ge(e,i),t=n&&ue(n)),Y(t,Le))throw Q(i);let r=J(e);return{
file:i,text:e,value:t,oddities:()=>Ne(e),placeOf(l){n??=ge(e,i);for(let c=l.length;n&&c>0;c--){let o=ce(n,l.slice(0,c));if(o){let f=o.parent?.type==="property"?o.parent:o;return{file:i,line:r(f.offset)}}}
return{file:i,line:1}}}}export{se as a,ce as b,De as c,Je as d,Ee as e,xe as f};
