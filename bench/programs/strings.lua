local sub, total = string.sub, 0
for _ = 1, 20 do
  local parts = {}
  for i = 1, 2000 do parts[i] = "item" .. i .. "," end
  local line = table.concat(parts):gsub("item", "row"):upper()
  for i = 1, #line do
    if sub(line, i, i) == "7" then total = total + 1 end
  end
  total = total + line:find("ROW1999", 1, true)
end
return total
