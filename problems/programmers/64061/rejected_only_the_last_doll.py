def solution(board, moves):
    """Forgets the doll that lies under a pair that has gone."""
    piles = [[doll for doll in column if doll] for column in zip(*board, strict=True)]
    last, gone = None, 0
    for move in moves:
        if piles[move - 1]:
            doll = piles[move - 1].pop(0)
            if doll == last:
                gone += 2
                doll = None
            last = doll
    return gone
