// Makes up for two things that Wine lacks. Every Node process under Wine loads it.
const childProcess = require('node:child_process');
const net = require('node:net');

// Wine refuses the socket options for keep-alive, and every HTTP request would fail on that.
net.Socket.prototype.setKeepAlive = function () {
  return this;
};
process.binding('tcp_wrap').TCP.prototype.setKeepAlive = () => 0;

// Wine has no PowerShell. Its `wmic` lists the same processes, but without their start times.
const { execFile } = childProcess;
childProcess.execFile = (program, args, options, done) => {
  if (program !== 'powershell') return execFile(program, args, options, done);
  const query = ['process', 'get', 'ParentProcessId,ProcessId'];
  return execFile('wmic', query, { ...options, encoding: 'utf16le' }, (error, text) =>
    done(error, text.replace(/^(\d+) +(\d+)/gm, '$2 $1 0')),
  );
};
