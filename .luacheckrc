std = "lua54"
files["samples/love-racer"] = {std = "luajit+love"}
files["samples/scripts"] = {read_globals = {"course", "prefix"}}
