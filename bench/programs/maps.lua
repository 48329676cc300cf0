local counts, size, seed = {}, 0, 1
for _ = 1, 200000 do
  seed = (seed * 1093 + 18257) % 864361
  local word = "w" .. seed % 5000
  counts[word] = (counts[word] or 0) + 1
end
for _ in pairs(counts) do size = size + 1 end
return counts.w42 * 10000 + size
