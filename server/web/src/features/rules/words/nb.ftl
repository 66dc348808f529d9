in-force = I dette spillet
