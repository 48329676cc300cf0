(() => {
  const { sqrt } = Math;
  function advance(bodies, count, dt) {
    for (let i = 0; i < count; i++) {
      const a = bodies[i];
      for (let j = i + 1; j < count; j++) {
        const b = bodies[j];
        const dx = a[0] - b[0];
        const dy = a[1] - b[1];
        const dz = a[2] - b[2];
        const squared = dx * dx + dy * dy + dz * dz;
        const pull = dt / (squared * sqrt(squared));
        const onA = b[6] * pull;
        const onB = a[6] * pull;
        a[3] -= dx * onA;
        a[4] -= dy * onA;
        a[5] -= dz * onA;
        b[3] += dx * onB;
        b[4] += dy * onB;
        b[5] += dz * onB;
      }
      a[0] += dt * a[3];
      a[1] += dt * a[4];
      a[2] += dt * a[5];
    }
  }
  const bodies = [[0.5, 0.5, 0.5, 0.01, 0.01, 0.01, 40.5]];
  for (let i = 1; i <= 4; i++) bodies.push([4.5 * i, 0.5, 0.25 * i, 0.01, 3 / sqrt(i), 0.01, 0.01 * i]);
  for (let turn = 0; turn < 15000; turn++) advance(bodies, 5, 0.01);
  return Math.floor(bodies[4][0] * 1000000);
})();
