points-goal = { $goal }
