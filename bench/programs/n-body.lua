local sqrt = math.sqrt
local function advance(bodies, count, dt)
  for i = 1, count do
    local a = bodies[i]
    for j = i + 1, count do
      local b = bodies[j]
      local dx, dy, dz = a[1] - b[1], a[2] - b[2], a[3] - b[3]
      local squared = dx * dx + dy * dy + dz * dz
      local pull = dt / (squared * sqrt(squared))
      local onA, onB = b[7] * pull, a[7] * pull
      a[4] = a[4] - dx * onA
      a[5] = a[5] - dy * onA
      a[6] = a[6] - dz * onA
      b[4] = b[4] + dx * onB
      b[5] = b[5] + dy * onB
      b[6] = b[6] + dz * onB
    end
    a[1] = a[1] + dt * a[4]
    a[2] = a[2] + dt * a[5]
    a[3] = a[3] + dt * a[6]
  end
end
local bodies = { { 0.5, 0.5, 0.5, 0.01, 0.01, 0.01, 40.5 } }
for i = 1, 4 do bodies[i + 1] = { 4.5 * i, 0.5, 0.25 * i, 0.01, 3 / sqrt(i), 0.01, 0.01 * i } end
for _ = 1, 15000 do advance(bodies, 5, 0.01) end
return math.floor(bodies[5][1] * 1000000)
