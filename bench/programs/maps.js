(() => {
  const counts = new Map();
  let seed = 1;
  for (let i = 0; i < 200000; i++) {
    seed = (seed * 1093 + 18257) % 864361;
    const word = `w${seed % 5000}`;
    counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  return counts.get('w42') * 10000 + counts.size;
})();
