in-force = In this game
