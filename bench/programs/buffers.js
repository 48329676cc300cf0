(() => {
  const size = 65536;
  const bytes = new Uint8Array(size);
  let a = 1;
  let b = 0;
  for (let round = 1; round <= 10; round++) {
    for (let i = 0; i < size; i++) bytes[i] = (i * round) ^ a;
    for (let i = 0; i < size; i++) {
      a = (a + bytes[i]) % 65521;
      b = (b + a) % 65521;
    }
  }
  return b * 1000 + a;
})();
