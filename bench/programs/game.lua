local function fits(well, x, y, width)
  if y < 1 or x + width > 11 then return false end
  local row = well[y]
  for i = x, x + width - 1 do
    if row[i] ~= 0 then return false end
  end
  return true
end
local function landing(well, x, width)
  local y = 20
  while fits(well, x, y - 1, width) do y = y - 1 end
  return y
end
local function isFull(row)
  for i = 1, 10 do
    if row[i] == 0 then return false end
  end
  return true
end
local function emptyRow() return { 0, 0, 0, 0, 0, 0, 0, 0, 0, 0 } end
local well, seed, score = {}, 1, 0
for y = 1, 20 do well[y] = emptyRow() end
for _ = 1, 2500 do
  seed = (seed * 1093 + 18257) % 864361
  local width, bestX, bestY = seed % 3 + 1, 1, 21
  for x = 1, 11 - width do
    local y = landing(well, x, width)
    if y < bestY then bestX, bestY = x, y end
  end
  for i = bestX, bestX + width - 1 do well[bestY][i] = 1 end
  score = score + bestX
  if isFull(well[bestY]) or bestY > 12 then
    table.remove(well, bestY > 12 and 1 or bestY)
    well[20] = emptyRow()
    score = score + 100
  end
end
return score
