"""A merger of three branches: one code bridges it in four steps, and three codes in two."""

MOVES = [(f"AB{branch}", f"CD{branch}") for branch in "123"]
BRANCHES = [code for move in MOVES for code in move]
