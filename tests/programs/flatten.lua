-- Prints the path and the value of everything in the table that the given file returns, one to a line.
local function literal(value)
  return (string.format("%q", value):gsub("[\n\t]", { ["\n"] = "n", ["\t"] = "\\t" }))
end

local function flatten(value, path)
  if type(value) ~= "table" then
    print(path, literal(value))
    return
  end
  print(path, "a table with a list of " .. #value)
  for key, item in pairs(value) do
    flatten(item, path .. "[" .. literal(key) .. "]")
  end
end

flatten(dofile(arg[1]), "")
