from demoniak_core import Grid, Move


def laid(referee, *moves):
    """A grid with these (word, row, column, direction) played in turn."""
    grid = Grid()
    for move in moves:
        grid = referee.play(grid, Move(*move))
    return grid


def codes(findings):
    return [finding.code for finding in findings]
