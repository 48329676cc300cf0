(() => {
  const size = 1000000;
  const crossed = new Uint8Array(size + 1);
  let primes = 0;
  for (let n = 2; n <= size; n++) {
    if (crossed[n]) continue;
    primes++;
    for (let multiple = n + n; multiple <= size; multiple += n) crossed[multiple] = 1;
  }
  return primes;
})();
