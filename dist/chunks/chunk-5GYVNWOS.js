import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
var o={name:"mcp-rollcall",version:"1.0.0"};var r=o.name,m=o.version;export{r as a,m as b};
