std = "lua54"
files["samples"] = {std = "luajit+love"}
