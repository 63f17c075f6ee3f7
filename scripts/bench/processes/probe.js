// Preloaded into every measured process, to say what it has used. These files are JavaScript so that none pays for tsx.
process.on('message', (question) => {
  if (question === 'collect') globalThis.gc();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed } = process.memoryUsage();
  process.send({ cpuMs: (user + system) / 1000, rss, heap: heapUsed });
});
// An ordinary exit, unlike a signal, lets a CPU profile be written.
process.on('disconnect', () => process.exit());
