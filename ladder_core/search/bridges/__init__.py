"""Bridges: few codes to register, so that rows with no chain get one.

The smallest bridge is a node-weighted Steiner forest with a limit on hops, which is NP-hard to
find. So Ladder makes a few drafts in different ways, keeps the smallest, and improves on that.

    proposals  the way in: a proposal or a table of choices, each checked by solving with it
    method     which drafts are made, and which is kept
    joining    a draft for chains of any length: join the groups of connected codes
    covering   a draft for short chains: add the crossing that serves the most rows for its codes
    staging    a draft in which all rows take the same detour, and so share its codes
    pruning    leave out every code that no row needs
    improving  take a few codes out, mend the gap in another way, and keep the better bridge
    terrain    what those work on: some rows, the codes around them, and the bridge so far
    effort     the count of work that bounds the search, and its seeded chance
    linking    which rows or groups hang together
    graph, walks, hamming   the compiled loops
"""
