track={{length=14},{length=10,curve=-0.5,hill=1}}
