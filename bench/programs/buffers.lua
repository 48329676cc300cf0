local size, bytes, a, b = 65536, {}, 1, 0
for round = 1, 10 do
  for i = 0, size - 1 do bytes[i + 1] = (i * round ~ a) & 255 end
  for i = 1, size do
    a = (a + bytes[i]) % 65521
    b = (b + a) % 65521
  end
end
return b * 1000 + a
