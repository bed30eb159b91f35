-- road
road={{ct=10,tu=0x.8},--[[ a ]]{ct=6,tu=-1,pi=.25,bg=f(1,"a")}}
b={{ct=2}}
